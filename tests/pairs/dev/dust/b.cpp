#include <cstdio>
#include <cstring>

int R, C, T;
int A[52][52], B[52][52];
int dr[4] = {0, 0, 1, -1};
int dc[4] = {1, -1, 0, 0};

int main() {
    scanf("%d %d %d", &R, &C, &T);
    int low = 0;
    for (int i = 1; i <= R; i++) {
        for (int j = 1; j <= C; j++) {
            scanf("%d", &A[i][j]);
            if (A[i][j] == -1)
                low = i;
        }
    }
    int high = low - 1;

    while (T--) {
        // 확산
        memset(B, 0, sizeof(B));
        for (int i = 1; i <= R; i++) {
            for (int j = 1; j <= C; j++) {
                if (A[i][j] <= 0)
                    continue;
                int cnt = 0;
                for (int k = 0; k < 4; k++) {
                    int nr = i + dr[k];
                    int nc = j + dc[k];
                    if (nr < 1 || nr > R || nc < 1 || nc > C)
                        continue;
                    if (A[nr][nc] == -1)
                        continue;
                    B[nr][nc] += A[i][j] / 5;
                    cnt++;
                }
                B[i][j] += A[i][j] - A[i][j] / 5 * cnt;
            }
        }
        memcpy(A, B, sizeof(A));

        // 위쪽 순환
        for (int i = high - 1; i > 1; i--)
            A[i][1] = A[i - 1][1];
        for (int j = 1; j < C; j++)
            A[1][j] = A[1][j + 1];
        for (int i = 1; i < high; i++)
            A[i][C] = A[i + 1][C];
        for (int j = C; j > 2; j--)
            A[high][j] = A[high][j - 1];
        A[high][2] = 0;

        // 아래쪽 순환
        for (int i = low + 1; i < R; i++)
            A[i][1] = A[i + 1][1];
        for (int j = 1; j < C; j++)
            A[R][j] = A[R][j + 1];
        for (int i = R; i > low; i--)
            A[i][C] = A[i - 1][C];
        for (int j = C; j > 2; j--)
            A[low][j] = A[low][j - 1];
        A[low][2] = 0;

        A[high][1] = -1;
        A[low][1] = -1;
        //@ turn A[r_ + 1][c_ + 1]
    }

    int ans = 0;
    for (int i = 1; i <= R; i++) {
        for (int j = 1; j <= C; j++) {
            if (A[i][j] > 0)
                ans += A[i][j];
        }
    }
    printf("%d\n", ans);
    return 0;
}

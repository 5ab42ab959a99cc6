#include <cstdio>

int N;
int A[505][505]; // 바깥으로 2칸씩 여유
int dy[4] = {0, 1, 0, -1};
int dx[4] = {-1, 0, 1, 0};

void scatter(int y, int x, int d) {
    int s = A[y][x];
    int p1 = s / 100, p2 = s * 2 / 100, p5 = s * 5 / 100, p7 = s * 7 / 100, p10 = s / 10;

    for (int t = 1; t <= 3; t += 2) { // 진행 방향의 양옆
        int e = (d + t) % 4;
        A[y + dy[e]][x + dx[e]] += p7;
        A[y + 2 * dy[e]][x + 2 * dx[e]] += p2;
        A[y + dy[e] + dy[d]][x + dx[e] + dx[d]] += p10;
        A[y + dy[e] - dy[d]][x + dx[e] - dx[d]] += p1;
    }
    A[y + 2 * dy[d]][x + 2 * dx[d]] += p5;
    A[y + dy[d]][x + dx[d]] += s - 2 * (p1 + p2 + p7 + p10) - p5;
    A[y][x] = 0;
}

int main() {
    scanf("%d", &N);
    int before = 0;
    for (int i = 2; i < N + 2; i++)
        for (int j = 2; j < N + 2; j++) {
            scanf("%d", &A[i][j]);
            before += A[i][j];
        }

    int y = N / 2 + 2, x = N / 2 + 2;
    int dir = 0, len = 1, moved = 0, turn = 0;
    for (int step = 1; step < N * N; step++) {
        y += dy[dir];
        x += dx[dir];
        scatter(y, x, dir);
        //@ step A[r_ + 2][c_ + 2]
        if (++moved == len) {
            moved = 0;
            dir = (dir + 1) % 4;
            if (++turn % 2 == 0) len++;
        }
    }

    int after = 0;
    for (int i = 2; i < N + 2; i++)
        for (int j = 2; j < N + 2; j++) after += A[i][j];

    printf("%d\n", before - after);
    return 0;
}

#include <algorithm>
#include <cstdio>
using namespace std;

int N, Q;
int A[66][66], tmp[66][66];
bool check[66][66];
const int dy[] = {1, -1, 0, 0};
const int dx[] = {0, 0, 1, -1};

void turn(int y, int x, int len) {
    for (int i = 0; i < len; i++)
        for (int j = 0; j < len; j++)
            tmp[j][len - 1 - i] = A[y + i][x + j];
    for (int i = 0; i < len; i++)
        for (int j = 0; j < len; j++)
            A[y + i][x + j] = tmp[i][j];
}

void melt() {
    bool mark[66][66] = {};
    for (int i = 1; i <= N; i++) {
        for (int j = 1; j <= N; j++) {
            int cnt = 0;
            for (int k = 0; k < 4; k++) {
                if (A[i + dy[k]][j + dx[k]]) cnt++;
            }
            mark[i][j] = cnt < 3;
        }
    }
    for (int i = 1; i <= N; i++)
        for (int j = 1; j <= N; j++)
            if (mark[i][j] && A[i][j]) A[i][j]--;
}

int dfs(int y, int x) {
    if (check[y][x] || A[y][x] == 0) return 0;
    check[y][x] = true;
    int ret = 1;
    for (int k = 0; k < 4; k++) ret += dfs(y + dy[k], x + dx[k]);
    return ret;
}

int main() {
    scanf("%d %d", &N, &Q);
    N = 1 << N;
    for (int i = 1; i <= N; i++)
        for (int j = 1; j <= N; j++)
            scanf("%d", &A[i][j]);
    while (Q--) {
        int L;
        scanf("%d", &L);
        L = 1 << L;
        for (int i = 1; i <= N; i += L)
            for (int j = 1; j <= N; j += L)
                turn(i, j, L);
        //@ turn A[r_ + 1][c_ + 1]
        melt();
        //@ melt A[r_ + 1][c_ + 1]
    }
    int sum = 0, big = 0;
    for (int i = 1; i <= N; i++) {
        for (int j = 1; j <= N; j++) {
            sum += A[i][j];
            big = max(big, dfs(i, j));
        }
    }
    printf("%d\n%d\n", sum, big);
    return 0;
}

#include <bits/stdc++.h>
using namespace std;
#define rep(i, a, b) for (int i = (a); i < (b); i++)

int main() {
    int n;
    scanf("%d", &n);
    vector<vector<int>> a(n + 4, vector<int>(n + 4, 0));
    rep(i, 2, n + 2) {
        rep(j, 2, n + 2) scanf("%d", &a[i][j]);
    }
    int mask[4][5][5] = {{
        {0, 0, 2, 0, 0},
        {0, 10, 7, 1, 0},
        {5, 0, 0, 0, 0},
        {0, 10, 7, 1, 0},
        {0, 0, 2, 0, 0}
    }};
    rep(k, 1, 4) {
        rep(i, 0, 5) {
            rep(j, 0, 5) mask[k][4 - j][i] = mask[k - 1][i][j];
        }
    }
    int dy[4] = {0, 1, 0, -1};
    int dx[4] = {-1, 0, 1, 0};
    int y = n / 2 + 2, x = n / 2 + 2;
    int d = 0, len = 1, cnt = 0;
    while (!(y == 2 && x == 2)) {
        y += dy[d];
        x += dx[d];
        int cur = a[y][x];
        int alpha = cur;
        a[y][x] = 0;
        rep(i, 0, 5) {
            rep(j, 0, 5) {
                int v = cur * mask[d][i][j] / 100;
                a[y + i - 2][x + j - 2] += v;
                alpha -= v;
            }
        }
        a[y + dy[d]][x + dx[d]] += alpha;
        //@ step a[r_ + 2][c_ + 2]
        if (++cnt == len) {
            cnt = 0;
            d = (d + 1) % 4;
            if (d % 2 == 0) len++;
        }
    }
    long long ans = 0;
    rep(i, 0, n + 4) {
        rep(j, 0, n + 4) {
            if (i < 2 || j < 2 || i >= n + 2 || j >= n + 2) ans += a[i][j];
        }
    }
    printf("%lld\n", ans);
}

#include <cstring>
#include <iostream>
#include <queue>
using namespace std;
#define X first
#define Y second

int n, m;
int board[52][52];
bool vis[52][52];
int dx[9] = {0, 0, -1, -1, -1, 0, 1, 1, 1};
int dy[9] = {0, -1, -1, 0, 1, 1, 1, 0, -1};
queue<pair<int, int>> q;

int wrap(int v) {
    while (v < 1) v += n;
    while (v > n) v -= n;
    return v;
}

void moveCloud(int d, int s) {
    int sz = q.size();
    while (sz--) {
        auto cur = q.front();
        q.pop();
        int nx = wrap(cur.X + dx[d] * s);
        int ny = wrap(cur.Y + dy[d] * s);
        board[nx][ny]++;
        vis[nx][ny] = true;
        q.push({nx, ny});
    }
}

void waterBug() {
    while (!q.empty()) {
        int x = q.front().X;
        int y = q.front().Y;
        q.pop();
        for (int dir = 2; dir <= 8; dir += 2) {
            if (board[x + dx[dir]][y + dy[dir]] > 0) board[x][y]++;
        }
    }
}

void makeCloud() {
    for (int i = 1; i <= n; i++) {
        for (int j = 1; j <= n; j++) {
            if (!vis[i][j] && board[i][j] >= 2) {
                board[i][j] -= 2;
                q.push({i, j});
            }
        }
    }
}

int main() {
    ios::sync_with_stdio(0);
    cin.tie(0);
    cin >> n >> m;
    for (int i = 1; i <= n; i++)
        for (int j = 1; j <= n; j++)
            cin >> board[i][j];
    q.push({n, 1});
    q.push({n, 2});
    q.push({n - 1, 1});
    q.push({n - 1, 2});
    while (m--) {
        int d, s;
        cin >> d >> s;
        memset(vis, false, sizeof(vis));
        moveCloud(d, s);
        //@ rain board[r_ + 1][c_ + 1]
        waterBug();
        //@ copy board[r_ + 1][c_ + 1]
        makeCloud();
        //@ form board[r_ + 1][c_ + 1]
    }
    int ans = 0;
    for (int i = 1; i <= n; i++)
        for (int j = 1; j <= n; j++)
            ans += board[i][j];
    cout << ans;
}

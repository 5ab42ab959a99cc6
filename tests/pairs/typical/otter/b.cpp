#include <iostream>
#include <queue>
#include <tuple>
#include <cstring>
using namespace std;
typedef tuple<int, int, int> Node;

int N, K, a[22][22];
bool vis[22][22];
const int dx[] = {1, 0, -1, 0}, dy[] = {0, 1, 0, -1};

int main() {
    memset(a, -1, sizeof(a));
    cin >> N >> K;
    for (int i = 1; i <= N; i++)
        for (int j = 1; j <= N; j++)
            cin >> a[i][j];
    int ox, oy;
    cin >> ox >> oy;
    int lv = 3, eat = 0, ret = 0;
    while (K--) {
        memset(vis, 0, sizeof(vis));
        priority_queue<Node, vector<Node>, greater<Node>> pq;
        pq.push(make_tuple(0, ox, oy));
        vis[ox][oy] = true;
        bool found = false;
        while (pq.size()) {
            int d, x, y;
            tie(d, x, y) = pq.top();
            pq.pop();
            if (a[x][y] > 0 && a[x][y] < lv) {
                found = true;
                ret += d;
                ox = x;
                oy = y;
                break;
            }
            for (int i = 0; i < 4; i++) {
                int nx = x + dx[i], ny = y + dy[i];
                if (vis[nx][ny] || a[nx][ny] < 0 || a[nx][ny] > lv) continue;
                vis[nx][ny] = true;
                pq.push(make_tuple(d + 1, nx, ny));
            }
        }
        if (!found) break;
        a[ox][oy] = 0;
        if (++eat == lv) {
            lv++;
            eat = 0;
        }
        for (int i = 0; i < 4; i++)
            if (a[ox + dx[i]][oy + dy[i]] > 1) a[ox + dx[i]][oy + dy[i]]--;
        //@ turn a[r_ + 1][c_ + 1]
    }
    cout << ret << "\n";
}

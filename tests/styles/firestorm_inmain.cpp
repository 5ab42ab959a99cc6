#include <bits/stdc++.h>
using namespace std;
typedef pair<int, int> pii;
#define OOB(x, y) ((x) < 0 || (y) < 0 || (x) >= sz || (y) >= sz)

int ice[64][64];
int nxt[64][64];
int dx[4] = {0, 1, 0, -1};
int dy[4] = {1, 0, -1, 0};

int main() {
    ios_base::sync_with_stdio(false);
    cin.tie(nullptr);

    int n, q;
    cin >> n >> q;
    int sz = 1 << n;
    for (int i = 0; i < sz; i++) {
        for (int j = 0; j < sz; j++) {
            cin >> ice[i][j];
        }
    }
    vector<int> levels(q);
    for (int &l : levels) cin >> l;

    for (int l : levels) {
        int b = 1 << l;
        for (int i = 0; i < sz; i++) {
            for (int j = 0; j < sz; j++) {
                int top = i / b * b;
                int left = j / b * b;
                nxt[top + j % b][left + b - 1 - i % b] = ice[i][j];
            }
        }
        //@ turn nxt[r_][c_]
        for (int i = 0; i < sz; i++) {
            for (int j = 0; j < sz; j++) {
                int bare = 0;
                for (int d = 0; d < 4; d++) {
                    int x = i + dx[d];
                    int y = j + dy[d];
                    if (OOB(x, y) || nxt[x][y] == 0) bare++;
                }
                ice[i][j] = bare >= 2 ? max(0, nxt[i][j] - 1) : nxt[i][j];
            }
        }
        //@ melt ice[r_][c_]
    }

    int total = 0, best = 0;
    for (int i = 0; i < sz; i++) {
        for (int j = 0; j < sz; j++) {
            if (!ice[i][j]) continue;
            queue<pii> bfs;
            bfs.push({i, j});
            total += ice[i][j];
            ice[i][j] = 0;
            int area = 0;
            while (!bfs.empty()) {
                pii now = bfs.front();
                bfs.pop();
                area++;
                for (int d = 0; d < 4; d++) {
                    int x = now.first + dx[d];
                    int y = now.second + dy[d];
                    if (OOB(x, y) || !ice[x][y]) continue;
                    total += ice[x][y];
                    ice[x][y] = 0;
                    bfs.push({x, y});
                }
            }
            best = max(best, area);
        }
    }
    cout << total << '\n' << best << '\n';
}

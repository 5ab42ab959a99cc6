#include <bits/stdc++.h>
using namespace std;
typedef long long ll;
#define REP(i, a, b) for (int i = a; i <= b; i++)

ll cur[6][6][8], nxt[6][6][8];
int scent[6][6];
bool wall[6][6];
int sy, sx;
int fy[] = {0, -1, -1, -1, 0, 1, 1, 1};
int fx[] = {-1, -1, 0, 1, 1, 1, 0, -1};
int dy[] = {-1, 0, 1, 0};
int dx[] = {0, -1, 0, 1};

void swim(int y, int x, int d) {
    REP(k, 0, 7) {
        int nd = (d - k + 8) % 8;
        int ny = y + fy[nd];
        int nx = x + fx[nd];
        if (wall[ny][nx] || scent[ny][nx]) continue;
        if (ny == sy && nx == sx) continue;
        nxt[ny][nx][nd] += cur[y][x][d];
        return;
    }
    nxt[y][x][d] += cur[y][x][d];
}

ll amount(int y, int x) {
    return accumulate(nxt[y][x], nxt[y][x] + 8, 0LL);
}

void hunt() {
    ll mx = -1;
    vector<pair<int, int>> way;
    REP(a, 0, 3) {
        int ay = sy + dy[a], ax = sx + dx[a];
        if (wall[ay][ax]) continue;
        REP(b, 0, 3) {
            int by = ay + dy[b], bx = ax + dx[b];
            if (wall[by][bx]) continue;
            REP(c, 0, 3) {
                int cy = by + dy[c], cx = bx + dx[c];
                if (wall[cy][cx]) continue;
                ll sum = amount(ay, ax) + amount(by, bx);
                if (cy != ay || cx != ax) sum += amount(cy, cx);
                if (sum > mx) {
                    mx = sum;
                    way = {{ay, ax}, {by, bx}, {cy, cx}};
                }
            }
        }
    }
    for (auto p : way) {
        sy = p.first;
        sx = p.second;
        if (amount(sy, sx) == 0) continue;
        fill(nxt[sy][sx], nxt[sy][sx] + 8, 0);
        scent[sy][sx] = 2;
    }
}

int main() {
    int m, s;
    cin >> m >> s;
    REP(i, 0, 5) wall[0][i] = wall[5][i] = wall[i][0] = wall[i][5] = true;
    while (m--) {
        int y, x, d;
        cin >> y >> x >> d;
        cur[y][x][d - 1]++;
    }
    cin >> sy >> sx;

    REP(t, 1, s) {
        memset(nxt, 0, sizeof nxt);
        REP(y, 1, 4) REP(x, 1, 4) REP(d, 0, 7) {
            if (cur[y][x][d]) swim(y, x, d);
        }
        //@ swim accumulate(nxt[r_ + 1][c_ + 1], nxt[r_ + 1][c_ + 1] + 8, 0)
        REP(y, 1, 4) REP(x, 1, 4) {
            scent[y][x] = max(0, scent[y][x] - 1);
        }
        hunt();
        //@ eat accumulate(nxt[r_ + 1][c_ + 1], nxt[r_ + 1][c_ + 1] + 8, 0)
        REP(y, 1, 4) REP(x, 1, 4) REP(d, 0, 7) {
            cur[y][x][d] += nxt[y][x][d];
        }
        //@ appear accumulate(cur[r_ + 1][c_ + 1], cur[r_ + 1][c_ + 1] + 8, 0)
    }

    ll res = 0;
    REP(y, 1, 4) REP(x, 1, 4) REP(d, 0, 7) {
        res += cur[y][x][d];
    }
    cout << res << "\n";
}

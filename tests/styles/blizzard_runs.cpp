#include <bits/stdc++.h>
using namespace std;
using vi = vector<int>;

struct Group {
    int color, count;
};

int n, m, ans;
int id[49][49];
const int dy[] = {0, 1, 0, -1};
const int dx[] = {1, 0, -1, 0};

void numbering() {
    int y = 0, x = 0, d = 0;
    for (int k = n * n - 1; k > 0; k--) {
        id[y][x] = k;
        int ny = y + dy[d];
        int nx = x + dx[d];
        if (ny < 0 || nx < 0 || ny >= n || nx >= n || id[ny][nx]) d = (d + 1) % 4;
        y += dy[d];
        x += dx[d];
    }
}

vector<Group> grouping(const vi &v) {
    vector<Group> ret;
    for (int e : v) {
        if (e == 0) continue;
        if (!ret.empty() && ret.back().color == e) ret.back().count++;
        else ret.push_back({e, 1});
    }
    return ret;
}

void shoot(vi &v, int d, int s) {
    int c = n / 2;
    for (int k = 1; k <= s; k++) {
        switch (d) {
        case 1:
            v[id[c - k][c]] = 0;
            break;
        case 2:
            v[id[c + k][c]] = 0;
            break;
        case 3:
            v[id[c][c - k]] = 0;
            break;
        case 4:
            v[id[c][c + k]] = 0;
            break;
        }
    }
}

vi boom(vi v) {
    bool again = true;
    while (again) {
        again = false;
        vi rest(1, 0);
        for (auto g : grouping(v)) {
            if (g.count >= 4) {
                ans += g.color * g.count;
                again = true;
            } else {
                rest.insert(rest.end(), g.count, g.color);
            }
        }
        v = rest;
    }
    return v;
}

vi grow(const vi &v) {
    vi ret(1, 0);
    for (auto g : grouping(v)) {
        ret.push_back(g.count);
        ret.push_back(g.color);
    }
    ret.resize(n * n);
    return ret;
}

int main() {
    cin.tie(0)->sync_with_stdio(0);
    cin >> n >> m;
    numbering();
    vi line(n * n);
    for (int i = 0; i < n; i++)
        for (int j = 0; j < n; j++)
            cin >> line[id[i][j]];
    for (int i = 0; i < m; i++) {
        int d, s;
        cin >> d >> s;
        shoot(line, d, s);
        //@ shatter line[id[r_][c_]]
        line = boom(line);
        //@ explode (id[r_][c_] < (int)line.size() ? line[id[r_][c_]] : 0)
        line = grow(line);
        //@ transform line[id[r_][c_]]
    }
    cout << ans;
}

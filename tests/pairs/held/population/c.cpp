#include <bits/stdc++.h>
using namespace std;

int n, m, l, r;
vector<vector<int>> people;
vector<vector<int>> team;
const int dy[] = {-1, 0, 1, 0};
const int dx[] = {0, 1, 0, -1};

void dfs(int y, int x, int id, int &sum, int &cnt) {
    team[y][x] = id;
    sum += people[y][x];
    cnt++;
    for (int i = 0; i < 4; i++) {
        int ny = y + dy[i];
        int nx = x + dx[i];
        if (ny < 0 || nx < 0 || ny >= n || nx >= m || team[ny][nx] != -1)
            continue;
        int diff = abs(people[y][x] - people[ny][nx]);
        if (l <= diff && diff <= r)
            dfs(ny, nx, id, sum, cnt);
    }
}

int main() {
    ios_base::sync_with_stdio(0);
    cin.tie(0);

    cin >> n >> m >> l >> r;
    people.assign(n, vector<int>(m));
    for (auto &row : people) {
        for (auto &p : row) {
            cin >> p;
        }
    }

    int day = 0;
    while (1) {
        team.assign(n, vector<int>(m, -1));
        vector<int> avg;
        for (int i = 0; i < n; i++) {
            for (int j = 0; j < m; j++) {
                if (team[i][j] != -1)
                    continue;
                int sum = 0;
                int cnt = 0;
                dfs(i, j, avg.size(), sum, cnt);
                avg.push_back(sum / cnt);
            }
        }
        if ((int)avg.size() == n * m)
            break;

        for (int i = 0; i < n; i++) {
            for (int j = 0; j < m; j++) {
                people[i][j] = avg[team[i][j]];
            }
        }
        day++;
        //@ turn people[r_][c_]
    }
    cout << day << "\n";
}

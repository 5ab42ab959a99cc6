#include <iostream>
#include <vector>
using namespace std;

int dy[4] = {0, 0, 1, -1};
int dx[4] = {1, -1, 0, 0};
int n, m, k;

int boom(vector<vector<int>>& wall, int y, int x) {
    int power = wall[y][x];
    int ret = 1;
    wall[y][x] = 0;
    for (int d = 0; d < 4; d++) {
        for (int i = 1; i < power; i++) {
            int ny = y + dy[d] * i;
            int nx = x + dx[d] * i;
            if (ny < 0 || nx < 0 || ny >= n || nx >= m || wall[ny][nx] < 0) break;
            if (wall[ny][nx]) ret += boom(wall, ny, nx);
        }
    }
    return ret;
}

void gravity(vector<vector<int>>& wall) {
    for (int x = 0; x < m; x++) {
        int bottom = n - 1;
        for (int y = n - 1; y >= 0; y--) {
            if (wall[y][x] == -1) bottom = y - 1;
            else if (wall[y][x] > 0) swap(wall[y][x], wall[bottom--][x]);
        }
    }
}

int main() {
    cin >> n >> m >> k;
    vector<vector<int>> wall(n, vector<int>(m));
    for (auto& row : wall)
        for (int& v : row)
            cin >> v;
    int answer = 0;
    for (int t = 1; t <= k; t++) {
        int c;
        cin >> c;
        c--;
        int top = 0;
        while (top < n && wall[top][c] <= 0) top++;
        if (top < n) answer += boom(wall, top, c);
        gravity(wall);
        for (int x = 0; x < m; x++)
            if (!wall[0][x]) wall[0][x] = (t + x + 1) % 3 + 1;
        //@ turn wall[r_][c_]
    }
    cout << answer << '\n';
}

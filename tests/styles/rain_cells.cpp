#include <iostream>
#include <vector>
using namespace std;

struct Cell {
    int water = 0;
    int stamp = -1;
};

struct Pos {
    int r, c;
};

const Pos DIR[8] = {{0, -1}, {-1, -1}, {-1, 0}, {-1, 1}, {0, 1}, {1, 1}, {1, 0}, {1, -1}};

int main() {
    int N, M;
    cin >> N >> M;
    vector<vector<Cell>> grid(N, vector<Cell>(N));
    for (auto& row : grid) {
        for (auto& cell : row) {
            cin >> cell.water;
        }
    }
    vector<pair<int, int>> cmd(M);
    for (int i = 0; i < M; i++) {
        cin >> cmd[i].first >> cmd[i].second;
    }

    vector<Pos> cloud = {{N - 2, 0}, {N - 2, 1}, {N - 1, 0}, {N - 1, 1}};
    for (int t = 0; t < M; t++) {
        int d = cmd[t].first - 1;
        int s = cmd[t].second;
        for (Pos& p : cloud) {
            p.r = ((p.r + DIR[d].r * s) % N + N) % N;
            p.c = ((p.c + DIR[d].c * s) % N + N) % N;
        }
        for (const Pos& p : cloud) {
            grid[p.r][p.c].water += 1;
            grid[p.r][p.c].stamp = t;
        }
        //@ rain grid[r_][c_].water

        vector<int> gain(cloud.size(), 0);
        for (size_t i = 0; i < cloud.size(); i++) {
            for (int k = 1; k < 8; k += 2) {
                int nr = cloud[i].r + DIR[k].r;
                int nc = cloud[i].c + DIR[k].c;
                if (nr < 0 || nr >= N || nc < 0 || nc >= N) continue;
                if (grid[nr][nc].water != 0) gain[i]++;
            }
        }
        for (size_t i = 0; i < cloud.size(); i++) {
            grid[cloud[i].r][cloud[i].c].water += gain[i];
        }
        //@ copy grid[r_][c_].water

        cloud.clear();
        for (int r = 0; r < N; r++) {
            for (int c = 0; c < N; c++) {
                if (grid[r][c].stamp == t || grid[r][c].water < 2) continue;
                grid[r][c].water -= 2;
                cloud.push_back({r, c});
            }
        }
        //@ form grid[r_][c_].water
    }

    int result = 0;
    for (auto& row : grid) {
        for (auto& cell : row) {
            result += cell.water;
        }
    }
    cout << result << '\n';
    return 0;
}

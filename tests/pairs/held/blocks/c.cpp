#include <algorithm>
#include <cstring>
#include <iostream>
#include <queue>
#include <vector>
using namespace std;

const int BLACK = -1;
const int RAINBOW = 0;
const int EMPTY = -2;

struct Group {
    int x, y, rainbow;
    vector<pair<int, int>> cells;
};

int N, M;
int board[21][21];
bool visited[21][21];
int dx[] = {0, 0, 1, -1};
int dy[] = {1, -1, 0, 0};

bool cmp(const Group &a, const Group &b) {
    if (a.cells.size() != b.cells.size()) {
        return a.cells.size() > b.cells.size();
    }
    if (a.rainbow != b.rainbow) {
        return a.rainbow > b.rainbow;
    }
    if (a.x != b.x) {
        return a.x > b.x;
    }
    return a.y > b.y;
}

Group bfs(int sx, int sy) {
    Group g;
    g.x = sx;
    g.y = sy;
    g.rainbow = 0;

    queue<pair<int, int>> q;
    q.push({sx, sy});
    visited[sx][sy] = true;
    while (!q.empty()) {
        int x = q.front().first;
        int y = q.front().second;
        q.pop();
        g.cells.push_back({x, y});
        for (int d = 0; d < 4; d++) {
            int nx = x + dx[d];
            int ny = y + dy[d];
            if (nx < 0 || ny < 0 || nx >= N || ny >= N || visited[nx][ny]) {
                continue;
            }
            if (board[nx][ny] == RAINBOW || board[nx][ny] == board[sx][sy]) {
                visited[nx][ny] = true;
                q.push({nx, ny});
            }
        }
    }

    for (auto p : g.cells) {
        if (board[p.first][p.second] == RAINBOW) {
            visited[p.first][p.second] = false;
            g.rainbow++;
        }
    }
    return g;
}

void gravity() {
    for (int j = 0; j < N; j++) {
        for (int i = N - 2; i >= 0; i--) {
            if (board[i][j] < 0) {
                continue;
            }
            int cur = i;
            while (cur + 1 < N && board[cur + 1][j] == EMPTY) {
                swap(board[cur][j], board[cur + 1][j]);
                cur++;
            }
        }
    }
}

void rotateBoard() {
    int temp[21][21] = {};
    for (int i = 0; i < N; i++) {
        for (int j = 0; j < N; j++) {
            temp[N - 1 - j][i] = board[i][j];
        }
    }
    memcpy(board, temp, sizeof(board));
}

int main() {
    cin >> N >> M;
    for (int i = 0; i < N; i++) {
        for (int j = 0; j < N; j++) {
            cin >> board[i][j];
        }
    }

    int score = 0;
    while (true) {
        vector<Group> groups;
        memset(visited, false, sizeof(visited));
        for (int i = 0; i < N; i++) {
            for (int j = 0; j < N; j++) {
                if (board[i][j] > 0 && !visited[i][j]) {
                    Group g = bfs(i, j);
                    if (g.cells.size() >= 2) {
                        groups.push_back(g);
                    }
                }
            }
        }
        if (groups.empty()) {
            break;
        }

        sort(groups.begin(), groups.end(), cmp);
        int cnt = groups[0].cells.size();
        score += cnt * cnt;
        for (auto p : groups[0].cells) {
            board[p.first][p.second] = EMPTY;
        }

        gravity();
        rotateBoard();
        gravity();
        //@ turn (board[r_][c_] == EMPTY ? 0 : (board[r_][c_] == RAINBOW ? 9 : board[r_][c_]))
    }

    cout << score << '\n';
    return 0;
}

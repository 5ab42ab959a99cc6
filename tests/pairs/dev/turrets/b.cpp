#include <algorithm>
#include <iostream>
#include <queue>
using namespace std;

struct Turret {
    int power;
    int time;
    bool used;
};

int n, m, k;
Turret board[11][11];
int dist[11][11];
int dy[8] = {0, 1, 0, -1, 1, 1, -1, -1};
int dx[8] = {1, 0, -1, 0, 1, -1, 1, -1};
int ay, ax, ty, tx;

bool weaker(int y1, int x1, int y2, int x2) {
    if (board[y1][x1].power != board[y2][x2].power)
        return board[y1][x1].power < board[y2][x2].power;
    if (board[y1][x1].time != board[y2][x2].time)
        return board[y1][x1].time > board[y2][x2].time;
    if (y1 + x1 != y2 + x2)
        return y1 + x1 > y2 + x2;
    return x1 > x2;
}

int pick() {
    int cnt = 0;
    for (int y = 0; y < n; y++) {
        for (int x = 0; x < m; x++) {
            board[y][x].used = false;
            if (board[y][x].power <= 0)
                continue;
            if (cnt == 0 || weaker(y, x, ay, ax)) {
                ay = y;
                ax = x;
            }
            if (cnt == 0 || weaker(ty, tx, y, x)) {
                ty = y;
                tx = x;
            }
            cnt++;
        }
    }
    return cnt;
}

void bfs() {
    for (int y = 0; y < n; y++)
        fill(dist[y], dist[y] + m, -1);
    queue<pair<int, int>> q;
    q.push({ty, tx});
    dist[ty][tx] = 0;
    while (!q.empty()) {
        int y = q.front().first;
        int x = q.front().second;
        q.pop();
        for (int d = 0; d < 4; d++) {
            int ny = (y + dy[d] + n) % n;
            int nx = (x + dx[d] + m) % m;
            if (dist[ny][nx] != -1 || board[ny][nx].power <= 0)
                continue;
            dist[ny][nx] = dist[y][x] + 1;
            q.push({ny, nx});
        }
    }
}

void damage(int y, int x, int amount) {
    board[y][x].power -= amount;
    board[y][x].used = true;
}

void attack() {
    int p = board[ay][ax].power;
    bfs();
    if (dist[ay][ax] != -1) {
        int y = ay;
        int x = ax;
        while (dist[y][x] > 1) {
            for (int d = 0; d < 4; d++) {
                int ny = (y + dy[d] + n) % n;
                int nx = (x + dx[d] + m) % m;
                if (dist[ny][nx] == dist[y][x] - 1) {
                    y = ny;
                    x = nx;
                    break;
                }
            }
            damage(y, x, p / 2);
        }
    } else {
        for (int d = 0; d < 8; d++) {
            int ny = (ty + dy[d] + n) % n;
            int nx = (tx + dx[d] + m) % m;
            if (board[ny][nx].power > 0 && !(ny == ay && nx == ax))
                damage(ny, nx, p / 2);
        }
    }
    damage(ty, tx, p);
}

void repair() {
    for (int y = 0; y < n; y++) {
        for (int x = 0; x < m; x++) {
            if (board[y][x].power > 0 && !board[y][x].used)
                board[y][x].power++;
        }
    }
}

int main() {
    cin >> n >> m >> k;
    for (int y = 0; y < n; y++) {
        for (int x = 0; x < m; x++)
            cin >> board[y][x].power;
    }
    for (int turn = 1; turn <= k; turn++) {
        if (pick() < 2)
            break;
        board[ay][ax].power += n + m;
        board[ay][ax].time = turn;
        board[ay][ax].used = true;
        attack();
        repair();
        //@ turn (board[r_][c_].power > 0 ? board[r_][c_].power : 0)
    }
    int answer = 0;
    for (int y = 0; y < n; y++) {
        for (int x = 0; x < m; x++)
            answer = max(answer, board[y][x].power);
    }
    cout << answer << "\n";
    return 0;
}

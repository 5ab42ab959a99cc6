#include <iostream>
#include <vector>
using namespace std;

struct Ball {
    int mass;
    int speed;
    int dir;
};

int N, M, K;
vector<Ball> board[51][51];
int dx[8] = {-1, -1, 0, 1, 1, 1, 0, -1};
int dy[8] = {0, 1, 1, 1, 0, -1, -1, -1};
int sameDir[4] = {0, 2, 4, 6};
int diffDir[4] = {1, 3, 5, 7};

void moveBalls() {
    vector<Ball> temp[51][51];
    for (int i = 1; i <= N; i++) {
        for (int j = 1; j <= N; j++) {
            for (Ball b : board[i][j]) {
                int nx = i + dx[b.dir] * (b.speed % N);
                int ny = j + dy[b.dir] * (b.speed % N);
                if (nx > N) nx -= N;
                if (ny > N) ny -= N;
                if (nx < 1) nx += N;
                if (ny < 1) ny += N;
                temp[nx][ny].push_back(b);
            }
        }
    }
    for (int i = 1; i <= N; i++) {
        for (int j = 1; j <= N; j++) {
            board[i][j] = temp[i][j];
        }
    }
}

void divideBalls() {
    for (int i = 1; i <= N; i++) {
        for (int j = 1; j <= N; j++) {
            int cnt = board[i][j].size();
            if (cnt < 2) continue;
            int mass = 0, speed = 0;
            bool same = true;
            for (int k = 0; k < cnt; k++) {
                mass += board[i][j][k].mass;
                speed += board[i][j][k].speed;
                if (board[i][j][k].dir % 2 != board[i][j][0].dir % 2) same = false;
            }
            board[i][j].clear();
            mass /= 5;
            speed /= cnt;
            if (mass == 0) continue;
            for (int k = 0; k < 4; k++) {
                board[i][j].push_back({mass, speed, same ? sameDir[k] : diffDir[k]});
            }
        }
    }
}

int main() {
    cin >> N >> M >> K;
    for (int i = 0; i < M; i++) {
        int r, c, m, s, d;
        cin >> r >> c >> m >> s >> d;
        board[r][c].push_back({m, s, d});
    }
    while (K--) {
        moveBalls();
        //@ move [=]{ int t = 0; for (auto& b : board[r_ + 1][c_ + 1]) t += b.mass; return t; }()
        divideBalls();
        //@ merge [=]{ int t = 0; for (auto& b : board[r_ + 1][c_ + 1]) t += b.mass; return t; }()
    }
    int answer = 0;
    for (int i = 1; i <= N; i++) {
        for (int j = 1; j <= N; j++) {
            for (Ball b : board[i][j]) answer += b.mass;
        }
    }
    cout << answer << endl;
    return 0;
}

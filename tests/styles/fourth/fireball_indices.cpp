#include <iostream>
#include <vector>
using namespace std;

struct Ball {
    int r, c, m, s, d;
};

int N, M, K;
vector<Ball> balls;
vector<int> cell[51][51]; // 칸에 있는 파이어볼 번호
int dr[8] = {-1, -1, 0, 1, 1, 1, 0, -1};
int dc[8] = {0, 1, 1, 1, 0, -1, -1, -1};

void moveBalls() {
    for (int i = 1; i <= N; i++)
        for (int j = 1; j <= N; j++) cell[i][j].clear();

    for (int i = 0; i < (int)balls.size(); i++) {
        Ball &b = balls[i];
        int dist = b.s % N;
        b.r += dr[b.d] * dist;
        b.c += dc[b.d] * dist;
        if (b.r > N) b.r -= N;
        if (b.r < 1) b.r += N;
        if (b.c > N) b.c -= N;
        if (b.c < 1) b.c += N;
        cell[b.r][b.c].push_back(i);
    }
}

void mergeBalls() {
    vector<Ball> res;
    for (int i = 1; i <= N; i++) {
        for (int j = 1; j <= N; j++) {
            int cnt = cell[i][j].size();
            if (cnt == 0) continue;
            if (cnt == 1) {
                res.push_back(balls[cell[i][j][0]]);
                continue;
            }
            int mass = 0, speed = 0, odd = 0;
            for (int idx : cell[i][j]) {
                mass += balls[idx].m;
                speed += balls[idx].s;
                odd += balls[idx].d % 2;
            }
            mass /= 5;
            speed /= cnt;
            if (mass == 0) continue;
            for (int k = 0; k < 4; k++) {
                if (odd == 0 || odd == cnt) res.push_back({i, j, mass, speed, k * 2});
                else res.push_back({i, j, mass, speed, k * 2 + 1});
            }
        }
    }
    balls = res;
}

int main() {
    cin >> N >> M >> K;
    for (int i = 0; i < M; i++) {
        Ball b;
        cin >> b.r >> b.c >> b.m >> b.s >> b.d;
        balls.push_back(b);
    }

    while (K--) {
        moveBalls();
        //@ move [&] { int t_ = 0; for (auto &b_ : balls) if (b_.r == r_ + 1 && b_.c == c_ + 1) t_ += b_.m; return t_; }()
        mergeBalls();
        //@ merge [&] { int t_ = 0; for (auto &b_ : balls) if (b_.r == r_ + 1 && b_.c == c_ + 1) t_ += b_.m; return t_; }()
    }

    int ans = 0;
    for (auto &b : balls) ans += b.m;
    cout << ans << endl;
    return 0;
}

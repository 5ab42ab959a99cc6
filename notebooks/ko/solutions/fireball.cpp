// 파이어볼(백준 20056). 행과 열은 0부터 센다.
#include <cstdio>
#include <vector>

const int DR[8] = {-1, -1, 0, 1, 1, 1, 0, -1};
const int DC[8] = {0, 1, 1, 1, 0, -1, -1, -1};
struct Ball { int r, c, m, s, d; };
std::vector<Ball> cells[50][50];

int main() {
    int n, count, k;
    scanf("%d %d %d", &n, &count, &k);
    std::vector<Ball> balls;
    while (count--) {
        int r, c, m, s, d;
        scanf("%d %d %d %d %d", &r, &c, &m, &s, &d);  // 속력이 방향보다 먼저 나온다
        balls.push_back({r - 1, c - 1, m, s, d});
    }

    while (k--) {
        // 1. 이동. 도착한 칸에 넣는다. 첫 번째 %의 결과는 음수일 수 있다.
        for (Ball ball : balls) {
            ball.r = ((ball.r + DR[ball.d] * ball.s) % n + n) % n;
            ball.c = ((ball.c + DC[ball.d] * ball.s) % n + n) % n;
            cells[ball.r][ball.c].push_back(ball);
        }
        // 2. 합치고 나누기. 리스트를 비우고 결과를 담는다.
        balls.clear();
        for (int r = 0; r < n; r++)
            for (int c = 0; c < n; c++) {
                std::vector<Ball>& here = cells[r][c];
                int landed = here.size(), mass = 0, speed = 0, odd = 0;
                for (Ball ball : here) {
                    mass += ball.m;
                    speed += ball.s;
                    odd += ball.d % 2;
                }
                if (landed == 1) {
                    balls.push_back(here[0]);
                } else if (mass / 5 > 0) {  // 3. 질량이 0인 파이어볼은 소멸한다.
                    bool alike = odd == 0 || odd == landed;
                    for (int d = alike ? 0 : 1; d < 8; d += 2)
                        balls.push_back({r, c, mass / 5, speed / landed, d});
                }
                here.clear();  // 다음 턴을 위해 비운다
            }
    }

    int total = 0;
    for (Ball ball : balls) total += ball.m;
    printf("%d\n", total);
}

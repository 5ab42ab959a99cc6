// Fireball (BOJ 20056). Rows and columns count from 0.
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
        scanf("%d %d %d %d %d", &r, &c, &m, &s, &d);  // the speed comes before the direction
        balls.push_back({r - 1, c - 1, m, s, d});
    }

    while (k--) {
        // 1. Move. Each fireball goes into the cell where it lands. The first % can be negative.
        for (Ball ball : balls) {
            ball.r = ((ball.r + DR[ball.d] * ball.s) % n + n) % n;
            ball.c = ((ball.c + DC[ball.d] * ball.s) % n + n) % n;
            cells[ball.r][ball.c].push_back(ball);
        }
        // 2. Merge and split, into an emptied list.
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
                } else if (mass / 5 > 0) {  // 3. Pieces of mass 0 vanish.
                    bool alike = odd == 0 || odd == landed;
                    for (int d = alike ? 0 : 1; d < 8; d += 2)
                        balls.push_back({r, c, mass / 5, speed / landed, d});
                }
                here.clear();  // ready for the next turn
            }
    }

    int total = 0;
    for (Ball ball : balls) total += ball.m;
    printf("%d\n", total);
}

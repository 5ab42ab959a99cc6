#include <array>
#include <cstdio>
#include <numeric>
using namespace std;
using Cell = array<long long, 8>;
using Sea = array<Cell, 36>;  // 6x6 with a wall round it, flattened

constexpr int fish_step[8] = {-1, -7, -6, -5, 1, 7, 6, 5};
constexpr int shark_step[4] = {-6, -1, 6, 1};

inline bool wall(int p) {
    return p < 6 || p >= 30 || p % 6 == 0 || p % 6 == 5;
}

inline long long heads(const Cell &cell) {
    return accumulate(cell.begin(), cell.end(), 0LL);
}

int main() {
    int m, s, x, y, d;
    Sea sea{};
    scanf("%d%d", &m, &s);
    while (m--) {
        scanf("%d%d%d", &x, &y, &d);
        sea[x * 6 + y][d - 1]++;
    }
    scanf("%d%d", &x, &y);
    int shark = x * 6 + y;
    unsigned long long fresh = 0, stale = 0;  // smells of one and two rounds ago

    for (; s > 0; s--) {
        Sea egg = sea;
        sea = Sea{};
        auto barred = [&](int p) {
            return wall(p) || p == shark || ((fresh | stale) >> p & 1);
        };
        for (int p = 7; p < 29; p++) {
            if (wall(p)) continue;
            for (int k = 0; k < 8; k++) {
                int tries = 0;
                while (tries < 8 && barred(p + fish_step[(k + 8 - tries) & 7])) tries++;
                int nd = (k + 8 - tries) & 7;
                sea[tries == 8 ? p : p + fish_step[nd]][nd] += egg[p][k];
            }
        }
        //@ swim heads(sea[(r_ + 1) * 6 + c_ + 1])

        long long most = -1;
        array<int, 3> way{};
        for (int a : shark_step) {
            int p1 = shark + a;
            if (wall(p1)) continue;
            for (int b : shark_step) {
                int p2 = p1 + b;
                if (wall(p2)) continue;
                for (int c : shark_step) {
                    int p3 = p2 + c;
                    if (wall(p3)) continue;
                    long long got = heads(sea[p1]) + heads(sea[p2]);
                    if (p3 != p1) got += heads(sea[p3]);
                    if (got <= most) continue;
                    most = got;
                    way = {{p1, p2, p3}};
                }
            }
        }
        stale = fresh;
        fresh = 0;
        for (int p : way) {
            if (heads(sea[p])) fresh |= 1ULL << p;
            sea[p].fill(0);
        }
        shark = way[2];
        //@ eat heads(sea[(r_ + 1) * 6 + c_ + 1])

        for (int p = 0; p < 36; p++)
            for (int k = 0; k < 8; k++)
                sea[p][k] += egg[p][k];
        //@ appear heads(sea[(r_ + 1) * 6 + c_ + 1])
    }

    long long res = 0;
    for (const Cell &cell : sea) res += heads(cell);
    printf("%lld\n", res);
}

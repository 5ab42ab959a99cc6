#include <cstdio>
#include <cstring>
#include <queue>
#include <tuple>
using namespace std;

struct Info {
    int cnt, mass, speed, odd, dir;
};
Info info[50][50];
const int dr[8] = {-1, -1, 0, 1, 1, 1, 0, -1};
const int dc[8] = {0, 1, 1, 1, 0, -1, -1, -1};

int main() {
    int n, m, k;
    scanf("%d %d %d", &n, &m, &k);
    queue<tuple<int, int, int, int, int>> q;
    while (m--) {
        int r, c, w, s, d;
        scanf("%d %d %d %d %d", &r, &c, &w, &s, &d);
        q.push(make_tuple(r - 1, c - 1, w, s, d));
    }

    while (k--) {
        memset(info, 0, sizeof(info));
        // 이동하면서 칸별로 누적
        while (!q.empty()) {
            int r, c, w, s, d;
            tie(r, c, w, s, d) = q.front();
            q.pop();
            int nr = ((r + dr[d] * s) % n + n) % n;
            int nc = ((c + dc[d] * s) % n + n) % n;
            Info& cur = info[nr][nc];
            cur.cnt++;
            cur.mass += w;
            cur.speed += s;
            cur.odd += d & 1;
            cur.dir = d;
        }
        //@ move info[r_][c_].mass
        for (int r = 0; r < n; r++) {
            for (int c = 0; c < n; c++) {
                Info& cur = info[r][c];
                if (cur.cnt == 1) {
                    q.push(make_tuple(r, c, cur.mass, cur.speed, cur.dir));
                } else if (cur.cnt >= 2 && cur.mass >= 5) {
                    int start = (cur.odd == 0 || cur.odd == cur.cnt) ? 0 : 1;
                    for (int i = 0; i < 4; i++)
                        q.push(make_tuple(r, c, cur.mass / 5, cur.speed / cur.cnt, start + i * 2));
                }
            }
        }
        //@ merge [&]{ int t_ = 0; for (auto q_ = q; !q_.empty(); q_.pop()) if (get<0>(q_.front()) == r_ && get<1>(q_.front()) == c_) t_ += get<2>(q_.front()); return t_; }()
    }

    int res = 0;
    while (!q.empty()) {
        res += get<2>(q.front());
        q.pop();
    }
    printf("%d\n", res);
    return 0;
}

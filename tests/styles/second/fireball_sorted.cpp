#include <algorithm>
#include <iostream>
#include <vector>
using namespace std;
typedef long long ll;

struct FB {
    int r, c, m, s, d;
};

int dr[8] = {-1, -1, 0, 1, 1, 1, 0, -1};
int dc[8] = {0, 1, 1, 1, 0, -1, -1, -1};

int massAt(const vector<FB>& v, int r, int c) {
    int t = 0;
    for (const FB& f : v)
        if (f.r == r && f.c == c) t += f.m;
    return t;
}

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int N, M, K;
    cin >> N >> M >> K;
    vector<FB> v(M);
    for (auto& f : v) {
        cin >> f.r >> f.c >> f.m >> f.s >> f.d;
        f.r--;
        f.c--;
    }
    while (K--) {
        for (auto& f : v) {
            f.r = ((f.r + dr[f.d] * f.s) % N + N) % N;
            f.c = ((f.c + dc[f.d] * f.s) % N + N) % N;
        }
        //@ move massAt(v, r_, c_)
        sort(v.begin(), v.end(), [](const FB& a, const FB& b) {
            return a.r != b.r ? a.r < b.r : a.c < b.c;
        });
        vector<FB> nv;
        for (size_t lo = 0, hi = 0; lo < v.size(); lo = hi) {
            int sm = 0, ss = 0, odd = 0;
            while (hi < v.size() && v[hi].r == v[lo].r && v[hi].c == v[lo].c) {
                sm += v[hi].m;
                ss += v[hi].s;
                odd += v[hi].d & 1;
                hi++;
            }
            int cnt = hi - lo;
            if (cnt == 1) {
                nv.push_back(v[lo]);
            } else if (sm >= 5) {
                for (int d = (odd == 0 || odd == cnt) ? 0 : 1; d < 8; d += 2)
                    nv.push_back({v[lo].r, v[lo].c, sm / 5, ss / cnt, d});
            }
        }
        v.swap(nv);
        //@ merge massAt(v, r_, c_)
    }
    ll ans = 0;
    for (auto& f : v) ans += f.m;
    cout << ans << "\n";
    return 0;
}

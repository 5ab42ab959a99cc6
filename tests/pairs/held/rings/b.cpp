#include <bits/stdc++.h>
using namespace std;

const int GONE = -1;
int N, M, T;

int main() {
    cin >> N >> M >> T;
    vector<vector<int>> plate(N + 2, vector<int>(M, GONE));
    for (int i = 1; i <= N; i++) {
        for (int j = 0; j < M; j++)
            cin >> plate[i][j];
    }

    for (int t = 0; t < T; t++) {
        int x, d, k;
        cin >> x >> d >> k;
        if (d == 0)
            k = M - k;
        for (int i = x; i <= N; i += x)
            rotate(plate[i].begin(), plate[i].begin() + k, plate[i].end());

        vector<vector<int>> old = plate;
        bool erased = false;
        int sum = 0;
        int cnt = 0;
        for (int i = 1; i <= N; i++) {
            for (int j = 0; j < M; j++) {
                int v = old[i][j];
                if (v == GONE)
                    continue;
                sum += v;
                cnt++;
                bool side = v == old[i][(j + 1) % M] || v == old[i][(j + M - 1) % M];
                if (side || v == old[i - 1][j] || v == old[i + 1][j]) {
                    plate[i][j] = GONE;
                    erased = true;
                }
            }
        }
        if (erased || cnt == 0) {
            //@ turn (plate[r_ + 1][c_] == GONE ? 0 : plate[r_ + 1][c_])
            continue;
        }

        for (int i = 1; i <= N; i++) {
            for (int &v : plate[i]) {
                if (v == GONE)
                    continue;
                if (v * cnt > sum)
                    v--;
                else if (v * cnt < sum)
                    v++;
            }
        }
        //@ turn (plate[r_ + 1][c_] == GONE ? 0 : plate[r_ + 1][c_])
    }

    int ans = 0;
    for (int i = 1; i <= N; i++) {
        for (int v : plate[i]) {
            if (v != GONE)
                ans += v;
        }
    }
    cout << ans << endl;
    return 0;
}

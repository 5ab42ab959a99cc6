#include <cstring>
#include <iostream>
#include <vector>
using namespace std;

struct Fish {
    int r, c, d;
};

int M, S, sr, sc;
int cnt[4][4];
int smell[4][4];
vector<Fish> fishes;
int dr[8] = {0, -1, -1, -1, 0, 1, 1, 1};
int dc[8] = {-1, -1, 0, 1, 1, 1, 0, -1};
int sharkDir[4] = {2, 0, 6, 4};
int best, route[3], bestRoute[3];

bool inRange(int r, int c) {
    return r >= 0 && r < 4 && c >= 0 && c < 4;
}

void moveFish() {
    memset(cnt, 0, sizeof(cnt));
    for (Fish& f : fishes) {
        for (int i = 0; i < 8; i++) {
            int nr = f.r + dr[f.d];
            int nc = f.c + dc[f.d];
            if (inRange(nr, nc) && smell[nr][nc] == 0 && !(nr == sr && nc == sc)) {
                f.r = nr;
                f.c = nc;
                break;
            }
            f.d = (f.d + 7) % 8;
        }
        cnt[f.r][f.c]++;
    }
}

void findRoute(int r, int c, int depth, int sum) {
    if (depth == 3) {
        if (sum > best) {
            best = sum;
            memcpy(bestRoute, route, sizeof(route));
        }
        return;
    }
    for (int d : sharkDir) {
        int nr = r + dr[d];
        int nc = c + dc[d];
        if (!inRange(nr, nc)) continue;
        int backup = cnt[nr][nc];
        cnt[nr][nc] = 0;
        route[depth] = d;
        findRoute(nr, nc, depth + 1, sum + backup);
        cnt[nr][nc] = backup;
    }
}

void moveShark() {
    best = -1;
    findRoute(sr, sc, 0, 0);
    for (int i = 0; i < 3; i++) {
        sr += dr[bestRoute[i]];
        sc += dc[bestRoute[i]];
        if (cnt[sr][sc] > 0) {
            cnt[sr][sc] = 0;
            smell[sr][sc] = 3;
        }
    }
    vector<Fish> alive;
    for (Fish& f : fishes) {
        if (cnt[f.r][f.c] > 0) alive.push_back(f);
    }
    fishes.swap(alive);
}

void fadeSmell() {
    for (int i = 0; i < 4; i++) {
        for (int j = 0; j < 4; j++) {
            if (smell[i][j] > 0) smell[i][j]--;
        }
    }
}

int main() {
    cin >> M >> S;
    for (int i = 0; i < M; i++) {
        int r, c, d;
        cin >> r >> c >> d;
        fishes.push_back({r - 1, c - 1, d - 1});
    }
    cin >> sr >> sc;
    sr--;
    sc--;
    while (S--) {
        vector<Fish> copied = fishes;
        moveFish();
        //@ swim cnt[r_][c_]
        moveShark();
        //@ eat cnt[r_][c_]
        fadeSmell();
        fishes.insert(fishes.end(), copied.begin(), copied.end());
        //@ appear [=]{ int t = 0; for (auto& f : fishes) t += f.r == r_ && f.c == c_; return t; }()
    }
    cout << fishes.size() << '\n';
    return 0;
}

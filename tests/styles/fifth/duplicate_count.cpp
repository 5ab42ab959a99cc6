#include <cstdio>
#include <cstring>
#include <set>
using namespace std;

int cnt[5][5][9], egg[5][5][9];
int smellEnd[5][5];  // 냄새가 남아 있는 마지막 턴
int sr, sc;
const int dr[9] = {0, 0, -1, -1, -1, 0, 1, 1, 1};
const int dc[9] = {0, -1, -1, 0, 1, 1, 1, 0, -1};
const int sharkDir[4] = {3, 1, 7, 5};  // 상 좌 하 우

bool inside(int r, int c) { return r >= 1 && r <= 4 && c >= 1 && c <= 4; }

int countFish(int r, int c) {
    int ret = 0;
    for (int d = 1; d <= 8; d++) ret += cnt[r][c][d];
    return ret;
}

void fishTurn(int turn) {
    memset(cnt, 0, sizeof(cnt));
    for (int r = 1; r <= 4; r++) for (int c = 1; c <= 4; c++) for (int d = 1; d <= 8; d++) {
        if (egg[r][c][d] == 0) continue;
        int tr = r, tc = c, nd = d;
        for (int i = 0; i < 8; i++) {
            int nr = r + dr[nd], nc = c + dc[nd];
            if (inside(nr, nc) && smellEnd[nr][nc] < turn && !(nr == sr && nc == sc)) {
                tr = nr;
                tc = nc;
                break;
            }
            if (--nd == 0) nd = 8;
        }
        cnt[tr][tc][nd] += egg[r][c][d];
    }
}

void sharkTurn(int turn) {
    int best = -1, er = 0, ec = 0;
    set<pair<int, int>> bestCells;
    for (int a : sharkDir) for (int b : sharkDir) for (int e : sharkDir) {
        int r1 = sr + dr[a], c1 = sc + dc[a];
        int r2 = r1 + dr[b], c2 = c1 + dc[b];
        int r3 = r2 + dr[e], c3 = c2 + dc[e];
        if (!inside(r1, c1) || !inside(r2, c2) || !inside(r3, c3)) continue;
        set<pair<int, int>> cells = {{r1, c1}, {r2, c2}, {r3, c3}};
        int sum = 0;
        for (auto p : cells) sum += countFish(p.first, p.second);
        if (sum > best) {
            best = sum;
            bestCells = cells;
            er = r3;
            ec = c3;
        }
    }
    for (auto p : bestCells) {
        if (countFish(p.first, p.second) == 0) continue;
        smellEnd[p.first][p.second] = turn + 2;
        for (int d = 1; d <= 8; d++) cnt[p.first][p.second][d] = 0;
    }
    sr = er;
    sc = ec;
}

int main() {
    int m, s;
    scanf("%d %d", &m, &s);
    while (m--) {
        int r, c, d;
        scanf("%d %d %d", &r, &c, &d);
        cnt[r][c][d]++;
    }
    scanf("%d %d", &sr, &sc);

    for (int turn = 1; turn <= s; turn++) {
        memcpy(egg, cnt, sizeof(cnt));
        fishTurn(turn);
        //@ swim countFish(r_ + 1, c_ + 1)
        sharkTurn(turn);
        //@ eat countFish(r_ + 1, c_ + 1)
        for (int r = 1; r <= 4; r++)
            for (int c = 1; c <= 4; c++)
                for (int d = 1; d <= 8; d++)
                    cnt[r][c][d] += egg[r][c][d];
        //@ appear countFish(r_ + 1, c_ + 1)
    }

    int answer = 0;
    for (int r = 1; r <= 4; r++)
        for (int c = 1; c <= 4; c++)
            answer += countFish(r, c);
    printf("%d\n", answer);
    return 0;
}

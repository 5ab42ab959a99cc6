#include <cstdio>
#include <cstring>

struct Pos {
    int y, x;
};

const int fy[8] = {0, -1, -1, -1, 0, 1, 1, 1};
const int fx[8] = {-1, -1, 0, 1, 1, 1, 0, -1};
// 상 좌 하 우
const int sy[4] = {-1, 0, 1, 0};
const int sx[4] = {0, -1, 0, 1};

int sea[5][5][8];
int backup[5][5][8];
int smell[5][5];
int used[5][5];
Pos shark, route[3], bestRoute[3];
int bestEat;

bool inRange(int y, int x) {
    return 1 <= y && y <= 4 && 1 <= x && x <= 4;
}

void moveFish() {
    memset(sea, 0, sizeof(sea));
    for (int y = 1; y <= 4; y++) {
        for (int x = 1; x <= 4; x++) {
            for (int d = 0; d < 8; d++) {
                if (backup[y][x][d] == 0) continue;
                bool moved = false;
                for (int k = 0; k < 8; k++) {
                    int nd = (d - k + 8) % 8;
                    int ny = y + fy[nd];
                    int nx = x + fx[nd];
                    if (!inRange(ny, nx) || smell[ny][nx] > 0) continue;
                    if (ny == shark.y && nx == shark.x) continue;
                    sea[ny][nx][nd] += backup[y][x][d];
                    moved = true;
                    break;
                }
                if (!moved) sea[y][x][d] += backup[y][x][d];
            }
        }
    }
}

void findRoute(Pos cur, int depth, int eaten) {
    if (depth == 3) {
        if (eaten > bestEat) {
            bestEat = eaten;
            for (int i = 0; i < 3; i++) bestRoute[i] = route[i];
        }
        return;
    }
    for (int i = 0; i < 4; i++) {
        int ny = cur.y + sy[i];
        int nx = cur.x + sx[i];
        if (!inRange(ny, nx)) continue;
        int gain = 0;
        if (used[ny][nx] == 0) {
            for (int d = 0; d < 8; d++) gain += sea[ny][nx][d];
        }
        used[ny][nx]++;
        route[depth] = {ny, nx};
        findRoute(route[depth], depth + 1, eaten + gain);
        used[ny][nx]--;
    }
}

void moveShark() {
    bestEat = -1;
    findRoute(shark, 0, 0);
    for (int i = 0; i < 3; i++) {
        shark = bestRoute[i];
        for (int d = 0; d < 8; d++) {
            if (sea[shark.y][shark.x][d] > 0) {
                sea[shark.y][shark.x][d] = 0;
                smell[shark.y][shark.x] = 3;
            }
        }
    }
}

int main() {
    int m, s;
    scanf("%d %d", &m, &s);
    for (int i = 0; i < m; i++) {
        int y, x, d;
        scanf("%d %d %d", &y, &x, &d);
        sea[y][x][d - 1]++;
    }
    scanf("%d %d", &shark.y, &shark.x);

    while (s--) {
        memcpy(backup, sea, sizeof(sea));
        moveFish();
        //@ swim [&]{ int t_ = 0; for (int v_ : sea[r_ + 1][c_ + 1]) t_ += v_; return t_; }()
        moveShark();
        //@ eat [&]{ int t_ = 0; for (int v_ : sea[r_ + 1][c_ + 1]) t_ += v_; return t_; }()
        // 냄새 감소, 복제 완료
        for (int y = 1; y <= 4; y++) {
            for (int x = 1; x <= 4; x++) {
                if (smell[y][x] > 0) smell[y][x]--;
                for (int d = 0; d < 8; d++) sea[y][x][d] += backup[y][x][d];
            }
        }
        //@ appear [&]{ int t_ = 0; for (int v_ : sea[r_ + 1][c_ + 1]) t_ += v_; return t_; }()
    }

    int ans = 0;
    for (int y = 1; y <= 4; y++) {
        for (int x = 1; x <= 4; x++) {
            for (int d = 0; d < 8; d++) ans += sea[y][x][d];
        }
    }
    printf("%d\n", ans);
    return 0;
}

// Duplicate (BOJ 23290). Rows and columns count from 0.
#include <cstdio>
#include <cstring>

const int DR[9] = {0, 0, -1, -1, -1, 0, 1, 1, 1};  // d from 1 to 8. Index 0 is unused
const int DC[9] = {0, -1, -1, 0, 1, 1, 1, 0, -1};
const int STEPS[4] = {3, 1, 7, 5};  // up, left, down, right: dictionary order
int fish[4][4][9], copies[4][4][9];  // how many have each row, column and direction
int smell[4][4], crowd[4][4], path[3], best[3], sharkR, sharkC, most;

bool inside(int r, int c) { return 0 <= r && r < 4 && 0 <= c && c < 4; }

void swim(int r, int c, int d, int count) {
    for (int turn = 0; turn < 8; turn++) {  // a stuck fish turns eight times, back to its old d
        int nr = r + DR[d], nc = c + DC[d];
        if (inside(nr, nc) && !(nr == sharkR && nc == sharkC) && smell[nr][nc] == 0) {
            r = nr;
            c = nc;
            break;
        }
        d = d == 1 ? 8 : d - 1;
    }
    fish[r][c][d] += count;
    crowd[r][c] += count;
}

void search(int r, int c, int step, int meal) {
    if (step == 3) {
        if (meal > most) {  // not >=, so that the first of equals stays
            most = meal;
            memcpy(best, path, sizeof path);
        }
        return;
    }
    for (int d : STEPS) {
        int nr = r + DR[d], nc = c + DC[d];
        if (!inside(nr, nc)) continue;
        int here = crowd[nr][nc];
        crowd[nr][nc] = 0;  // a second visit finds nothing
        path[step] = d;
        search(nr, nc, step + 1, meal + here);
        crowd[nr][nc] = here;  // put them back for the next path
    }
}

int main() {
    int m, s;
    scanf("%d %d", &m, &s);
    while (m--) {
        int r, c, d;
        scanf("%d %d %d", &r, &c, &d);
        fish[r - 1][c - 1][d]++;
    }
    scanf("%d %d", &sharkR, &sharkC);
    sharkR--;
    sharkC--;

    while (s--) {
        memcpy(copies, fish, sizeof fish);  // 1. Note the fish.
        memset(fish, 0, sizeof fish);
        memset(crowd, 0, sizeof crowd);
        for (int r = 0; r < 4; r++)  // 2. The fish move: read the copies, write the fish.
            for (int c = 0; c < 4; c++)
                for (int d = 1; d <= 8; d++) swim(r, c, d, copies[r][c][d]);
        most = -1;  // 3. The shark moves, even if it can eat nothing.
        search(sharkR, sharkC, 0, 0);
        for (int d : best) {
            sharkR += DR[d];
            sharkC += DC[d];
            if (crowd[sharkR][sharkC] > 0) smell[sharkR][sharkC] = 3;
            memset(fish[sharkR][sharkC], 0, sizeof fish[0][0]);
        }
        for (int r = 0; r < 4; r++)  // 4. Every smell counts down, and 5. the copies appear.
            for (int c = 0; c < 4; c++) {
                if (smell[r][c] > 0) smell[r][c]--;
                for (int d = 1; d <= 8; d++) fish[r][c][d] += copies[r][c][d];
            }
    }

    int total = 0;
    for (int r = 0; r < 4; r++)
        for (int c = 0; c < 4; c++)
            for (int d = 1; d <= 8; d++) total += fish[r][c][d];
    printf("%d\n", total);
}

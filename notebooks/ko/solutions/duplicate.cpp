// 복제(백준 23290). 행과 열은 0부터 센다.
#include <cstdio>
#include <cstring>

const int DR[9] = {0, 0, -1, -1, -1, 0, 1, 1, 1};  // d는 1부터 8까지. 인덱스 0은 쓰지 않는다
const int DC[9] = {0, -1, -1, 0, 1, 1, 1, 0, -1};
const int STEPS[4] = {3, 1, 7, 5};  // 상, 좌, 하, 우: 사전 순
int fish[4][4][9], copies[4][4][9];  // 행, 열, 방향별 물고기 수
int smell[4][4], crowd[4][4], path[3], best[3], sharkR, sharkC, most;

bool inside(int r, int c) { return 0 <= r && r < 4 && 0 <= c && c < 4; }

void swim(int r, int c, int d, int count) {
    for (int turn = 0; turn < 8; turn++) {  // 모두 막힌 물고기는 여덟 번 회전해서 원래 d로 돌아온다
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
        if (meal > most) {  // 먹는 수가 같으면 앞선 경로가 남도록 >=가 아닌 >를 쓴다
            most = meal;
            memcpy(best, path, sizeof path);
        }
        return;
    }
    for (int d : STEPS) {
        int nr = r + DR[d], nc = c + DC[d];
        if (!inside(nr, nc)) continue;
        int here = crowd[nr][nc];
        crowd[nr][nc] = 0;  // 다시 방문하면 먹을 것이 없다
        path[step] = d;
        search(nr, nc, step + 1, meal + here);
        crowd[nr][nc] = here;  // 다음 경로를 위해 되돌린다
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
        memcpy(copies, fish, sizeof fish);  // 1. 물고기를 기록한다.
        memset(fish, 0, sizeof fish);
        memset(crowd, 0, sizeof crowd);
        for (int r = 0; r < 4; r++)  // 2. 물고기 이동. copies에서 읽고 fish에 쓴다.
            for (int c = 0; c < 4; c++)
                for (int d = 1; d <= 8; d++) swim(r, c, d, copies[r][c][d]);
        most = -1;  // 3. 상어 이동. 먹을 것이 없어도 이동한다.
        search(sharkR, sharkC, 0, 0);
        for (int d : best) {
            sharkR += DR[d];
            sharkC += DC[d];
            if (crowd[sharkR][sharkC] > 0) smell[sharkR][sharkC] = 3;
            memset(fish[sharkR][sharkC], 0, sizeof fish[0][0]);
        }
        for (int r = 0; r < 4; r++)  // 4. 냄새의 타이머가 모두 줄고, 5. 물고기가 복제된다.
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

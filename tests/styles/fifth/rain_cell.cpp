#include <stdio.h>
#define FOR(i, a, b) for (int i = (a); i <= (b); i++)

struct Cell {
    int water;
    bool cloud, wet;
} a[52][52];

int n, m;
int D[101], S[101];
const int dir[8][2] = {{0, -1}, {-1, -1}, {-1, 0}, {-1, 1}, {0, 1}, {1, 1}, {1, 0}, {1, -1}};

int wrap(int v) {
    while (v < 1) v += n;
    while (v > n) v -= n;
    return v;
}

int main(void) {
    scanf("%d %d", &n, &m);
    FOR(i, 1, n) FOR(j, 1, n) scanf("%d", &a[i][j].water);
    FOR(i, 1, m) scanf("%d %d", &D[i], &S[i]);
    a[n][1].cloud = a[n][2].cloud = a[n - 1][1].cloud = a[n - 1][2].cloud = true;

    FOR(t, 1, m) {
        // 1. 구름 이동
        FOR(i, 1, n) FOR(j, 1, n) {
            if (!a[i][j].cloud) continue;
            a[i][j].cloud = false;
            a[wrap(i + dir[D[t] - 1][0] * S[t])][wrap(j + dir[D[t] - 1][1] * S[t])].wet = true;
        }
        // 2. 비 내리기
        FOR(i, 1, n) FOR(j, 1, n) if (a[i][j].wet) a[i][j].water++;
        //@ rain a[r_ + 1][c_ + 1].water
        // 3. 물복사
        FOR(i, 1, n) FOR(j, 1, n) {
            if (!a[i][j].wet) continue;
            if (a[i - 1][j - 1].water) a[i][j].water++;
            if (a[i - 1][j + 1].water) a[i][j].water++;
            if (a[i + 1][j - 1].water) a[i][j].water++;
            if (a[i + 1][j + 1].water) a[i][j].water++;
        }
        //@ copy a[r_ + 1][c_ + 1].water
        // 4. 구름 생성
        FOR(i, 1, n) FOR(j, 1, n) {
            if (a[i][j].wet) a[i][j].wet = false;
            else if (a[i][j].water >= 2) {
                a[i][j].water -= 2;
                a[i][j].cloud = true;
            }
        }
        //@ form a[r_ + 1][c_ + 1].water
    }

    int sum = 0;
    FOR(i, 1, n) FOR(j, 1, n) sum += a[i][j].water;
    printf("%d\n", sum);
    return 0;
}

#include <cstdio>
#include <cstring>
#include <cmath>

int n, q, sz;
int ice[66][66], nxt[66][66], chk[66][66];

// 분할 정복으로 회전
void divide(int r, int c, int cur, int target) {
    if (cur == target) {
        for (int i = 0; i < cur; i++)
            for (int j = 0; j < cur; j++)
                nxt[r + j][c + cur - 1 - i] = ice[r + i][c + j];
        return;
    }
    int h = cur / 2;
    divide(r, c, h, target);
    divide(r, c + h, h, target);
    divide(r + h, c, h, target);
    divide(r + h, c + h, h, target);
}

int dfs(int r, int c) {
    if (ice[r][c] <= 0 || chk[r][c]) return 0;
    chk[r][c] = 1;
    return 1 + dfs(r - 1, c) + dfs(r + 1, c) + dfs(r, c - 1) + dfs(r, c + 1);
}

void firestorm(int level) {
    divide(1, 1, sz, (int)pow(2, level));
    memcpy(ice, nxt, sizeof(ice));
    //@ turn ice[r_ + 1][c_ + 1]
    for (int r = 1; r <= sz; r++) {
        for (int c = 1; c <= sz; c++) {
            int adj = (nxt[r - 1][c] > 0) + (nxt[r + 1][c] > 0) + (nxt[r][c - 1] > 0) + (nxt[r][c + 1] > 0);
            if (adj <= 2 && ice[r][c] > 0) ice[r][c] -= 1;
        }
    }
    //@ melt ice[r_ + 1][c_ + 1]
}

int main() {
    scanf("%d %d", &n, &q);
    sz = (int)pow(2, n);
    for (int r = 1; r <= sz; r++)
        for (int c = 1; c <= sz; c++)
            scanf("%d", &ice[r][c]);
    for (int i = 0; i < q; i++) {
        int l;
        scanf("%d", &l);
        firestorm(l);
    }
    int total = 0, best = 0;
    for (int r = 1; r <= sz; r++) {
        for (int c = 1; c <= sz; c++) {
            total += ice[r][c];
            int ret = dfs(r, c);
            if (ret > best) best = ret;
        }
    }
    printf("%d\n%d\n", total, best);
    return 0;
}

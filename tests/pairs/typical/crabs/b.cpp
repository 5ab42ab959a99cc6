#include <cstdio>
#include <cstring>

struct Crab {
    int r, c, s, d, w;
    bool dead;
} crab[2501];
int R, C, M, T, ans;
int id[52][52];
int dr[5] = {0, -1, 1, 0, 0};
int dc[5] = {0, 0, 0, 1, -1};

void gather(int col) {
    for (int r = 1; r <= R; r++) {
        if (id[r][col]) {
            ans += crab[id[r][col]].w;
            crab[id[r][col]].dead = true;
            return;
        }
    }
}

void walk() {
    memset(id, 0, sizeof(id));
    for (int i = 1; i <= M; i++) {
        Crab &k = crab[i];
        if (k.dead) continue;
        for (int j = 0; j < k.s; j++) {
            if (k.d == 1 && k.r == 1) k.d = 2;
            else if (k.d == 2 && k.r == R) k.d = 1;
            else if (k.d == 3 && k.c == C) k.d = 4;
            else if (k.d == 4 && k.c == 1) k.d = 3;
            k.r += dr[k.d];
            k.c += dc[k.d];
        }
        int other = id[k.r][k.c];
        if (crab[other].w > k.w) {
            k.dead = true;
        } else {
            if (other) crab[other].dead = true;
            id[k.r][k.c] = i;
        }
    }
}

int main() {
    scanf("%d %d %d %d", &R, &C, &M, &T);
    for (int i = 1; i <= M; i++) {
        scanf("%d %d %d %d %d", &crab[i].r, &crab[i].c, &crab[i].s, &crab[i].d, &crab[i].w);
        id[crab[i].r][crab[i].c] = i;
    }
    for (int t = 0; t < T; t++) {
        gather(t % C + 1);
        walk();
        //@ turn crab[id[r_ + 1][c_ + 1]].w
    }
    printf("%d\n", ans);
}

#include <cstdio>
#include <cstdlib>
#include <algorithm>
using namespace std;
#define MAX 12

int N, M, K, total, remain;
int MAP[MAX][MAX], TMP[MAX][MAX];
struct RC { int r, c; bool out; } P[MAX], EXIT;

void movePeople()
{
    for (int i = 1; i <= M; i++)
    {
        if (P[i].out) continue;
        int dr = (EXIT.r > P[i].r) - (EXIT.r < P[i].r);
        int dc = (EXIT.c > P[i].c) - (EXIT.c < P[i].c);
        if (dr && !MAP[P[i].r + dr][P[i].c]) P[i].r += dr;
        else if (dc && !MAP[P[i].r][P[i].c + dc]) P[i].c += dc;
        else continue;
        total++;
        if (P[i].r == EXIT.r && P[i].c == EXIT.c)
        {
            P[i].out = true;
            remain--;
        }
    }
}

void spin(RC &p, int r, int c, int d)
{
    int y = p.r - r, x = p.c - c;
    if (y < 0 || x < 0 || y > d || x > d) return;
    p.r = r + x;
    p.c = c + d - y;
}

void rotateMaze()
{
    int best = 999999;
    for (int i = 1; i <= M; i++)
    {
        if (P[i].out) continue;
        int d = max(abs(P[i].r - EXIT.r), abs(P[i].c - EXIT.c));
        int r = max(1, max(P[i].r, EXIT.r) - d);
        int c = max(1, max(P[i].c, EXIT.c) - d);
        best = min(best, d * 10000 + r * 100 + c);
    }
    int d = best / 10000, r = best / 100 % 100, c = best % 100;
    for (int i = 0; i <= d; i++)
        for (int k = 0; k <= d; k++)
            TMP[k][d - i] = MAP[r + i][c + k];
    for (int i = 0; i <= d; i++)
        for (int k = 0; k <= d; k++)
            MAP[r + i][c + k] = max(0, TMP[i][k] - 1);
    for (int i = 1; i <= M; i++) spin(P[i], r, c, d);
    spin(EXIT, r, c, d);
}

int main(void)
{
    scanf("%d %d %d", &N, &M, &K);
    for (int r = 1; r <= N; r++)
        for (int c = 1; c <= N; c++)
            scanf("%d", &MAP[r][c]);
    for (int i = 1; i <= M; i++) scanf("%d %d", &P[i].r, &P[i].c);
    scanf("%d %d", &EXIT.r, &EXIT.c);
    remain = M;
    while (K-- && remain)
    {
        movePeople();
        if (remain) rotateMaze();
        //@ turn MAP[r_ + 1][c_ + 1]
    }
    printf("%d\n%d %d\n", total, EXIT.r, EXIT.c);
    return 0;
}

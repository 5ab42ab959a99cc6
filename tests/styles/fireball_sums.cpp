#include <stdio.h>
#include <string.h>
#define FOR(i, n) for (int i = 0; i < (n); ++i)

typedef struct {
    int y, x, m, s, d;
} FIRE;

FIRE f[10010];
int fn;
int cnt[50][50], sumM[50][50], sumS[50][50], odd[50][50], lastD[50][50];
const int dy[8] = { -1, -1, 0, 1, 1, 1, 0, -1 };
const int dx[8] = { 0, 1, 1, 1, 0, -1, -1, -1 };

int main()
{
    int n, k;
    scanf("%d %d %d", &n, &fn, &k);
    FOR(i, fn) {
        scanf("%d %d %d %d %d", &f[i].y, &f[i].x, &f[i].m, &f[i].s, &f[i].d);
        f[i].y--;
        f[i].x--;
    }

    FOR(t, k) {
        memset(cnt, 0, sizeof(cnt));
        memset(sumM, 0, sizeof(sumM));
        memset(sumS, 0, sizeof(sumS));
        memset(odd, 0, sizeof(odd));
        FOR(i, fn) {
            int y = (f[i].y + (dy[f[i].d] + n) * f[i].s) % n;
            int x = (f[i].x + (dx[f[i].d] + n) * f[i].s) % n;
            cnt[y][x]++;
            sumM[y][x] += f[i].m;
            sumS[y][x] += f[i].s;
            odd[y][x] += f[i].d & 1;
            lastD[y][x] = f[i].d;
        }
        //@ move sumM[r_][c_]

        fn = 0;
        FOR(y, n) {
            FOR(x, n) {
                if (cnt[y][x] == 1) {
                    f[fn++] = { y, x, sumM[y][x], sumS[y][x], lastD[y][x] };
                }
                else if (cnt[y][x] > 1 && sumM[y][x] >= 5) {
                    int mixed = odd[y][x] != 0 && odd[y][x] != cnt[y][x];
                    FOR(j, 4) {
                        f[fn++] = { y, x, sumM[y][x] / 5, sumS[y][x] / cnt[y][x], j * 2 + mixed };
                    }
                }
            }
        }
        //@ merge [=]{int v=0; FOR(i,fn) if(f[i].y==r_ && f[i].x==c_) v+=f[i].m; return v;}()
    }

    int ans = 0;
    FOR(i, fn) ans += f[i].m;
    printf("%d\n", ans);
    return 0;
}

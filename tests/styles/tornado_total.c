#include <stdio.h>

int n;
int sand[500][500];

int total(void)
{
    int i, j, sum = 0;
    for (i = 0; i < n; i++)
        for (j = 0; j < n; j++)
            sum += sand[i][j];
    return sum;
}

int put(int r, int c, int amount)
{
    if (r >= 0 && r < n && c >= 0 && c < n)
        sand[r][c] += amount;
    return amount;
}

void wind(int r, int c, int dr, int dc)
{
    int s = sand[r][c];
    int used = 0;
    used += put(r - dr + dc, c - dc + dr, s / 100);
    used += put(r - dr - dc, c - dc - dr, s / 100);
    used += put(r + dc, c + dr, s * 7 / 100);
    used += put(r - dc, c - dr, s * 7 / 100);
    used += put(r + 2 * dc, c + 2 * dr, s / 50);
    used += put(r - 2 * dc, c - 2 * dr, s / 50);
    used += put(r + dr + dc, c + dc + dr, s / 10);
    used += put(r + dr - dc, c + dc - dr, s / 10);
    used += put(r + 2 * dr, c + 2 * dc, s / 20);
    put(r + dr, c + dc, s - used);
    sand[r][c] = 0;
}

int main(void)
{
    int i, j, r, c, tmp, before;
    int dr = 0, dc = -1;
    int walked = 0, turns = 0;

    scanf("%d", &n);
    for (i = 0; i < n; i++)
        for (j = 0; j < n; j++)
            scanf("%d", &sand[i][j]);

    before = total();
    r = c = n / 2;
    for (i = 1; i < n * n; i++) {
        r += dr;
        c += dc;
        wind(r, c, dr, dc);
        //@ step sand[r_][c_]
        walked++;
        if (walked == turns / 2 + 1) {
            tmp = dr;
            dr = -dc;
            dc = tmp;
            walked = 0;
            turns++;
        }
    }
    printf("%d\n", before - total());
    return 0;
}

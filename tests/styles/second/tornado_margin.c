#include <stdio.h>

int A[505][505];
int n;

/* (fr, fc) is forward, and (fc, fr) is sideways */
void blow(int r, int c, int fr, int fc)
{
    int s = A[r][c];
    int p1 = s / 100;
    int p2 = s / 50;
    int p5 = s / 20;
    int p7 = s * 7 / 100;
    int p10 = s / 10;
    int k;

    for (k = -1; k <= 1; k += 2) {
        A[r - fr + k * fc][c - fc + k * fr] += p1;
        A[r + k * fc][c + k * fr] += p7;
        A[r + 2 * k * fc][c + 2 * k * fr] += p2;
        A[r + fr + k * fc][c + fc + k * fr] += p10;
    }
    A[r + 2 * fr][c + 2 * fc] += p5;
    A[r + fr][c + fc] += s - p5 - 2 * (p1 + p2 + p7 + p10);
    A[r][c] = 0;
}

int main(void)
{
    int i, j, r, c, tmp;
    int fr = 0, fc = -1, legs = 0, walked = 0, out = 0;

    scanf("%d", &n);
    for (i = 2; i < n + 2; i++)
        for (j = 2; j < n + 2; j++)
            scanf("%d", &A[i][j]);

    r = c = n / 2 + 2;
    for (i = 1; i < n * n; i++) {
        r += fr;
        c += fc;
        blow(r, c, fr, fc);
        //@ step A[r_ + 2][c_ + 2]
        if (++walked == legs / 2 + 1) {
            walked = 0;
            legs++;
            tmp = fr;
            fr = -fc;
            fc = tmp;
        }
    }

    for (i = 0; i < n + 4; i++)
        for (j = 0; j < n + 4; j++)
            if (i < 2 || j < 2 || i > n + 1 || j > n + 1)
                out += A[i][j];
    printf("%d\n", out);
    return 0;
}

#include <iostream>
#define MAX 510
#define endl "\n"
using namespace std;

int N, Answer;
int MAP[MAX][MAX];
int dx[] = { 0, 1, 0, -1 };
int dy[] = { -1, 0, 1, 0 };
int sx[4][10] = {
    { -1, 1, -1, 1, -2, 2, -1, 1, 0, 0 },
    { 0, 0, 1, 1, 1, 1, 2, 2, 3, 2 },
    { -1, 1, -1, 1, -2, 2, -1, 1, 0, 0 },
    { 0, 0, -1, -1, -1, -1, -2, -2, -3, -2 }
};
int sy[4][10] = {
    { 0, 0, -1, -1, -1, -1, -2, -2, -3, -2 },
    { -1, 1, -1, 1, -2, 2, -1, 1, 0, 0 },
    { 0, 0, 1, 1, 1, 1, 2, 2, 3, 2 },
    { -1, 1, -1, 1, -2, 2, -1, 1, 0, 0 }
};
int Percent[9] = { 1, 1, 7, 7, 2, 2, 10, 10, 5 };

void Input()
{
    cin >> N;
    for (int i = 1; i <= N; i++)
    {
        for (int j = 1; j <= N; j++)
        {
            cin >> MAP[i][j];
        }
    }
}

void Scatter(int x, int y, int Dir)
{
    int tx = x + dx[Dir];
    int ty = y + dy[Dir];
    int Origin = MAP[tx][ty];
    for (int i = 0; i < 10; i++)
    {
        int nx = x + sx[Dir][i];
        int ny = y + sy[Dir][i];
        int Part = (i == 9) ? MAP[tx][ty] : Origin * Percent[i] / 100;
        if (nx < 1 || ny < 1 || nx > N || ny > N) Answer += Part;
        else MAP[nx][ny] += Part;
        MAP[tx][ty] -= Part;
    }
}

void Solution()
{
    int x = (N + 1) / 2;
    int y = (N + 1) / 2;
    int Dir = 0;
    for (int Len = 1; Len < N; Len++)
    {
        int Repeat = (Len == N - 1) ? 3 : 2;
        while (Repeat--)
        {
            for (int i = 0; i < Len; i++)
            {
                Scatter(x, y, Dir);
                x += dx[Dir];
                y += dy[Dir];
                //@ step MAP[r_ + 1][c_ + 1]
            }
            Dir = (Dir + 1) % 4;
        }
    }
    cout << Answer << endl;
}

int main(void)
{
    ios::sync_with_stdio(false);
    cin.tie(NULL);
    Input();
    Solution();
    return 0;
}

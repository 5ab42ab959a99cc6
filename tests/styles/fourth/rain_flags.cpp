#include <iostream>
#include <cstring>
#define MAX 52
using namespace std;

int N, M;
int MAP[MAX][MAX];
bool Cloud[MAX][MAX], Next[MAX][MAX];
int dx[] = { 0, 0, -1, -1, -1, 0, 1, 1, 1 };
int dy[] = { 0, -1, -1, 0, 1, 1, 1, 0, -1 };

int Wrap(int v)
{
    while (v < 1) v += N;
    while (v > N) v -= N;
    return v;
}

int main()
{
    ios::sync_with_stdio(false);
    cin.tie(NULL);

    cin >> N >> M;
    for (int i = 1; i <= N; i++)
        for (int j = 1; j <= N; j++)
            cin >> MAP[i][j];

    Cloud[N][1] = Cloud[N][2] = Cloud[N - 1][1] = Cloud[N - 1][2] = true;

    for (int t = 0; t < M; t++)
    {
        int d, s;
        cin >> d >> s;

        memset(Next, false, sizeof(Next));
        for (int i = 1; i <= N; i++)
        {
            for (int j = 1; j <= N; j++)
            {
                if (Cloud[i][j]) Next[Wrap(i + dx[d] * s)][Wrap(j + dy[d] * s)] = true;
            }
        }

        for (int i = 1; i <= N; i++)
        {
            for (int j = 1; j <= N; j++)
            {
                if (Next[i][j]) MAP[i][j]++;
            }
        }
        //@ rain MAP[r_ + 1][c_ + 1]

        // 테두리는 항상 0이라 범위 체크 필요 없음
        for (int i = 1; i <= N; i++)
        {
            for (int j = 1; j <= N; j++)
            {
                if (!Next[i][j]) continue;
                if (MAP[i - 1][j - 1] > 0) MAP[i][j]++;
                if (MAP[i - 1][j + 1] > 0) MAP[i][j]++;
                if (MAP[i + 1][j - 1] > 0) MAP[i][j]++;
                if (MAP[i + 1][j + 1] > 0) MAP[i][j]++;
            }
        }
        //@ copy MAP[r_ + 1][c_ + 1]

        for (int i = 1; i <= N; i++)
        {
            for (int j = 1; j <= N; j++)
            {
                if (MAP[i][j] >= 2 && !Next[i][j])
                {
                    Cloud[i][j] = true;
                    MAP[i][j] -= 2;
                }
                else Cloud[i][j] = false;
            }
        }
        //@ form MAP[r_ + 1][c_ + 1]
    }

    int Answer = 0;
    for (int i = 1; i <= N; i++)
        for (int j = 1; j <= N; j++)
            Answer += MAP[i][j];
    cout << Answer << "\n";
    return 0;
}

#include <iostream>
#include <vector>
#define MAX 51
using namespace std;

struct FireBall
{
    int Mass;
    int Speed;
    int Dir;
};

int N, M, K;
vector<FireBall> Field[MAX][MAX];

int dx[] = { -1, -1, 0, 1, 1, 1, 0, -1 };
int dy[] = { 0, 1, 1, 1, 0, -1, -1, -1 };

void Input()
{
    cin >> N >> M >> K;
    for (int i = 0; i < M; i++)
    {
        int r, c, m, s, d;
        cin >> r >> c >> m >> s >> d;
        Field[r - 1][c - 1].push_back({ m, s, d });
    }
}

void Move_All()
{
    vector<FireBall> Next[MAX][MAX];
    for (int x = 0; x < N; x++)
    {
        for (int y = 0; y < N; y++)
        {
            for (int k = 0; k < (int)Field[x][y].size(); k++)
            {
                FireBall Cur = Field[x][y][k];
                int Dist = Cur.Speed % N;
                int nx = (x + dx[Cur.Dir] * Dist + N) % N;
                int ny = (y + dy[Cur.Dir] * Dist + N) % N;
                Next[nx][ny].push_back(Cur);
            }
        }
    }
    for (int x = 0; x < N; x++)
    {
        for (int y = 0; y < N; y++)
        {
            Field[x][y] = Next[x][y];
        }
    }
}

void Divide(int x, int y)
{
    int Cnt = Field[x][y].size();
    int Mass_Sum = 0;
    int Speed_Sum = 0;
    bool Odd = false;
    bool Even = false;
    for (int k = 0; k < Cnt; k++)
    {
        Mass_Sum += Field[x][y][k].Mass;
        Speed_Sum += Field[x][y][k].Speed;
        if (Field[x][y][k].Dir % 2 == 0) Even = true;
        else Odd = true;
    }
    Field[x][y].clear();

    int New_Mass = Mass_Sum / 5;
    int New_Speed = Speed_Sum / Cnt;
    if (New_Mass == 0) return; // 소멸

    int Start = 0;
    if (Odd && Even) Start = 1;
    for (int d = Start; d < 8; d += 2)
    {
        Field[x][y].push_back({ New_Mass, New_Speed, d });
    }
}

void Solution()
{
    for (int Turn = 0; Turn < K; Turn++)
    {
        Move_All();
        //@ move [&]{ int t_ = 0; for (auto& f_ : Field[r_][c_]) t_ += f_.Mass; return t_; }()
        for (int x = 0; x < N; x++)
        {
            for (int y = 0; y < N; y++)
            {
                if (Field[x][y].size() >= 2) Divide(x, y);
            }
        }
        //@ merge [&]{ int t_ = 0; for (auto& f_ : Field[r_][c_]) t_ += f_.Mass; return t_; }()
    }

    int Answer = 0;
    for (int x = 0; x < N; x++)
    {
        for (int y = 0; y < N; y++)
        {
            for (FireBall& F : Field[x][y]) Answer += F.Mass;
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

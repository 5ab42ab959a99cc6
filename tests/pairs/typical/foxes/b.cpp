#include <iostream>
using namespace std;

struct Cell {
    int berry;
    int fox;
};

Cell Map[21][21];
int fr[11], fc[11], fd[11], score[11];
int dr[4] = { -1, 0, 1, 0 };
int dc[4] = { 0, 1, 0, -1 };

int main()
{
    int N, M, K;
    cin >> N >> M >> K;
    for (int r = 1; r <= N; r++)
        for (int c = 1; c <= N; c++)
            cin >> Map[r][c].berry;
    for (int i = 1; i <= M; i++) {
        cin >> fr[i] >> fc[i] >> fd[i];
        Map[fr[i]][fc[i]].fox = i;
    }
    for (int turn = 1; turn <= K; turn++) {
        for (int i = 1; i <= M; i++) {
            int best = -1, dir = -1;
            for (int k = 0; k < 4; k++) {
                int d = (fd[i] + k) % 4;
                int nr = fr[i] + dr[d];
                int nc = fc[i] + dc[d];
                if (nr < 1 || nc < 1 || nr > N || nc > N || Map[nr][nc].fox) continue;
                if (Map[nr][nc].berry > best) {
                    best = Map[nr][nc].berry;
                    dir = d;
                }
            }
            if (dir == -1) continue;
            Map[fr[i]][fc[i]].berry += best / 2;
            Map[fr[i]][fc[i]].fox = 0;
            fr[i] += dr[dir];
            fc[i] += dc[dir];
            fd[i] = dir;
            Map[fr[i]][fc[i]] = { 0, i };
            score[i] += (best + 1) / 2;
        }
        if (turn % 3 != 0) {
            //@ turn Map[r_ + 1][c_ + 1].berry
            continue;
        }
        for (int r = 1; r <= N; r++)
            for (int c = 1; c <= N; c++)
                if (Map[r][c].fox == 0) Map[r][c].berry++;
        //@ turn Map[r_ + 1][c_ + 1].berry
    }
    for (int i = 1; i <= M; i++)
        cout << score[i] << " ";
    return 0;
}

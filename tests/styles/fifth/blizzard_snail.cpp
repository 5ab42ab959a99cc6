#include <cstdio>
#include <queue>
using namespace std;

struct Pos { int r, c; };
int n, m, total, score;
int board[51][51];
Pos path[2500];

// (1,1)에서 안쪽으로 달팽이
void makePath() {
    int dr[4] = {0, 1, 0, -1}, dc[4] = {1, 0, -1, 0};
    bool used[51][51] = {};
    int r = 1, c = 1, d = 0;
    for (int i = total; i >= 1; i--) {
        path[i] = {r, c};
        used[r][c] = true;
        int nr = r + dr[d], nc = c + dc[d];
        if (nr < 1 || nr > n || nc < 1 || nc > n || used[nr][nc]) d = (d + 1) % 4;
        r += dr[d];
        c += dc[d];
    }
}

int& at(int i) { return board[path[i].r][path[i].c]; }

void magic(int d, int s) {
    int r = (n + 1) / 2, c = (n + 1) / 2;
    while (s--) {
        if (d == 1) r--;
        else if (d == 2) r++;
        else if (d == 3) c--;
        else c++;
        board[r][c] = 0;
    }
}

void refill(queue<int>& q) {
    for (int i = 1; i <= total; i++) {
        if (q.empty()) at(i) = 0;
        else {
            at(i) = q.front();
            q.pop();
        }
    }
}

void moveBall() {
    queue<int> q;
    for (int i = 1; i <= total; i++)
        if (at(i)) q.push(at(i));
    refill(q);
}

bool boom() {
    bool ret = false;
    int cnt = 1;
    for (int i = 1; i <= total && at(i); i++) {
        if (i < total && at(i) == at(i + 1)) {
            cnt++;
            continue;
        }
        if (cnt >= 4) {
            score += cnt * at(i);
            for (int k = 0; k < cnt; k++) at(i - k) = 0;
            ret = true;
        }
        cnt = 1;
    }
    return ret;
}

void grouping() {
    queue<int> q;
    int cnt = 1;
    for (int i = 1; i <= total && at(i); i++) {
        if (i < total && at(i) == at(i + 1)) cnt++;
        else {
            q.push(cnt);
            q.push(at(i));
            cnt = 1;
        }
    }
    refill(q);
}

int main() {
    scanf("%d %d", &n, &m);
    total = n * n - 1;
    for (int i = 1; i <= n; i++)
        for (int j = 1; j <= n; j++)
            scanf("%d", &board[i][j]);
    makePath();
    for (int t = 0; t < m; t++) {
        int d, s;
        scanf("%d %d", &d, &s);
        magic(d, s);
        //@ shatter board[r_ + 1][c_ + 1]
        do {
            moveBall();
        } while (boom());
        //@ explode board[r_ + 1][c_ + 1]
        grouping();
        //@ transform board[r_ + 1][c_ + 1]
    }
    printf("%d\n", score);
    return 0;
}

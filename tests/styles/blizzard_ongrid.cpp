#include <iostream>
#include <queue>
#include <vector>
using namespace std;
#define AT(i) arr[path[i].first][path[i].second]

int N, M, total;
int arr[51][51];
int bombCnt[4];
vector<pair<int, int>> path;
int dr[5] = {0, -1, 1, 0, 0};
int dc[5] = {0, 0, 0, -1, 1};
int nextDir[5] = {0, 3, 4, 2, 1};

void makePath() {
    int r = (N + 1) / 2;
    int c = (N + 1) / 2;
    int dir = 3;
    for (int len = 1; len <= N; len++) {
        for (int t = 0; t < 2; t++) {
            for (int k = 0; k < len; k++) {
                r += dr[dir];
                c += dc[dir];
                if (c == 0) return;
                path.push_back(make_pair(r, c));
            }
            dir = nextDir[dir];
        }
    }
}

void fillFrom(queue<int>& q) {
    for (int i = 0; i < total; i++) {
        if (q.empty()) {
            AT(i) = 0;
        } else {
            AT(i) = q.front();
            q.pop();
        }
    }
}

void moveBeads() {
    queue<int> q;
    for (int i = 0; i < total; i++) {
        if (AT(i) > 0) q.push(AT(i));
    }
    fillFrom(q);
}

bool explode() {
    bool found = false;
    int start = 0;
    for (int i = 1; i <= total; i++) {
        if (i < total && AT(i) == AT(start)) continue;
        if (AT(start) != 0 && i - start >= 4) {
            bombCnt[AT(start)] += i - start;
            for (int j = start; j < i; j++) AT(j) = 0;
            found = true;
        }
        start = i;
    }
    return found;
}

void makeGroup() {
    queue<int> q;
    int cnt = 0;
    for (int i = 0; i < total && AT(i) != 0; i++) {
        cnt++;
        if (i == total - 1 || AT(i + 1) != AT(i)) {
            q.push(cnt);
            q.push(AT(i));
            cnt = 0;
        }
    }
    fillFrom(q);
}

int main() {
    cin >> N >> M;
    for (int i = 1; i <= N; i++) {
        for (int j = 1; j <= N; j++) {
            cin >> arr[i][j];
        }
    }
    makePath();
    total = N * N - 1;
    int mid = (N + 1) / 2;
    while (M--) {
        int d, s;
        cin >> d >> s;
        for (int k = 1; k <= s; k++) {
            arr[mid + dr[d] * k][mid + dc[d] * k] = 0;
        }
        //@ shatter arr[r_ + 1][c_ + 1]
        moveBeads();
        while (explode()) {
            moveBeads();
        }
        //@ explode arr[r_ + 1][c_ + 1]
        makeGroup();
        //@ transform arr[r_ + 1][c_ + 1]
    }
    cout << bombCnt[1] + bombCnt[2] * 2 + bombCnt[3] * 3 << "\n";
    return 0;
}

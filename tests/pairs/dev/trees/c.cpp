#include <iostream>
#include <cstring>
#define MAX 22
#define WALL -1
using namespace std;
typedef long long ll;

int n, m, k, c;
ll tree[MAX][MAX];
ll add_tree[MAX][MAX];
int herb[MAX][MAX];
ll answer;

int dy[8] = {-1, 1, 0, 0, -1, -1, 1, 1};
int dx[8] = {0, 0, -1, 1, -1, 1, -1, 1};

void Input() {
    cin >> n >> m >> k >> c;
    for (int y = 0; y <= n + 1; y++) {
        for (int x = 0; x <= n + 1; x++) {
            tree[y][x] = WALL;
        }
    }
    for (int y = 1; y <= n; y++) {
        for (int x = 1; x <= n; x++) {
            cin >> tree[y][x];
        }
    }
}

void Grow() {
    for (int y = 1; y <= n; y++) {
        for (int x = 1; x <= n; x++) {
            if (tree[y][x] <= 0)
                continue;
            for (int d = 0; d < 4; d++) {
                if (tree[y + dy[d]][x + dx[d]] > 0)
                    tree[y][x]++;
            }
        }
    }
}

bool CanBreed(int y, int x, int year) {
    return tree[y][x] == 0 && herb[y][x] < year;
}

void Breed(int year) {
    memset(add_tree, 0, sizeof(add_tree));
    for (int y = 1; y <= n; y++) {
        for (int x = 1; x <= n; x++) {
            if (tree[y][x] <= 0)
                continue;
            int cnt = 0;
            for (int d = 0; d < 4; d++) {
                if (CanBreed(y + dy[d], x + dx[d], year))
                    cnt++;
            }
            for (int d = 0; d < 4; d++) {
                if (CanBreed(y + dy[d], x + dx[d], year))
                    add_tree[y + dy[d]][x + dx[d]] += tree[y][x] / cnt;
            }
        }
    }
    for (int y = 1; y <= n; y++) {
        for (int x = 1; x <= n; x++) {
            tree[y][x] += add_tree[y][x];
        }
    }
}

ll CountKill(int y, int x) {
    ll sum = tree[y][x];
    for (int d = 4; d < 8; d++) {
        for (int i = 1; i <= k; i++) {
            int ny = y + dy[d] * i;
            int nx = x + dx[d] * i;
            if (tree[ny][nx] <= 0)
                break;
            sum += tree[ny][nx];
        }
    }
    return sum;
}

void Spray(int y, int x, int year) {
    tree[y][x] = 0;
    herb[y][x] = year + c;
    for (int d = 4; d < 8; d++) {
        for (int i = 1; i <= k; i++) {
            int ny = y + dy[d] * i;
            int nx = x + dx[d] * i;
            herb[ny][nx] = year + c;
            if (tree[ny][nx] <= 0)
                break;
            tree[ny][nx] = 0;
        }
    }
}

void Solve() {
    for (int year = 1; year <= m; year++) {
        Grow();
        Breed(year);

        ll best = 0;
        int by = 0;
        int bx = 0;
        for (int y = 1; y <= n; y++) {
            for (int x = 1; x <= n; x++) {
                if (tree[y][x] <= 0)
                    continue;
                ll killed = CountKill(y, x);
                if (killed > best) {
                    best = killed;
                    by = y;
                    bx = x;
                }
            }
        }
        if (best > 0) {
            answer += best;
            Spray(by, bx, year);
        }
        //@ turn tree[r_ + 1][c_ + 1]
    }
    cout << answer << "\n";
}

int main() {
    ios::sync_with_stdio(false);
    cin.tie(NULL);
    Input();
    Solve();
    return 0;
}

#include <cstdio>
#include <vector>
using namespace std;
typedef vector<vector<int>> Mat;

const int dr[] = {0, 1, 0, -1};
const int dc[] = {-1, 0, 1, 0};

Mat rotateLeft(const Mat& m) {
    Mat ret(5, vector<int>(5));
    for (int i = 0; i < 5; ++i)
        for (int j = 0; j < 5; ++j)
            ret[4 - j][i] = m[i][j];
    return ret;
}

int main() {
    int n;
    scanf("%d", &n);
    // 바깥으로 2칸씩 패딩
    Mat board(n + 4, vector<int>(n + 4, 0));
    vector<vector<bool>> visited(n + 4, vector<bool>(n + 4, false));
    long long before = 0;
    for (int i = 2; i < n + 2; ++i) {
        for (int j = 2; j < n + 2; ++j) {
            scanf("%d", &board[i][j]);
            before += board[i][j];
        }
    }

    vector<Mat> wind(4);
    wind[0] = {{0, 0, 2, 0, 0}, {0, 10, 7, 1, 0}, {5, 0, 0, 0, 0}, {0, 10, 7, 1, 0}, {0, 0, 2, 0, 0}};
    for (int i = 1; i < 4; ++i) wind[i] = rotateLeft(wind[i - 1]);

    int r = n / 2 + 2, c = n / 2 + 2, dir = 3;
    while (!(r == 2 && c == 2)) {
        visited[r][c] = true;
        int nd = (dir + 1) % 4;
        if (!visited[r + dr[nd]][c + dc[nd]]) dir = nd;
        r += dr[dir];
        c += dc[dir];

        int sand = board[r][c], moved = 0;
        board[r][c] = 0;
        for (int i = 0; i < 5; ++i) {
            for (int j = 0; j < 5; ++j) {
                int amount = sand * wind[dir][i][j] / 100;
                board[r + i - 2][c + j - 2] += amount;
                moved += amount;
            }
        }
        board[r + dr[dir]][c + dc[dir]] += sand - moved;
        //@ step board[r_ + 2][c_ + 2]
    }

    long long after = 0;
    for (int i = 2; i < n + 2; ++i)
        for (int j = 2; j < n + 2; ++j)
            after += board[i][j];
    printf("%lld\n", before - after);
    return 0;
}

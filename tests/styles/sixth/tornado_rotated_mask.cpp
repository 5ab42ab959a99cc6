#include <iostream>
#include <vector>
using namespace std;

typedef vector<vector<int>> Matrix;

// 좌, 하, 우, 상
const int dy[4] = { 0, 1, 0, -1 };
const int dx[4] = { -1, 0, 1, 0 };

// 비율표를 반시계로 90도 회전
Matrix rotateLeft(const Matrix& src) {
    Matrix dst(5, vector<int>(5));
    for (int i = 0; i < 5; i++) {
        for (int j = 0; j < 5; j++) {
            dst[4 - j][i] = src[i][j];
        }
    }
    return dst;
}

int blow(Matrix& sand, const Matrix& mask, int y, int x, int dir) {
    int n = sand.size();
    int origin = sand[y][x];
    int remain = origin;
    int lost = 0;
    sand[y][x] = 0;
    for (int i = 0; i < 5; i++) {
        for (int j = 0; j < 5; j++) {
            if (mask[i][j] == 0) continue;
            int ny = y + i - 2;
            int nx = x + j - 2;
            int part = origin * mask[i][j] / 100;
            remain -= part;
            if (ny < 0 || nx < 0 || ny >= n || nx >= n) lost += part;
            else sand[ny][nx] += part;
        }
    }
    // 알파
    int ay = y + dy[dir];
    int ax = x + dx[dir];
    if (ay < 0 || ax < 0 || ay >= n || ax >= n) lost += remain;
    else sand[ay][ax] += remain;
    return lost;
}

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);

    int n;
    cin >> n;
    Matrix sand(n, vector<int>(n));
    for (auto& row : sand) {
        for (auto& v : row) {
            cin >> v;
        }
    }

    Matrix mask = {
        { 0, 0, 2, 0, 0 },
        { 0, 10, 7, 1, 0 },
        { 5, 0, 0, 0, 0 },
        { 0, 10, 7, 1, 0 },
        { 0, 0, 2, 0, 0 }
    };
    vector<vector<bool>> visited(n, vector<bool>(n, false));
    int y = n / 2;
    int x = n / 2;
    int dir = 0;
    int answer = 0;
    while (y != 0 || x != 0) {
        visited[y][x] = true;
        y += dy[dir];
        x += dx[dir];
        answer += blow(sand, mask, y, x, dir);
        //@ step sand[r_][c_]
        int nd = (dir + 1) % 4;
        if (!visited[y + dy[nd]][x + dx[nd]]) {
            dir = nd;
            mask = rotateLeft(mask);
        }
    }
    cout << answer << '\n';
    return 0;
}

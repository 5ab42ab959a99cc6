// 파이어스톰(백준 20058). 행과 열은 0부터 센다.
#include <algorithm>
#include <cstdio>
#include <cstring>
#include <queue>

const int DR[4] = {-1, 1, 0, 0}, DC[4] = {0, 0, -1, 1};
struct Cell { int r, c; };
int n, ice[64][64], after[64][64];  // 각 단계는 `ice`에서 읽고 `after`에 쓴다
bool seen[64][64];

bool icy(int r, int c) { return 0 <= r && r < n && 0 <= c && c < n && ice[r][c] > 0; }

void turn(int size) {
    for (int top = 0; top < n; top += size)
        for (int left = 0; left < n; left += size)
            for (int r = 0; r < size; r++)
                for (int c = 0; c < size; c++)
                    after[top + c][left + size - 1 - r] = ice[top + r][left + c];
    memcpy(ice, after, sizeof ice);
}

void melt() {
    for (int r = 0; r < n; r++)
        for (int c = 0; c < n; c++) {
            int count = 0;
            for (int d = 0; d < 4; d++)
                if (icy(r + DR[d], c + DC[d])) count++;
            after[r][c] = ice[r][c];
            if (ice[r][c] > 0 && count < 3) after[r][c]--;
        }
    memcpy(ice, after, sizeof ice);
}

int lump_size(int row, int col) {
    seen[row][col] = true;
    std::queue<Cell> queue;
    queue.push({row, col});
    int size = 0;
    while (!queue.empty()) {
        Cell cell = queue.front();
        queue.pop();
        size++;
        for (int d = 0; d < 4; d++) {
            int r = cell.r + DR[d], c = cell.c + DC[d];
            if (icy(r, c) && !seen[r][c]) {
                seen[r][c] = true;  // 큐에서 꺼낼 때가 아니라 넣을 때 표시한다
                queue.push({r, c});
            }
        }
    }
    return size;
}

int main() {
    int exponent, q, level;
    scanf("%d %d", &exponent, &q);
    n = 1 << exponent;
    for (int r = 0; r < n; r++)
        for (int c = 0; c < n; c++) scanf("%d", &ice[r][c]);

    while (q--) {
        scanf("%d", &level);
        turn(1 << level);
        melt();
    }

    int total = 0, largest = 0;  // 얼음이 하나도 없을 수 있다
    for (int r = 0; r < n; r++)
        for (int c = 0; c < n; c++) {
            total += ice[r][c];
            if (icy(r, c) && !seen[r][c]) largest = std::max(largest, lump_size(r, c));
        }
    printf("%d\n%d\n", total, largest);
}

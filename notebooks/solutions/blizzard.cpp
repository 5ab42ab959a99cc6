// Blizzard (BOJ 21611). The marbles are one vector, in the spiral's order.
#include <algorithm>
#include <cstdio>
#include <vector>

const int DR[5] = {0, -1, 1, 0, 0};  // up, down, left, right; index 0 is unused
const int DC[5] = {0, 0, 0, -1, 1};
const int SPIRAL[4] = {3, 2, 4, 1};  // left, down, right, up
int grid[49][49], index_of[49][49], score;
std::vector<int> line;

int count() { return line.size(); }

void close_up() { line.erase(std::remove(line.begin(), line.end(), 0), line.end()); }

int end_of_run(int start) {  // the end of the line ends a run too
    int end = start;
    while (end < count() && line[end] == line[start]) end++;
    return end;
}

bool explode() {  // one whole wave
    bool any = false;
    for (int start = 0, end; start < count(); start = end) {
        end = end_of_run(start);
        if (end - start >= 4) {
            score += (end - start) * line[start];
            std::fill(line.begin() + start, line.begin() + end, 0);
            any = true;
        }
    }
    return any;
}

void transform(int room) {  // into a new vector
    std::vector<int> pairs;
    for (int start = 0, end; start < count(); start = end) {
        end = end_of_run(start);
        pairs.push_back(end - start);
        pairs.push_back(line[start]);
    }
    line = pairs;
    if (count() > room) line.resize(room);
}

int main() {
    int n, m, d, s;
    scanf("%d %d", &n, &m);
    for (int r = 0; r < n; r++)
        for (int c = 0; c < n; c++) scanf("%d", &grid[r][c]);

    int r = n / 2, c = n / 2;
    for (int leg = 0; leg < 2 * n - 1; leg++)  // walk the spiral once
        for (int step = 0; step < std::min(leg / 2 + 1, n - 1); step++) {
            r += DR[SPIRAL[leg % 4]];
            c += DC[SPIRAL[leg % 4]];
            index_of[r][c] = count();
            line.push_back(grid[r][c]);
        }

    while (m--) {
        scanf("%d %d", &d, &s);
        for (int k = 1; k <= s; k++) {  // 1. Shatter. The line may end before the cell.
            int i = index_of[n / 2 + DR[d] * k][n / 2 + DC[d] * k];
            if (i < count()) line[i] = 0;
        }
        close_up();  // 2.
        while (explode()) close_up();  // 3.
        transform(n * n - 1);  // 4.
    }
    printf("%d\n", score);
}

// 블리자드(백준 21611). 구슬은 나선 순서대로 vector 하나에 담는다.
#include <algorithm>
#include <cstdio>
#include <vector>

const int DR[5] = {0, -1, 1, 0, 0};  // 상, 하, 좌, 우. 인덱스 0은 쓰지 않는다
const int DC[5] = {0, 0, 0, -1, 1};
const int SPIRAL[4] = {3, 2, 4, 1};  // 좌, 하, 우, 상
int grid[49][49], index_of[49][49], score;
std::vector<int> line;

int count() { return line.size(); }

void close_up() { line.erase(std::remove(line.begin(), line.end(), 0), line.end()); }

int end_of_run(int start) {  // 마지막 그룹도 빠뜨리지 않는다
    int end = start;
    while (end < count() && line[end] == line[start]) end++;
    return end;
}

bool explode() {  // 4개 이상인 그룹을 한꺼번에 폭발시킨다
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

void transform(int room) {  // 새 vector에 쓴다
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
    for (int leg = 0; leg < 2 * n - 1; leg++)  // 나선을 한 번만 따라간다
        for (int step = 0; step < std::min(leg / 2 + 1, n - 1); step++) {
            r += DR[SPIRAL[leg % 4]];
            c += DC[SPIRAL[leg % 4]];
            index_of[r][c] = count();
            line.push_back(grid[r][c]);
        }

    while (m--) {
        scanf("%d %d", &d, &s);
        for (int k = 1; k <= s; k++) {  // 1. 파괴. 그 칸까지 구슬이 없을 수도 있다.
            int i = index_of[n / 2 + DR[d] * k][n / 2 + DC[d] * k];
            if (i < count()) line[i] = 0;
        }
        close_up();  // 2.
        while (explode()) close_up();  // 3.
        transform(n * n - 1);  // 4.
    }
    printf("%d\n", score);
}

// Rain (BOJ 21610) in Samsung's format: T test cases, and "#1 answer" for each.
#include <cstdio>
#include <vector>

const int DR[9] = {0, 0, -1, -1, -1, 0, 1, 1, 1};  // index 0 is unused
const int DC[9] = {0, -1, -1, 0, 1, 1, 1, 0, -1};
struct Cell { int r, c; };
int water[50][50];
std::vector<Cell> clouds;

int solve() {
    int n, m, d, s;
    scanf("%d %d", &n, &m);
    for (int r = 0; r < n; r++)
        for (int c = 0; c < n; c++) scanf("%d", &water[r][c]);
    for (int r = n - 2; r < n; r++)
        for (int c = 0; c < 2; c++) clouds.push_back({r, c});

    while (m--) {
        scanf("%d %d", &d, &s);
        bool rained[50][50] = {};  // fresh flags for every move
        for (Cell& cloud : clouds) {  // 1. Move, and 2. rain. The first % can be negative.
            cloud.r = ((cloud.r + DR[d] * s) % n + n) % n;
            cloud.c = ((cloud.c + DC[d] * s) % n + n) % n;
            water[cloud.r][cloud.c]++;
            rained[cloud.r][cloud.c] = true;
        }
        for (Cell cloud : clouds)  // 4. Copy. The even directions are the diagonals.
            for (int k = 2; k <= 8; k += 2) {
                int r = cloud.r + DR[k], c = cloud.c + DC[k];
                if (0 <= r && r < n && 0 <= c && c < n && water[r][c] > 0)
                    water[cloud.r][cloud.c]++;
            }
        clouds.clear();  // 3. The clouds vanish. The flags remember where they were.
        for (int r = 0; r < n; r++)  // 5. New clouds.
            for (int c = 0; c < n; c++)
                if (water[r][c] >= 2 && !rained[r][c]) {
                    water[r][c] -= 2;
                    clouds.push_back({r, c});
                }
    }

    int total = 0;
    for (int r = 0; r < n; r++)
        for (int c = 0; c < n; c++) total += water[r][c];
    return total;
}

int main() {
    int cases;
    scanf("%d", &cases);
    for (int t = 1; t <= cases; t++) {
        clouds.clear();  // Reset: a global still holds what the last case left in it.
        printf("#%d %d\n", t, solve());
    }
}

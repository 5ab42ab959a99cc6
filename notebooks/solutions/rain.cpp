// Rain (BOJ 21610). Rows and columns count from 0.
#include <cstdio>
#include <vector>

const int DR[9] = {0, 0, -1, -1, -1, 0, 1, 1, 1};  // index 0 is unused
const int DC[9] = {0, -1, -1, 0, 1, 1, 1, 0, -1};
struct Cell { int r, c; };
int water[50][50];

int main() {
    int n, m, d, s;
    scanf("%d %d", &n, &m);
    for (int r = 0; r < n; r++)
        for (int c = 0; c < n; c++) scanf("%d", &water[r][c]);
    std::vector<Cell> clouds = {{n - 2, 0}, {n - 2, 1}, {n - 1, 0}, {n - 1, 1}};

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
    printf("%d\n", total);
}

// 비바라기(백준 21610). 행과 열은 0부터 센다.
#include <cstdio>
#include <vector>

const int DR[9] = {0, 0, -1, -1, -1, 0, 1, 1, 1};  // 인덱스 0은 쓰지 않는다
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
        bool rained[50][50] = {};  // 턴마다 방문 배열을 새로 만든다
        for (Cell& cloud : clouds) {  // 1. 이동, 2. 비. 첫 번째 %의 결과는 음수일 수 있다.
            cloud.r = ((cloud.r + DR[d] * s) % n + n) % n;
            cloud.c = ((cloud.c + DC[d] * s) % n + n) % n;
            water[cloud.r][cloud.c]++;
            rained[cloud.r][cloud.c] = true;
        }
        for (Cell cloud : clouds)  // 4. 물복사버그. 짝수 방향이 대각선이다.
            for (int k = 2; k <= 8; k += 2) {
                int r = cloud.r + DR[k], c = cloud.c + DC[k];
                if (0 <= r && r < n && 0 <= c && c < n && water[r][c] > 0)
                    water[cloud.r][cloud.c]++;
            }
        clouds.clear();  // 3. 구름이 사라진다. 있던 자리는 방문 배열에 남는다.
        for (int r = 0; r < n; r++)  // 5. 새 구름.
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

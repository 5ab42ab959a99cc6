// 삼성 형식의 비바라기(백준 21610): 테스트 케이스 T개, 각각 "#1 답" 형태로 출력.
#include <cstdio>
#include <vector>

const int DR[9] = {0, 0, -1, -1, -1, 0, 1, 1, 1};  // 인덱스 0은 쓰지 않는다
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
    return total;
}

int main() {
    int cases;
    scanf("%d", &cases);
    for (int t = 1; t <= cases; t++) {
        clouds.clear();  // 초기화: 전역 변수에는 이전 테스트 케이스의 값이 남아 있다.
        printf("#%d %d\n", t, solve());
    }
}

// 삼성 형식의 비바라기(백준 21610): 테스트 케이스 T개, 각각 "#1 답" 형태로 출력.
import java.util.*;

class Solution {
    static int[] DR = {0, 0, -1, -1, -1, 0, 1, 1, 1};  // 인덱스 0은 쓰지 않는다
    static int[] DC = {0, -1, -1, 0, 1, 1, 1, 0, -1};
    static List<int[]> clouds = new ArrayList<>();

    static int solve(Scanner in) {
        int n = in.nextInt(), m = in.nextInt();
        int[][] water = new int[n][n];
        for (int r = 0; r < n; r++)
            for (int c = 0; c < n; c++) water[r][c] = in.nextInt();
        for (int r = n - 2; r < n; r++)
            for (int c = 0; c < 2; c++) clouds.add(new int[] {r, c});

        while (m-- > 0) {
            int d = in.nextInt(), s = in.nextInt();
            boolean[][] rained = new boolean[n][n];  // 턴마다 방문 배열을 새로 만든다
            for (int[] cloud : clouds) {  // 1. 이동, 2. 비. floorMod는 음수가 되지 않는다.
                int r = cloud[0] = Math.floorMod(cloud[0] + DR[d] * s, n);
                int c = cloud[1] = Math.floorMod(cloud[1] + DC[d] * s, n);
                water[r][c]++;
                rained[r][c] = true;
            }
            for (int[] cloud : clouds)  // 4. 물복사버그. 짝수 방향이 대각선이다.
                for (int k = 2; k <= 8; k += 2) {
                    int r = cloud[0] + DR[k], c = cloud[1] + DC[k];
                    if (0 <= r && r < n && 0 <= c && c < n && water[r][c] > 0)
                        water[cloud[0]][cloud[1]]++;
                }
            clouds.clear();  // 3. 구름이 사라진다. 있던 자리는 방문 배열에 남는다.
            for (int r = 0; r < n; r++)  // 5. 새 구름.
                for (int c = 0; c < n; c++)
                    if (water[r][c] >= 2 && !rained[r][c]) {
                        water[r][c] -= 2;
                        clouds.add(new int[] {r, c});
                    }
        }

        int total = 0;
        for (int[] row : water)
            for (int amount : row) total += amount;
        return total;
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);  // 모든 테스트 케이스를 이것 하나로 읽는다
        int cases = in.nextInt();
        for (int t = 1; t <= cases; t++) {
            clouds.clear();  // 초기화: static 필드에는 이전 테스트 케이스의 값이 남아 있다.
            System.out.println("#" + t + " " + solve(in));
        }
    }
}

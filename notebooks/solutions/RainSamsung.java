// Rain (BOJ 21610) in Samsung's format: T test cases, and "#1 answer" for each.
import java.util.*;

class Solution {
    static int[] DR = {0, 0, -1, -1, -1, 0, 1, 1, 1};  // index 0 is unused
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
            boolean[][] rained = new boolean[n][n];  // fresh flags for every move
            for (int[] cloud : clouds) {  // 1. Move, and 2. rain. floorMod is never negative.
                int r = cloud[0] = Math.floorMod(cloud[0] + DR[d] * s, n);
                int c = cloud[1] = Math.floorMod(cloud[1] + DC[d] * s, n);
                water[r][c]++;
                rained[r][c] = true;
            }
            for (int[] cloud : clouds)  // 4. Copy. The even directions are the diagonals.
                for (int k = 2; k <= 8; k += 2) {
                    int r = cloud[0] + DR[k], c = cloud[1] + DC[k];
                    if (0 <= r && r < n && 0 <= c && c < n && water[r][c] > 0)
                        water[cloud[0]][cloud[1]]++;
                }
            clouds.clear();  // 3. The clouds vanish. The flags remember where they were.
            for (int r = 0; r < n; r++)  // 5. New clouds.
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
        Scanner in = new Scanner(System.in);  // one reader for all the cases
        int cases = in.nextInt();
        for (int t = 1; t <= cases; t++) {
            clouds.clear();  // Reset: a static field still holds what the last case left in it.
            System.out.println("#" + t + " " + solve(in));
        }
    }
}

// Static arrays of the largest size, and a scratch grid that is copied back.
import java.util.*;

public class FirestormLarge {
    static int[][] map = new int[64][64], temp = new int[64][64];
    static int[] dx = {1, -1, 0, 0}, dy = {0, 0, 1, -1};
    static int n;

    static boolean icy(int x, int y) {
        return x >= 0 && y >= 0 && x < n && y < n && map[x][y] > 0;
    }

    static void copyBack() {
        for (int i = 0; i < n; i++) System.arraycopy(temp[i], 0, map[i], 0, n);
    }

    static void rotate(int k) {
        for (int x = 0; x < n; x++)
            for (int y = 0; y < n; y++)
                temp[x / k * k + y % k][y / k * k + k - 1 - x % k] = map[x][y];
        copyBack();
    }

    static void melt() {
        for (int x = 0; x < n; x++) {
            for (int y = 0; y < n; y++) {
                int count = 0;
                for (int d = 0; d < 4; d++) if (icy(x + dx[d], y + dy[d])) count++;
                if (count < 3 && map[x][y] > 0) temp[x][y] -= 1;
            }
        }
        copyBack();
    }

    static int dfs(int x, int y) {
        if (!icy(x, y)) return 0;
        map[x][y] = 0;
        return 1 + dfs(x + 1, y) + dfs(x - 1, y) + dfs(x, y + 1) + dfs(x, y - 1);
    }

    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        n = 1 << sc.nextInt();
        int q = sc.nextInt();
        for (int i = 0; i < n; i++) for (int j = 0; j < n; j++) map[i][j] = sc.nextInt();
        while (q-- > 0) {
            rotate(1 << sc.nextInt());
            //@ turn map[r_][c_]
            melt();
            //@ melt map[r_][c_]
        }
        int sum = 0, best = 0;
        for (int i = 0; i < n; i++) for (int j = 0; j < n; j++) sum += map[i][j];
        for (int i = 0; i < n; i++) for (int j = 0; j < n; j++) best = Math.max(best, dfs(i, j));
        System.out.println(sum + "\n" + best);
    }
}

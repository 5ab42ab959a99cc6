// The grid is a field of an object, and the clouds wait in a queue.
import java.util.*;

public class RainObject {
    static final int[] DR = {0, -1, -1, -1, 0, 1, 1, 1}, DC = {-1, -1, 0, 1, 1, 1, 0, -1};
    int n;
    int[][] basket;
    Queue<int[]> clouds = new ArrayDeque<>();

    void move(int d, int s) {
        boolean[][] rained = new boolean[n][n];
        for (int[] cloud : clouds) {
            cloud[0] = Math.floorMod(cloud[0] + DR[d] * s, n);
            cloud[1] = Math.floorMod(cloud[1] + DC[d] * s, n);
            basket[cloud[0]][cloud[1]] += 1;
            rained[cloud[0]][cloud[1]] = true;
        }
        while (!clouds.isEmpty()) {
            int[] cloud = clouds.poll();
            for (int k = 1; k < 8; k += 2) {
                int r = cloud[0] + DR[k], c = cloud[1] + DC[k];
                if (r < 0 || c < 0 || r >= n || c >= n) continue;
                if (basket[r][c] > 0) basket[cloud[0]][cloud[1]] += 1;
            }
        }
        for (int i = 0; i < n; i++)
            for (int j = 0; j < n; j++)
                if (!rained[i][j] && basket[i][j] >= 2) {
                    basket[i][j] -= 2;
                    clouds.add(new int[] {i, j});
                }
        //@ form basket[r_][c_]
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        RainObject sky = new RainObject();
        int size = sky.n = in.nextInt(), m = in.nextInt();
        sky.basket = new int[size][size];
        for (int[] row : sky.basket)
            for (int j = 0; j < size; j++) row[j] = in.nextInt();
        for (int i = size - 2; i < size; i++)
            for (int j = 0; j < 2; j++) sky.clouds.add(new int[] {i, j});
        for (int turn = 0; turn < m; turn++) sky.move(in.nextInt() - 1, in.nextInt());
        int total = 0;
        for (int[] row : sky.basket)
            for (int amount : row) total += amount;
        System.out.println(total);
    }
}

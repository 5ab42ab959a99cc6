// Firestorm (BOJ 20058). Rows and columns count from 0.
import java.util.*;

class Main {
    static int[] DR = {-1, 1, 0, 0}, DC = {0, 0, -1, 1};
    static int n;
    static int[][] ice;
    static boolean[][] seen;

    static boolean icy(int r, int c) {
        return 0 <= r && r < n && 0 <= c && c < n && ice[r][c] > 0;
    }

    static void turn(int size) {
        int[][] turned = new int[n][n];
        for (int top = 0; top < n; top += size)
            for (int left = 0; left < n; left += size)
                for (int r = 0; r < size; r++)
                    for (int c = 0; c < size; c++)
                        turned[top + c][left + size - 1 - r] = ice[top + r][left + c];
        ice = turned;
    }

    static void melt() {
        int[][] melted = new int[n][n];  // read from `ice`, and write to `melted`
        for (int r = 0; r < n; r++)
            for (int c = 0; c < n; c++) {
                int count = 0;
                for (int d = 0; d < 4; d++)
                    if (icy(r + DR[d], c + DC[d])) count++;
                melted[r][c] = ice[r][c];
                if (ice[r][c] > 0 && count < 3) melted[r][c]--;
            }
        ice = melted;
    }

    static int lumpSize(int row, int col) {
        seen[row][col] = true;
        Queue<int[]> queue = new ArrayDeque<>();
        queue.add(new int[] {row, col});
        int size = 0;
        while (!queue.isEmpty()) {
            int[] cell = queue.poll();
            size++;
            for (int d = 0; d < 4; d++) {
                int r = cell[0] + DR[d], c = cell[1] + DC[d];
                if (icy(r, c) && !seen[r][c]) {
                    seen[r][c] = true;  // as it joins the queue, not as it leaves
                    queue.add(new int[] {r, c});
                }
            }
        }
        return size;
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        n = 1 << in.nextInt();  // the input gives the exponent
        int q = in.nextInt();
        ice = new int[n][n];
        for (int r = 0; r < n; r++)
            for (int c = 0; c < n; c++) ice[r][c] = in.nextInt();

        while (q-- > 0) {
            turn(1 << in.nextInt());
            melt();
        }

        seen = new boolean[n][n];
        int total = 0, largest = 0;  // there may be no ice at all
        for (int r = 0; r < n; r++)
            for (int c = 0; c < n; c++) {
                total += ice[r][c];
                if (icy(r, c) && !seen[r][c]) largest = Math.max(largest, lumpSize(r, c));
            }
        System.out.println(total);
        System.out.println(largest);
    }
}

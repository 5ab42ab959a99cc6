// Blizzard (BOJ 21611). The marbles are line[0] to line[size - 1], in the spiral's order.
import java.util.*;

class Main {
    static int[] DR = {0, -1, 1, 0, 0};  // up, down, left, right; index 0 is unused
    static int[] DC = {0, 0, 0, -1, 1};
    static int[] SPIRAL = {3, 2, 4, 1};  // left, down, right, up
    static int[] line;
    static int size, score;

    static void closeUp() {
        int kept = 0;
        for (int i = 0; i < size; i++)
            if (line[i] != 0) line[kept++] = line[i];
        size = kept;
    }

    static int endOfRun(int start) {  // the end of the line ends a run too
        int end = start;
        while (end < size && line[end] == line[start]) end++;
        return end;
    }

    static boolean explode() {  // one whole wave
        boolean any = false;
        for (int start = 0, end; start < size; start = end) {
            end = endOfRun(start);
            if (end - start >= 4) {
                score += (end - start) * line[start];
                Arrays.fill(line, start, end, 0);
                any = true;
            }
        }
        return any;
    }

    static void transform() {  // into a new array, for as long as there is room
        int[] pairs = new int[line.length];
        int count = 0;
        for (int start = 0, end; start < size && count < pairs.length; start = end) {
            end = endOfRun(start);
            pairs[count++] = end - start;
            pairs[count++] = line[start];
        }
        line = pairs;
        size = count;
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int n = in.nextInt(), m = in.nextInt();
        int[][] grid = new int[n][n], index = new int[n][n];
        for (int r = 0; r < n; r++)
            for (int c = 0; c < n; c++) grid[r][c] = in.nextInt();

        line = new int[n * n - 1];
        int r = n / 2, c = n / 2;
        for (int leg = 0; leg < 2 * n - 1; leg++)  // walk the spiral once
            for (int step = 0; step < Math.min(leg / 2 + 1, n - 1); step++) {
                r += DR[SPIRAL[leg % 4]];
                c += DC[SPIRAL[leg % 4]];
                index[r][c] = size;
                line[size++] = grid[r][c];
            }

        while (m-- > 0) {
            int d = in.nextInt(), s = in.nextInt();
            for (int k = 1; k <= s; k++)  // 1. Shatter. A 0 beyond size does no harm.
                line[index[n / 2 + DR[d] * k][n / 2 + DC[d] * k]] = 0;
            closeUp();  // 2.
            while (explode()) closeUp();  // 3.
            transform();  // 4.
        }
        System.out.println(score);
    }
}

// Tornado (BOJ 20057). One flat array with a border of 2: no offset tables, no bounds check.
import java.io.*;
import java.util.*;

class Main {
    // Each share: cells ahead, cells to the side, percent.
    static int[][] MASK = {{2, 0, 5}, {1, 1, 10}, {1, -1, 10}, {0, 1, 7}, {0, -1, 7},
                           {0, 2, 2}, {0, -2, 2}, {-1, 1, 1}, {-1, -1, 1}};

    public static void main(String[] args) throws IOException {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        int n = Integer.parseInt(in.readLine().trim()), lost = 0;
        int w = n + 4;  // cell (r, c) of the bordered grid is grid[r * w + c]
        int[] grid = new int[w * w];
        for (int r = 2; r < n + 2; r++) {
            StringTokenizer row = new StringTokenizer(in.readLine());
            for (int c = 2; c < n + 2; c++) {
                grid[r * w + c] = Integer.parseInt(row.nextToken());
                lost += grid[r * w + c];
            }
        }

        int[] steps = {-1, w, 1, -w};  // west, south, east, north
        int y = w * w / 2;  // the centre
        for (int leg = 0; leg < 2 * n - 1; leg++) {
            int ahead = steps[leg % 4], side = steps[(leg + 1) % 4];
            for (int step = 0; step < Math.min(leg / 2 + 1, n - 1); step++) {
                y += ahead;
                int sand = grid[y], alpha = sand;
                grid[y] = 0;
                for (int[] m : MASK) {
                    int share = sand * m[2] / 100;
                    grid[y + m[0] * ahead + m[1] * side] += share;
                    alpha -= share;
                }
                grid[y + ahead] += alpha;
            }
        }

        for (int r = 2; r < n + 2; r++)  // all the sand, less what is still on the grid
            for (int c = 2; c < n + 2; c++) lost -= grid[r * w + c];
        System.out.println(lost);
    }
}

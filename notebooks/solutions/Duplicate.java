// Duplicate (BOJ 23290). Rows and columns count from 0.
import java.util.*;

class Main {
    static int[] DR = {0, 0, -1, -1, -1, 0, 1, 1, 1};  // d from 1 to 8. Index 0 is unused
    static int[] DC = {0, -1, -1, 0, 1, 1, 1, 0, -1};
    static int[] STEPS = {3, 1, 7, 5};  // up, left, down, right: dictionary order
    static int[][] smell = new int[4][4], crowd;
    static int[] path = new int[3], best;
    static int sharkR, sharkC, most;

    static boolean inside(int r, int c) {
        return 0 <= r && r < 4 && 0 <= c && c < 4;
    }

    static int[] swim(int r, int c, int d) {
        for (int turn = 0; turn < 8; turn++) {
            int nr = r + DR[d], nc = c + DC[d];
            if (inside(nr, nc) && !(nr == sharkR && nc == sharkC) && smell[nr][nc] == 0)
                return new int[] {nr, nc, d};
            d = d == 1 ? 8 : d - 1;
        }
        return new int[] {r, c, d};  // stuck; eight turns have brought d back
    }

    static void search(int r, int c, int step, int meal) {
        if (step == 3) {
            if (meal > most) {  // not >=, so that the first of equals stays
                most = meal;
                best = path.clone();
            }
            return;
        }
        for (int d : STEPS) {
            int nr = r + DR[d], nc = c + DC[d];
            if (!inside(nr, nc)) continue;
            int here = crowd[nr][nc];
            crowd[nr][nc] = 0;  // a second visit finds nothing
            path[step] = d;
            search(nr, nc, step + 1, meal + here);
            crowd[nr][nc] = here;  // put them back for the next path
        }
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int m = in.nextInt(), s = in.nextInt();
        int[][][] fish = new int[4][4][9];  // how many have each row, column and direction
        while (m-- > 0) {
            int r = in.nextInt(), c = in.nextInt(), d = in.nextInt();
            fish[r - 1][c - 1][d]++;
        }
        sharkR = in.nextInt() - 1;
        sharkC = in.nextInt() - 1;

        while (s-- > 0) {
            int[][][] copies = fish;  // 1. The old array is never changed, so it is the copies.
            fish = new int[4][4][9];
            crowd = new int[4][4];
            for (int r = 0; r < 4; r++)  // 2. The fish move.
                for (int c = 0; c < 4; c++)
                    for (int d = 1; d <= 8; d++) {
                        int[] to = swim(r, c, d);
                        fish[to[0]][to[1]][to[2]] += copies[r][c][d];
                        crowd[to[0]][to[1]] += copies[r][c][d];
                    }
            most = -1;  // 3. The shark moves, even if it can eat nothing.
            search(sharkR, sharkC, 0, 0);
            for (int d : best) {
                sharkR += DR[d];
                sharkC += DC[d];
                if (crowd[sharkR][sharkC] > 0) smell[sharkR][sharkC] = 3;
                Arrays.fill(fish[sharkR][sharkC], 0);
            }
            for (int r = 0; r < 4; r++)  // 4. Every smell counts down, and 5. the copies appear.
                for (int c = 0; c < 4; c++) {
                    if (smell[r][c] > 0) smell[r][c]--;
                    for (int d = 1; d <= 8; d++) fish[r][c][d] += copies[r][c][d];
                }
        }

        int total = 0;
        for (int[][] row : fish)
            for (int[] cell : row)
                for (int count : cell) total += count;
        System.out.println(total);
    }
}

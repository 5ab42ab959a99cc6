import java.util.ArrayDeque;
import java.util.Queue;
import java.util.Scanner;

public class Main {
    static class Basket {
        final int row;
        final int col;
        int water;
        int rainedAt = -1;

        Basket(int row, int col, int water) {
            this.row = row;
            this.col = col;
            this.water = water;
        }
    }

    private static final int[][] DIR = {{0, 0}, {0, -1}, {-1, -1}, {-1, 0}, {-1, 1}, {0, 1}, {1, 1}, {1, 0}, {1, -1}};

    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        int n = sc.nextInt();
        int m = sc.nextInt();
        Basket[][] field = new Basket[n][n];
        for (int r = 0; r < n; r++) {
            for (int c = 0; c < n; c++) {
                field[r][c] = new Basket(r, c, sc.nextInt());
            }
        }
        Queue<Basket> clouds = new ArrayDeque<>();
        for (int i = 0; i < 4; i++) {
            clouds.offer(field[n - 1 - i / 2][i % 2]);
        }

        for (int turn = 0; turn < m; turn++) {
            int[] d = DIR[sc.nextInt()];
            int s = sc.nextInt();
            for (int left = clouds.size(); left > 0; left--) {
                Basket from = clouds.poll();
                Basket to = field[Math.floorMod(from.row + d[0] * s, n)][Math.floorMod(from.col + d[1] * s, n)];
                to.water++;
                to.rainedAt = turn;
                clouds.offer(to);
            }
            //@ rain field[r_][c_].water
            while (!clouds.isEmpty()) {
                Basket b = clouds.poll();
                for (int k = 2; k <= 8; k += 2) {
                    int nr = b.row + DIR[k][0];
                    int nc = b.col + DIR[k][1];
                    if (nr >= 0 && nr < n && nc >= 0 && nc < n && field[nr][nc].water > 0) {
                        b.water++;
                    }
                }
            }
            //@ copy field[r_][c_].water
            for (Basket[] line : field) {
                for (Basket b : line) {
                    if (b.rainedAt != turn && b.water >= 2) {
                        b.water -= 2;
                        clouds.offer(b);
                    }
                }
            }
            //@ form field[r_][c_].water
        }

        int total = 0;
        for (Basket[] line : field) {
            for (Basket b : line) {
                total += b.water;
            }
        }
        System.out.println(total);
    }
}

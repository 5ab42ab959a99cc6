// Static fields, counted from 1, with a method for a step.
import java.util.Scanner;

public class TornadoStatics {
    static int n, out;
    static int[][] map;
    static int[] dy = {0, 1, 0, -1}, dx = {-1, 0, 1, 0};
    static int[] ahead = {1, 1, 0, 0, 0, 0, -1, -1, 2};
    static int[] aside = {1, -1, 1, -1, 2, -2, 1, -1, 0};
    static int[] rate = {10, 10, 7, 7, 2, 2, 1, 1, 5};

    static void drop(int r, int c, int amount) {
        if (r < 1 || c < 1 || r > n || c > n) out += amount;
        else map[r][c] += amount;
    }

    static void step(int y, int x, int d) {
        int left = map[y][x];
        for (int k = 0; k < 9; k++) {
            int amount = map[y][x] * rate[k] / 100;
            left -= amount;
            drop(y + ahead[k] * dy[d] + aside[k] * dx[d], x + ahead[k] * dx[d] + aside[k] * dy[d], amount);
        }
        drop(y + dy[d], x + dx[d], left);
        map[y][x] = 0;
        //@ step map[r_ + 1][c_ + 1]
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        n = in.nextInt();
        map = new int[n + 1][n + 1];
        for (int i = 1; i <= n; i++)
            for (int j = 1; j <= n; j++) map[i][j] = in.nextInt();
        int y = n / 2 + 1, x = y, d = 0, length = 1, done = 0;
        while (y != 1 || x != 1) {
            y += dy[d];
            x += dx[d];
            step(y, x, d);
            done += 1;
            if (done == length) {
                done = 0;
                d = (d + 1) % 4;
                if (d % 2 == 0) length += 1;
            }
        }
        System.out.println(out);
    }
}

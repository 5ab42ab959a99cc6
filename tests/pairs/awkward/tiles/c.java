import java.util.Scanner;

public class Main {
    static int n, score;
    static int[][] exp = new int[22][22]; // exponents, -1 is the frame
    static int[] dx = {-1, 1, 0, 0};
    static int[] dy = {0, 0, -1, 1};

    static boolean push(int d) {
        boolean moved = false;
        boolean[][] merged = new boolean[22][22];
        for (int i = 1; i <= n; i++) {
            for (int j = 1; j <= n; j++) {
                int x = d == 1 ? n + 1 - i : i;
                int y = d == 3 ? n + 1 - j : j;
                int e = exp[x][y];
                if (e == 0) continue;
                exp[x][y] = 0;
                while (exp[x + dx[d]][y + dy[d]] == 0) {
                    x += dx[d];
                    y += dy[d];
                    moved = true;
                }
                int nx = x + dx[d], ny = y + dy[d];
                if (exp[nx][ny] == e && !merged[nx][ny]) {
                    exp[nx][ny]++;
                    score += 2 << e;
                    merged[nx][ny] = true;
                    moved = true;
                } else {
                    exp[x][y] = e;
                }
            }
        }
        return moved;
    }

    static void solve(Scanner sc, int t) {
        for (int tc = 1; tc <= t; tc++) {
            int d = "UDLR".indexOf(sc.next());
            int v = sc.nextInt();
            if (push(d)) {
                search:
                for (int i = 1; i <= n; i++) {
                    for (int j = 1; j <= n; j++) {
                        if (exp[i][j] == 0) {
                            exp[i][j] = v / 2;
                            break search;
                        }
                    }
                }
            }
            //@ turn (exp[r_ + 1][c_ + 1] == 0 ? 0 : 1 << exp[r_ + 1][c_ + 1])
        }
    }

    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        n = sc.nextInt();
        int t = sc.nextInt();
        for (int i = 0; i <= n + 1; i++) {
            for (int j = 0; j <= n + 1; j++) {
                if (i == 0 || j == 0 || i > n || j > n) exp[i][j] = -1;
                else for (int v = sc.nextInt(); v > 1; v /= 2) exp[i][j]++;
            }
        }
        solve(sc, t);
        int max = 0;
        for (int[] row : exp) {
            for (int e : row) max = Math.max(max, e);
        }
        System.out.println(score + " " + (1 << max));
    }
}

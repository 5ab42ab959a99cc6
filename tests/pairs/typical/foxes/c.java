import java.util.*;

public class Main {
    static int n, m, k;
    static int[][] berries;
    static boolean[][] blocked;
    static List<int[]> foxList = new ArrayList<>(); // x, y, 방향, 점수
    static int[] dx = {-1, 0, 1, 0};
    static int[] dy = {0, 1, 0, -1};

    static void input() {
        Scanner sc = new Scanner(System.in);
        n = sc.nextInt();
        m = sc.nextInt();
        k = sc.nextInt();
        berries = new int[n + 2][n + 2];
        blocked = new boolean[n + 2][n + 2];
        for (boolean[] row : blocked) Arrays.fill(row, true);
        for (int i = 1; i <= n; i++) {
            for (int j = 1; j <= n; j++) {
                berries[i][j] = sc.nextInt();
                blocked[i][j] = false;
            }
        }
        for (int i = 0; i < m; i++) {
            int[] f = {sc.nextInt(), sc.nextInt(), sc.nextInt(), 0};
            blocked[f[0]][f[1]] = true;
            foxList.add(f);
        }
    }

    static int choose(int x, int y, int d) {
        int max = -1;
        int res = -1;
        for (int i = 0; i < 4; i++) {
            if (!blocked[x + dx[d]][y + dy[d]] && berries[x + dx[d]][y + dy[d]] > max) {
                max = berries[x + dx[d]][y + dy[d]];
                res = d;
            }
            d = (d + 1) % 4;
        }
        return res;
    }

    static void moveFoxes() {
        for (int[] f : foxList) {
            int d = choose(f[0], f[1], f[2]);
            if (d < 0) continue;
            int nx = f[0] + dx[d];
            int ny = f[1] + dy[d];
            int drop = berries[nx][ny] / 2;
            f[3] += berries[nx][ny] - drop;
            berries[f[0]][f[1]] += drop;
            berries[nx][ny] = 0;
            blocked[f[0]][f[1]] = false;
            blocked[nx][ny] = true;
            f[0] = nx;
            f[1] = ny;
            f[2] = d;
        }
    }

    static void grow() {
        for (int i = 1; i <= n; i++) {
            for (int j = 1; j <= n; j++) {
                if (!blocked[i][j]) berries[i][j]++;
            }
        }
    }

    public static void main(String[] args) {
        input();
        int time = 0;
        while (time < k) {
            time++;
            moveFoxes();
            if (time % 3 == 0) grow();
            //@ turn berries[r_ + 1][c_ + 1]
        }
        StringBuilder sb = new StringBuilder();
        for (int[] f : foxList) sb.append(f[3]).append(" ");
        System.out.println(sb.toString().trim());
    }
}

import java.util.*;

public class Main {
    static class Point {
        int y, x, dist;

        Point(int y, int x, int dist) {
            this.y = y;
            this.x = x;
            this.dist = dist;
        }
    }

    static int n, strength = 3, count, answer;
    static int[][] clam;
    static boolean[][] reef;
    static Point otter;
    static final int[] DY = {-1, 1, 0, 0};
    static final int[] DX = {0, 0, -1, 1};

    static boolean isOut(int y, int x) {
        return y < 0 || x < 0 || y >= n || x >= n;
    }

    static Point search() {
        boolean[][] visited = new boolean[n][n];
        Deque<Point> dq = new ArrayDeque<>();
        dq.add(new Point(otter.y, otter.x, 0));
        visited[otter.y][otter.x] = true;
        Point best = null;
        while (!dq.isEmpty()) {
            Point p = dq.poll();
            if (best != null && p.dist > best.dist) break;
            if (clam[p.y][p.x] != 0 && clam[p.y][p.x] < strength) {
                if (best == null || p.y < best.y || (p.y == best.y && p.x < best.x)) best = p;
            }
            for (int d = 0; d < 4; d++) {
                int y = p.y + DY[d];
                int x = p.x + DX[d];
                if (isOut(y, x) || visited[y][x] || reef[y][x] || clam[y][x] > strength) continue;
                visited[y][x] = true;
                dq.add(new Point(y, x, p.dist + 1));
            }
        }
        return best;
    }

    static void eat() {
        answer += otter.dist;
        clam[otter.y][otter.x] = 0;
        count++;
        if (count == strength) {
            strength++;
            count = 0;
        }
        for (int d = 0; d < 4; d++) {
            int y = otter.y + DY[d];
            int x = otter.x + DX[d];
            if (!isOut(y, x) && clam[y][x] >= 2) clam[y][x]--;
        }
    }

    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        n = sc.nextInt();
        int k = sc.nextInt();
        clam = new int[n][n];
        reef = new boolean[n][n];
        for (int i = 0; i < n; i++) {
            for (int j = 0; j < n; j++) {
                int v = sc.nextInt();
                if (v == -1) reef[i][j] = true;
                else clam[i][j] = v;
            }
        }
        otter = new Point(sc.nextInt() - 1, sc.nextInt() - 1, 0);
        for (int turn = 0; turn < k; turn++) {
            Point target = search();
            if (target == null) break;
            otter = target;
            eat();
            //@ turn (reef[r_][c_] ? -1 : clam[r_][c_])
        }
        System.out.println(answer);
    }
}

// A list of objects, and a grid of queues that they pass through.
import java.util.*;

public class FireballQueues {
    static class Fire {
        int r, c, m, s, d;

        Fire(int r, int c, int m, int s, int d) {
            this.r = r; this.c = c; this.m = m; this.s = s; this.d = d;
        }
    }

    static int[] dr = {-1, -1, 0, 1, 1, 1, 0, -1}, dc = {0, 1, 1, 1, 0, -1, -1, -1};
    static int N;
    static List<Fire> fires = new LinkedList<>();
    static Queue<Fire>[][] map;

    static int massAt(int r, int c) {
        return fires.stream().filter(f -> f.r == r && f.c == c).mapToInt(f -> f.m).sum();
    }

    static void move() {
        for (Fire f : fires) {
            f.r = Math.floorMod(f.r + dr[f.d] * f.s, N);
            f.c = Math.floorMod(f.c + dc[f.d] * f.s, N);
            map[f.r][f.c].add(f);
        }
    }

    static void split(int r, int c) {
        int count = map[r][c].size(), m = 0, s = 0, odd = 0;
        while (!map[r][c].isEmpty()) {
            Fire f = map[r][c].poll();
            m += f.m;
            s += f.s;
            odd += f.d % 2;
            if (count == 1) fires.add(f);
        }
        if (count < 2 || m < 5) return;
        for (int d = odd == 0 || odd == count ? 0 : 1; d < 8; d += 2) {
            fires.add(new Fire(r, c, m / 5, s / count, d));
        }
    }

    @SuppressWarnings("unchecked")
    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        N = sc.nextInt();
        int M = sc.nextInt(), K = sc.nextInt();
        map = new Queue[N][N];
        for (int i = 0; i < N; i++) for (int j = 0; j < N; j++) map[i][j] = new ArrayDeque<>();
        for (int i = 0; i < M; i++) {
            fires.add(new Fire(sc.nextInt() - 1, sc.nextInt() - 1, sc.nextInt(), sc.nextInt(), sc.nextInt()));
        }
        for (int k = 0; k < K; k++) {
            move();
            //@ move massAt(r_, c_)
            fires.clear();
            for (int i = 0; i < N; i++) for (int j = 0; j < N; j++) split(i, j);
            //@ merge massAt(r_, c_)
        }
        int total = 0;
        for (int i = 0; i < N; i++) for (int j = 0; j < N; j++) total += massAt(i, j);
        System.out.println(total);
    }
}

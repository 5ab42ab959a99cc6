import java.util.*;

public class Main {
    static class Crab {
        int speed, dir, weight;

        Crab(int speed, int dir, int weight) {
            this.speed = speed;
            this.dir = dir;
            this.weight = weight;
        }
    }

    static int R, C;
    static Crab[][] map;
    static int[][] deltas = {{-1, 0}, {1, 0}, {0, 1}, {0, -1}};

    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        R = sc.nextInt();
        C = sc.nextInt();
        int M = sc.nextInt();
        int T = sc.nextInt();
        map = new Crab[R][C];
        for (int i = 0; i < M; i++) {
            int r = sc.nextInt() - 1;
            int c = sc.nextInt() - 1;
            map[r][c] = new Crab(sc.nextInt(), sc.nextInt() - 1, sc.nextInt());
        }
        int sum = 0;
        int col = 0;
        while (T-- > 0) {
            for (int r = 0; r < R; r++) {
                if (map[r][col] != null) {
                    sum += map[r][col].weight;
                    map[r][col] = null;
                    break;
                }
            }
            col = (col + 1) % C;
            map = move();
            //@ turn (map[r_][c_] == null ? 0 : map[r_][c_].weight)
        }
        System.out.println(sum);
    }

    static Crab[][] move() {
        Crab[][] next = new Crab[R][C];
        for (int i = 0; i < R; i++) {
            for (int j = 0; j < C; j++) {
                Crab cur = map[i][j];
                if (cur == null) continue;
                int r = i, c = j;
                int dist = cur.speed % (cur.dir < 2 ? 2 * (R - 1) : 2 * (C - 1));
                while (dist > 0) {
                    int nr = r + deltas[cur.dir][0];
                    int nc = c + deltas[cur.dir][1];
                    if (nr < 0 || nc < 0 || nr >= R || nc >= C) {
                        cur.dir ^= 1;
                        continue;
                    }
                    r = nr;
                    c = nc;
                    dist--;
                }
                if (next[r][c] == null || next[r][c].weight < cur.weight) next[r][c] = cur;
            }
        }
        return next;
    }
}

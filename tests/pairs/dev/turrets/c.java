import java.io.*;
import java.util.*;

public class Main {
    static class Turret implements Comparable<Turret> {
        int r, c, power, lastAttack;
        boolean involved;

        Turret(int r, int c, int power) {
            this.r = r;
            this.c = c;
            this.power = power;
        }

        void hit(int damage) {
            power = Math.max(0, power - damage);
            involved = true;
        }

        @Override
        public int compareTo(Turret o) {
            if (power != o.power) {
                return power - o.power;
            }
            if (lastAttack != o.lastAttack) {
                return o.lastAttack - lastAttack;
            }
            if (r + c != o.r + o.c) {
                return (o.r + o.c) - (r + c);
            }
            return o.c - c;
        }
    }

    static int N, M, K;
    static Turret[][] board;
    static final int[] dr = {0, 1, 0, -1, 1, 1, -1, -1};
    static final int[] dc = {1, 0, -1, 0, 1, -1, 1, -1};

    static boolean laser(Turret from, Turret to) {
        Turret[][] prev = new Turret[N][M];
        Queue<Turret> queue = new ArrayDeque<>();
        queue.add(from);
        prev[from.r][from.c] = from;

        while (!queue.isEmpty()) {
            Turret cur = queue.poll();
            for (int d = 0; d < 4; d++) {
                int nr = (cur.r + dr[d] + N) % N;
                int nc = (cur.c + dc[d] + M) % M;
                if (prev[nr][nc] == null && board[nr][nc].power > 0) {
                    prev[nr][nc] = cur;
                    queue.add(board[nr][nc]);
                }
            }
        }
        if (prev[to.r][to.c] == null) {
            return false;
        }

        Turret cur = prev[to.r][to.c];
        while (cur != from) {
            cur.hit(from.power / 2);
            cur = prev[cur.r][cur.c];
        }
        return true;
    }

    static void bomb(Turret from, Turret to) {
        for (int d = 0; d < 8; d++) {
            Turret next = board[(to.r + dr[d] + N) % N][(to.c + dc[d] + M) % M];
            if (next != from && next.power > 0) {
                next.hit(from.power / 2);
            }
        }
    }

    public static void main(String[] args) throws Exception {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        StringTokenizer st = new StringTokenizer(br.readLine());
        N = Integer.parseInt(st.nextToken());
        M = Integer.parseInt(st.nextToken());
        K = Integer.parseInt(st.nextToken());

        board = new Turret[N][M];
        List<Turret> alive = new ArrayList<>();
        for (int r = 0; r < N; r++) {
            st = new StringTokenizer(br.readLine());
            for (int c = 0; c < M; c++) {
                board[r][c] = new Turret(r, c, Integer.parseInt(st.nextToken()));
                if (board[r][c].power > 0) {
                    alive.add(board[r][c]);
                }
            }
        }

        for (int time = 1; time <= K; time++) {
            if (alive.size() <= 1) {
                break;
            }
            Collections.sort(alive);
            Turret attacker = alive.get(0);
            Turret target = alive.get(alive.size() - 1);
            attacker.power += N + M;
            attacker.lastAttack = time;
            attacker.involved = true;

            if (!laser(attacker, target)) {
                bomb(attacker, target);
            }
            target.hit(attacker.power);

            alive.removeIf(t -> t.power == 0);
            for (Turret t : alive) {
                if (!t.involved) {
                    t.power++;
                }
                t.involved = false;
            }
            //@ turn board[r_][c_].power
        }

        int max = 0;
        for (Turret t : alive) {
            max = Math.max(max, t.power);
        }
        System.out.println(max);
    }
}

import java.util.*;

public class Main {
    static class Knight {
        int r, c, h, w, hp, damage;
    }

    static final int TRAP = 1;
    static final int WALL = 2;
    static int H, W, N, Q;
    static int[][] map = new int[42][42];
    static int[][] knightMap = new int[42][42];
    static Knight[] knights = new Knight[31];
    static boolean[] moved;
    static int[] dr = {-1, 0, 1, 0};
    static int[] dc = {0, 1, 0, -1};

    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        H = sc.nextInt();
        W = sc.nextInt();
        N = sc.nextInt();
        Q = sc.nextInt();

        for (int[] row : map) {
            Arrays.fill(row, WALL);
        }
        for (int i = 1; i <= H; i++) {
            for (int j = 1; j <= W; j++) {
                map[i][j] = sc.nextInt();
            }
        }
        for (int i = 1; i <= N; i++) {
            Knight k = new Knight();
            k.r = sc.nextInt();
            k.c = sc.nextInt();
            k.h = sc.nextInt();
            k.w = sc.nextInt();
            k.hp = sc.nextInt();
            knights[i] = k;
            paint(k, i);
        }

        for (int q = 0; q < Q; q++) {
            int idx = sc.nextInt();
            int dir = sc.nextInt();
            if (knights[idx].hp <= 0) {
                //@ turn knightMap[r_ + 1][c_ + 1]
                continue;
            }
            moved = new boolean[N + 1];
            if (canPush(idx, dir)) {
                push(idx, dir);
            }
            //@ turn knightMap[r_ + 1][c_ + 1]
        }

        int result = 0;
        for (int i = 1; i <= N; i++) {
            if (knights[i].hp > 0) {
                result += knights[i].damage;
            }
        }
        System.out.println(result);
    }

    private static void paint(Knight k, int value) {
        for (int i = k.r; i < k.r + k.h; i++) {
            for (int j = k.c; j < k.c + k.w; j++) {
                knightMap[i][j] = value;
            }
        }
    }

    private static boolean canPush(int idx, int dir) {
        moved[idx] = true;
        Knight k = knights[idx];
        int nr = k.r + dr[dir];
        int nc = k.c + dc[dir];
        for (int i = nr; i < nr + k.h; i++) {
            for (int j = nc; j < nc + k.w; j++) {
                if (map[i][j] == WALL) {
                    return false;
                }
                int other = knightMap[i][j];
                if (other != 0 && !moved[other] && !canPush(other, dir)) {
                    return false;
                }
            }
        }
        return true;
    }

    private static int countTrap(Knight k) {
        int cnt = 0;
        for (int i = k.r; i < k.r + k.h; i++) {
            for (int j = k.c; j < k.c + k.w; j++) {
                if (map[i][j] == TRAP) {
                    cnt++;
                }
            }
        }
        return cnt;
    }

    private static void push(int start, int dir) {
        for (int i = 1; i <= N; i++) {
            if (moved[i]) {
                paint(knights[i], 0);
            }
        }
        for (int i = 1; i <= N; i++) {
            if (!moved[i]) {
                continue;
            }
            Knight k = knights[i];
            k.r += dr[dir];
            k.c += dc[dir];
            if (i != start) {
                int cnt = countTrap(k);
                k.hp -= cnt;
                k.damage += cnt;
            }
            if (k.hp > 0) {
                paint(k, i);
            }
        }
    }
}

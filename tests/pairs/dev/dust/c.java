import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.ArrayList;
import java.util.LinkedList;
import java.util.List;
import java.util.Queue;
import java.util.StringTokenizer;

public class Main {
    static class Dust {
        int x, y, amount;

        Dust(int x, int y, int amount) {
            this.x = x;
            this.y = y;
            this.amount = amount;
        }
    }

    static int R, C, T;
    static int[][] map;
    static List<Integer> cleaner = new ArrayList<>();
    static int[] dx = {-1, 1, 0, 0};
    static int[] dy = {0, 0, -1, 1};

    public static void main(String[] args) throws IOException {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        StringTokenizer st = new StringTokenizer(br.readLine());
        R = Integer.parseInt(st.nextToken());
        C = Integer.parseInt(st.nextToken());
        T = Integer.parseInt(st.nextToken());

        map = new int[R + 1][C + 1];
        for (int i = 1; i <= R; i++) {
            st = new StringTokenizer(br.readLine());
            for (int j = 1; j <= C; j++) {
                map[i][j] = Integer.parseInt(st.nextToken());
                if (map[i][j] == -1) {
                    cleaner.add(i);
                }
            }
        }

        while (T-- > 0) {
            spread();
            operate();
            //@ turn map[r_ + 1][c_ + 1]
        }

        int answer = 0;
        for (int i = 1; i <= R; i++) {
            for (int j = 1; j <= C; j++) {
                if (map[i][j] > 0) {
                    answer += map[i][j];
                }
            }
        }
        System.out.println(answer);
    }

    static void spread() {
        Queue<Dust> q = new LinkedList<>();
        for (int i = 1; i <= R; i++) {
            for (int j = 1; j <= C; j++) {
                if (map[i][j] >= 5) {
                    q.offer(new Dust(i, j, map[i][j]));
                }
            }
        }

        while (!q.isEmpty()) {
            Dust now = q.poll();
            int part = now.amount / 5;
            for (int d = 0; d < 4; d++) {
                int nx = now.x + dx[d];
                int ny = now.y + dy[d];
                if (nx < 1 || ny < 1 || nx > R || ny > C || map[nx][ny] == -1) {
                    continue;
                }
                map[nx][ny] += part;
                map[now.x][now.y] -= part;
            }
        }
    }

    static void operate() {
        int top = cleaner.get(0);
        for (int i = top - 1; i > 1; i--) {
            map[i][1] = map[i - 1][1];
        }
        for (int j = 1; j < C; j++) {
            map[1][j] = map[1][j + 1];
        }
        for (int i = 1; i < top; i++) {
            map[i][C] = map[i + 1][C];
        }
        for (int j = C; j > 2; j--) {
            map[top][j] = map[top][j - 1];
        }
        map[top][2] = 0;

        int down = cleaner.get(1);
        for (int i = down + 1; i < R; i++) {
            map[i][1] = map[i + 1][1];
        }
        for (int j = 1; j < C; j++) {
            map[R][j] = map[R][j + 1];
        }
        for (int i = R; i > down; i--) {
            map[i][C] = map[i - 1][C];
        }
        for (int j = C; j > 2; j--) {
            map[down][j] = map[down][j - 1];
        }
        map[down][2] = 0;
    }
}

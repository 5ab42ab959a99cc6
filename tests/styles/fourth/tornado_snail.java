import java.io.*;
import java.util.*;

public class Main {
    static int N;
    static int[][] map;
    // 좌 하 우 상
    static int[] dr = {0, 1, 0, -1};
    static int[] dc = {-1, 0, 1, 0};
    static int[][] sr = {
        {-1, 1, -2, -1, 1, 2, -1, 1, 0},
        {-1, -1, 0, 0, 0, 0, 1, 1, 2},
        {1, -1, 2, 1, -1, -2, 1, -1, 0},
        {1, 1, 0, 0, 0, 0, -1, -1, -2}};
    static int[][] sc = {
        {1, 1, 0, 0, 0, 0, -1, -1, -2},
        {-1, 1, -2, -1, 1, 2, -1, 1, 0},
        {-1, -1, 0, 0, 0, 0, 1, 1, 2},
        {1, -1, 2, 1, -1, -2, 1, -1, 0}};
    static int[] percent = {1, 1, 2, 7, 7, 2, 10, 10, 5};

    public static void main(String[] args) throws IOException {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        N = Integer.parseInt(br.readLine().trim());
        map = new int[N][N];
        for (int i = 0; i < N; i++) {
            StringTokenizer st = new StringTokenizer(br.readLine());
            for (int j = 0; j < N; j++) {
                map[i][j] = Integer.parseInt(st.nextToken());
            }
        }
        System.out.println(solve());
    }

    static int solve() {
        boolean[][] visited = new boolean[N][N];
        int r = N / 2, c = N / 2, d = 0;
        int out = 0;
        visited[r][c] = true;

        while (r != 0 || c != 0) {
            r += dr[d];
            c += dc[d];
            visited[r][c] = true;

            int sand = map[r][c];
            int remain = sand;
            map[r][c] = 0;
            for (int k = 0; k < 9; k++) {
                int nr = r + sr[d][k];
                int nc = c + sc[d][k];
                int amount = sand * percent[k] / 100;
                remain -= amount;
                if (isIn(nr, nc)) map[nr][nc] += amount;
                else out += amount;
            }
            // 알파 자리
            int ar = r + dr[d], ac = c + dc[d];
            if (isIn(ar, ac)) map[ar][ac] += remain;
            else out += remain;
            //@ step map[r_][c_]

            // 꺾을 수 있으면 꺾는다
            int nd = (d + 1) % 4;
            if (!visited[r + dr[nd]][c + dc[nd]]) d = nd;
        }
        return out;
    }

    static boolean isIn(int r, int c) {
        return r >= 0 && r < N && c >= 0 && c < N;
    }
}

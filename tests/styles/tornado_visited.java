import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.StringTokenizer;

class BOJ20057 {
    static int N;
    static int[][] map;
    static int[] dr = {0, 1, 0, -1};
    static int[] dc = {-1, 0, 1, 0};
    static int[] front = {-1, -1, 0, 0, 0, 0, 1, 1, 2};
    static int[] side = {1, -1, 1, -1, 2, -2, 1, -1, 0};
    static int[] ratio = {1, 1, 7, 7, 2, 2, 10, 10, 5};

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
        System.out.println(tornado(N / 2, N / 2));
    }

    static int tornado(int r, int c) {
        boolean[][] visited = new boolean[N][N];
        int out = 0;
        int dir = 3;
        while (r != 0 || c != 0) {
            visited[r][c] = true;
            int next = (dir + 1) % 4;
            if (!visited[r + dr[next]][c + dc[next]]) {
                dir = next;
            }
            r += dr[dir];
            c += dc[dir];
            out += blow(r, c, dir);
            //@ step map[r_][c_]
        }
        return out;
    }

    static int blow(int r, int c, int dir) {
        int turn = (dir + 1) % 4;
        int moved = 0;
        int out = 0;
        for (int i = 0; i < 9; i++) {
            int nr = r + dr[dir] * front[i] + dr[turn] * side[i];
            int nc = c + dc[dir] * front[i] + dc[turn] * side[i];
            int sand = map[r][c] * ratio[i] / 100;
            moved += sand;
            out += drop(nr, nc, sand);
        }
        out += drop(r + dr[dir], c + dc[dir], map[r][c] - moved);
        map[r][c] = 0;
        return out;
    }

    static int drop(int r, int c, int sand) {
        if (r < 0 || c < 0 || r >= N || c >= N) {
            return sand;
        }
        map[r][c] += sand;
        return 0;
    }
}

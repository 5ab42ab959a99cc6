import java.io.BufferedReader;
import java.io.InputStreamReader;
import java.util.ArrayList;
import java.util.List;
import java.util.PriorityQueue;
import java.util.StringTokenizer;

public class Main {
    static final int BLACK = -1;
    static final int RAINBOW = 0;
    static final int NONE = 100;
    static int N, M;
    static int[][] map;
    static int[] dr = {1, -1, 0, 0};
    static int[] dc = {0, 0, 1, -1};

    static class Group implements Comparable<Group> {
        int row, col, rainbow;
        List<int[]> cells = new ArrayList<>();

        Group(int row, int col) {
            this.row = row;
            this.col = col;
        }

        @Override
        public int compareTo(Group o) {
            if (cells.size() != o.cells.size()) {
                return o.cells.size() - cells.size();
            }
            if (rainbow != o.rainbow) {
                return o.rainbow - rainbow;
            }
            if (row != o.row) {
                return o.row - row;
            }
            return o.col - col;
        }
    }

    public static void main(String[] args) throws Exception {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        StringTokenizer st = new StringTokenizer(br.readLine());
        N = Integer.parseInt(st.nextToken());
        M = Integer.parseInt(st.nextToken());
        map = new int[N][N];
        for (int i = 0; i < N; i++) {
            st = new StringTokenizer(br.readLine());
            for (int j = 0; j < N; j++) {
                map[i][j] = Integer.parseInt(st.nextToken());
            }
        }

        int answer = 0;
        while (true) {
            Group best = findBest();
            if (best == null) {
                break;
            }
            for (int[] p : best.cells) {
                map[p[0]][p[1]] = NONE;
            }
            answer += best.cells.size() * best.cells.size();
            drop();
            rotate();
            drop();
            //@ turn (map[r_][c_] == NONE ? 0 : map[r_][c_] == RAINBOW ? 9 : map[r_][c_])
        }
        System.out.println(answer);
    }

    static Group findBest() {
        PriorityQueue<Group> pq = new PriorityQueue<>();
        for (int color = 1; color <= M; color++) {
            boolean[][] visited = new boolean[N][N];
            for (int i = 0; i < N; i++) {
                for (int j = 0; j < N; j++) {
                    if (map[i][j] != color || visited[i][j]) {
                        continue;
                    }
                    Group g = new Group(i, j);
                    collect(i, j, color, visited, g);
                    if (g.cells.size() > 1) {
                        pq.offer(g);
                    }
                }
            }
        }
        return pq.poll();
    }

    static void collect(int r, int c, int color, boolean[][] visited, Group g) {
        visited[r][c] = true;
        g.cells.add(new int[] {r, c});
        if (map[r][c] == RAINBOW) {
            g.rainbow++;
        }
        for (int d = 0; d < 4; d++) {
            int nr = r + dr[d];
            int nc = c + dc[d];
            if (nr < 0 || nc < 0 || nr >= N || nc >= N || visited[nr][nc]) {
                continue;
            }
            if (map[nr][nc] == color || map[nr][nc] == RAINBOW) {
                collect(nr, nc, color, visited, g);
            }
        }
    }

    static void drop() {
        for (int c = 0; c < N; c++) {
            int bottom = N - 1;
            for (int r = N - 1; r >= 0; r--) {
                if (map[r][c] == BLACK) {
                    bottom = r - 1;
                } else if (map[r][c] != NONE) {
                    int block = map[r][c];
                    map[r][c] = NONE;
                    map[bottom][c] = block;
                    bottom--;
                }
            }
        }
    }

    static void rotate() {
        int[][] copy = new int[N][N];
        for (int i = 0; i < N; i++) {
            for (int j = 0; j < N; j++) {
                copy[N - 1 - j][i] = map[i][j];
            }
        }
        map = copy;
    }
}

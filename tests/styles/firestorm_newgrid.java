import java.io.*;
import java.util.*;

class Main {
    static int N, Q, len;
    static int[][] deltas = {{-1, 0}, {0, 1}, {1, 0}, {0, -1}};

    public static void main(String[] args) throws Exception {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        StringTokenizer st = new StringTokenizer(br.readLine());
        N = Integer.parseInt(st.nextToken());
        Q = Integer.parseInt(st.nextToken());
        len = (int) Math.pow(2, N);
        int[][] map = new int[len][len];
        for (int r = 0; r < len; r++) {
            st = new StringTokenizer(br.readLine());
            for (int c = 0; c < len; c++) {
                map[r][c] = Integer.parseInt(st.nextToken());
            }
        }
        st = new StringTokenizer(br.readLine());
        for (int q = 0; q < Q; q++) {
            int L = Integer.parseInt(st.nextToken());
            map = divide(map, 1 << L);
            //@ turn map[r_][c_]
            map = reduce(map);
            //@ melt map[r_][c_]
        }

        int total = 0;
        int max = 0;
        boolean[][] visited = new boolean[len][len];
        for (int r = 0; r < len; r++) {
            for (int c = 0; c < len; c++) {
                total += map[r][c];
                if (map[r][c] > 0 && !visited[r][c]) {
                    max = Math.max(max, bfs(map, visited, r, c));
                }
            }
        }
        StringBuilder sb = new StringBuilder();
        sb.append(total).append("\n").append(max);
        System.out.println(sb);
    }

    static int[][] divide(int[][] map, int size) {
        int[][] result = new int[len][len];
        for (int r = 0; r < len; r += size) {
            for (int c = 0; c < len; c += size) {
                rotate(map, result, r, c, size);
            }
        }
        return result;
    }

    static void rotate(int[][] from, int[][] to, int r, int c, int size) {
        for (int i = 0; i < size; i++) {
            for (int j = 0; j < size; j++) {
                to[r + i][c + j] = from[r + size - 1 - j][c + i];
            }
        }
    }

    static int[][] reduce(int[][] map) {
        int[][] copy = new int[len][];
        for (int r = 0; r < len; r++) {
            copy[r] = map[r].clone();
            for (int c = 0; c < len; c++) {
                int cnt = 0;
                for (int[] d : deltas) {
                    if (hasIce(map, r + d[0], c + d[1])) cnt++;
                }
                if (cnt < 3 && map[r][c] > 0) copy[r][c]--;
            }
        }
        return copy;
    }

    static int bfs(int[][] map, boolean[][] visited, int r, int c) {
        Queue<int[]> queue = new LinkedList<>();
        queue.offer(new int[] {r, c});
        visited[r][c] = true;
        int cnt = 1;
        while (!queue.isEmpty()) {
            int[] cur = queue.poll();
            for (int[] d : deltas) {
                int nr = cur[0] + d[0];
                int nc = cur[1] + d[1];
                if (!hasIce(map, nr, nc) || visited[nr][nc]) continue;
                visited[nr][nc] = true;
                queue.offer(new int[] {nr, nc});
                cnt++;
            }
        }
        return cnt;
    }

    static boolean hasIce(int[][] map, int r, int c) {
        return r >= 0 && r < len && c >= 0 && c < len && map[r][c] > 0;
    }
}

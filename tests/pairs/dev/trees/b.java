import java.io.*;
import java.util.*;

public class Main {
    static final int WALL = -1;
    static int N, M, K, C;
    static long[][] map;
    static int[][] until;
    static int[] dr = {-1, 0, 1, 0, -1, -1, 1, 1};
    static int[] dc = {0, 1, 0, -1, -1, 1, 1, -1};
    static long result;

    public static void main(String[] args) throws IOException {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        StringTokenizer st = new StringTokenizer(br.readLine());
        N = Integer.parseInt(st.nextToken());
        M = Integer.parseInt(st.nextToken());
        K = Integer.parseInt(st.nextToken());
        C = Integer.parseInt(st.nextToken());
        map = new long[N + 2][N + 2];
        until = new int[N + 2][N + 2];
        for (long[] row : map) {
            Arrays.fill(row, WALL);
        }
        for (int r = 1; r <= N; r++) {
            st = new StringTokenizer(br.readLine());
            for (int c = 1; c <= N; c++) {
                map[r][c] = Integer.parseInt(st.nextToken());
            }
        }

        for (int year = 1; year <= M; year++) {
            growAndBreed(year);
            spray(year);
            //@ turn map[r_ + 1][c_ + 1]
        }
        System.out.println(result);
    }

    static void growAndBreed(int year) {
        long[][] add = new long[N + 2][N + 2];
        for (int r = 1; r <= N; r++) {
            for (int c = 1; c <= N; c++) {
                if (map[r][c] <= 0) {
                    continue;
                }
                int empty = 0;
                for (int d = 0; d < 4; d++) {
                    int nr = r + dr[d];
                    int nc = c + dc[d];
                    if (map[nr][nc] > 0) {
                        map[r][c]++;
                    } else if (map[nr][nc] == 0 && until[nr][nc] < year) {
                        empty++;
                    }
                }
                for (int d = 0; d < 4; d++) {
                    int nr = r + dr[d];
                    int nc = c + dc[d];
                    if (map[nr][nc] == 0 && until[nr][nc] < year) {
                        add[nr][nc] += map[r][c] / empty;
                    }
                }
            }
        }
        for (int r = 1; r <= N; r++) {
            for (int c = 1; c <= N; c++) {
                map[r][c] += add[r][c];
            }
        }
    }

    static long count(int r, int c) {
        long sum = map[r][c];
        for (int d = 4; d < 8; d++) {
            for (int i = 1; i <= K && map[r + dr[d] * i][c + dc[d] * i] > 0; i++) {
                sum += map[r + dr[d] * i][c + dc[d] * i];
            }
        }
        return sum;
    }

    static void spray(int year) {
        long max = 0;
        int maxR = 0;
        int maxC = 0;
        for (int r = 1; r <= N; r++) {
            for (int c = 1; c <= N; c++) {
                long cnt = map[r][c] > 0 ? count(r, c) : 0;
                if (cnt > max) {
                    max = cnt;
                    maxR = r;
                    maxC = c;
                }
            }
        }
        if (max == 0) {
            return;
        }
        result += max;
        map[maxR][maxC] = 0;
        until[maxR][maxC] = year + C;
        for (int d = 4; d < 8; d++) {
            int nr = maxR;
            int nc = maxC;
            for (int i = 0; i < K; i++) {
                nr += dr[d];
                nc += dc[d];
                until[nr][nc] = year + C;
                if (map[nr][nc] <= 0) {
                    break;
                }
                map[nr][nc] = 0;
            }
        }
    }
}

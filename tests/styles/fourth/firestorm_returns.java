import java.util.*;

public class Main {
    static final int[][] deltas = {{-1, 0}, {0, 1}, {1, 0}, {0, -1}};
    static int len;

    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        int N = sc.nextInt();
        int Q = sc.nextInt();
        len = (int) Math.pow(2, N);

        int[][] arr = new int[len][len];
        for (int r = 0; r < len; r++)
            for (int c = 0; c < len; c++)
                arr[r][c] = sc.nextInt();

        int[] levels = new int[Q];
        for (int i = 0; i < Q; i++) levels[i] = sc.nextInt();

        for (int i = 0; i < Q; i++) {
            arr = divide(arr, levels[i]);
            //@ turn arr[r_][c_]
            arr = reduce(arr);
            //@ melt arr[r_][c_]
        }

        int total = 0, max = 0;
        boolean[][] v = new boolean[len][len];
        for (int r = 0; r < len; r++) {
            for (int c = 0; c < len; c++) {
                total += arr[r][c];
                if (arr[r][c] == 0 || v[r][c]) continue;

                ArrayDeque<int[]> q = new ArrayDeque<>();
                q.add(new int[]{r, c});
                v[r][c] = true;
                int cnt = 1;
                while (!q.isEmpty()) {
                    int[] cur = q.poll();
                    for (int[] d : deltas) {
                        int nr = cur[0] + d[0], nc = cur[1] + d[1];
                        if (check(nr, nc) && !v[nr][nc] && arr[nr][nc] > 0) {
                            v[nr][nc] = true;
                            cnt++;
                            q.add(new int[]{nr, nc});
                        }
                    }
                }
                max = Math.max(max, cnt);
            }
        }
        System.out.println(total);
        System.out.println(max);
    }

    /** 부분 격자로 나눠서 시계 방향 90도 회전 */
    static int[][] divide(int[][] src, int level) {
        int[][] res = new int[len][len];
        int w = 1 << level;
        for (int r = 0; r < len; r += w)
            for (int c = 0; c < len; c += w)
                for (int i = 0; i < w; i++)
                    for (int j = 0; j < w; j++)
                        res[r + i][c + j] = src[r + w - 1 - j][c + i];
        return res;
    }

    /** 인접한 얼음이 3개 미만이면 1 감소 */
    static int[][] reduce(int[][] src) {
        int[][] res = new int[len][];
        for (int r = 0; r < len; r++) res[r] = src[r].clone();

        for (int r = 0; r < len; r++) {
            for (int c = 0; c < len; c++) {
                if (src[r][c] == 0) continue;
                int cnt = 0;
                for (int[] d : deltas) {
                    if (check(r + d[0], c + d[1]) && src[r + d[0]][c + d[1]] > 0) cnt++;
                }
                if (cnt < 3) res[r][c]--;
            }
        }
        return res;
    }

    static boolean check(int r, int c) {
        return 0 <= r && r < len && 0 <= c && c < len;
    }
}

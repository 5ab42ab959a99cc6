import java.io.*;
import java.util.*;

public class Main {
    static int N, K;
    static long total;
    static int[] di = {0, 1, 0, -1};
    static int[] dj = {1, 0, -1, 0};

    public static void main(String[] args) throws Exception {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        String[] s = br.readLine().split(" ");
        N = Integer.parseInt(s[0]);
        K = Integer.parseInt(s[1]);
        int[][] pic = new int[N][];
        for (int i = 0; i < N; i++) {
            pic[i] = Arrays.stream(br.readLine().split(" ")).mapToInt(Integer::parseInt).toArray();
        }
        for (int k = 0; k < K; k++) {
            int[][] painted = paint(pic);
            rotate(painted, pic);
            //@ turn pic[r_][c_]
        }
        System.out.println(total);
    }

    private static int[][] paint(int[][] src) {
        int[][] copy = new int[N][];
        for (int i = 0; i < N; i++) {
            copy[i] = src[i].clone();
            for (int j = 0; j < N; j++) {
                int same = 0;
                for (int d = 0; d < 4; d++) {
                    int ni = i + di[d];
                    int nj = j + dj[d];
                    if (ni < 0 || nj < 0 || ni >= N || nj >= N) continue;
                    if (src[ni][nj] == src[i][j]) same++;
                    else if (d < 2) total += src[ni][nj] * src[i][j];
                }
                if (same == 0) copy[i][j] = src[i][j] == 5 ? 1 : src[i][j] + 1;
            }
        }
        return copy;
    }

    private static void rotate(int[][] from, int[][] to) {
        int h = N / 2;
        for (int i = 0; i < N; i++) {
            for (int j = 0; j < N; j++) {
                if (i == h || j == h) {
                    to[N - 1 - j][i] = from[i][j];
                } else {
                    int si = i < h ? 0 : h + 1;
                    int sj = j < h ? 0 : h + 1;
                    to[si + j - sj][sj + h - 1 - (i - si)] = from[i][j];
                }
            }
        }
    }
}

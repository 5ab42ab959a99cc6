import java.util.Scanner;

public class Main {
    static int N, M, L, R;
    static int[][] A = new int[51][51];
    static int[][] group;
    static int[] sum;
    static int[] size;
    static int[][] deltas = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};

    static void dfs(int y, int x, int no) {
        group[y][x] = no;
        sum[no] += A[y][x];
        size[no]++;
        for (int[] d : deltas) {
            int ny = y + d[0];
            int nx = x + d[1];
            if (ny < 1 || nx < 1 || ny > N || nx > M || group[ny][nx] != 0) {
                continue;
            }
            int diff = Math.abs(A[y][x] - A[ny][nx]);
            if (diff >= L && diff <= R) {
                dfs(ny, nx, no);
            }
        }
    }

    static int label() {
        group = new int[N + 1][M + 1];
        sum = new int[N * M + 1];
        size = new int[N * M + 1];
        int no = 0;
        for (int y = 1; y <= N; y++) {
            for (int x = 1; x <= M; x++) {
                if (group[y][x] == 0) {
                    no++;
                    dfs(y, x, no);
                }
            }
        }
        return no;
    }

    static int solve() {
        int count = 0;
        while (label() < N * M) {
            for (int y = 1; y <= N; y++) {
                for (int x = 1; x <= M; x++) {
                    A[y][x] = sum[group[y][x]] / size[group[y][x]];
                }
            }
            count++;
            //@ turn A[r_ + 1][c_ + 1]
        }
        return count;
    }

    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        N = sc.nextInt();
        M = sc.nextInt();
        L = sc.nextInt();
        R = sc.nextInt();
        for (int y = 1; y <= N; y++) {
            for (int x = 1; x <= M; x++) {
                A[y][x] = sc.nextInt();
            }
        }
        System.out.println(solve());
    }
}

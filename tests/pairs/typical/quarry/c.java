import java.io.*;
import java.util.*;

public class Main {
    public static void main(String[] args) throws IOException {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        StringTokenizer st = new StringTokenizer(br.readLine());
        int N = Integer.parseInt(st.nextToken());
        int M = Integer.parseInt(st.nextToken());
        int K = Integer.parseInt(st.nextToken());
        int[][] board = new int[N + 1][M + 1];
        for (int i = 1; i <= N; i++) {
            st = new StringTokenizer(br.readLine());
            for (int j = 1; j <= M; j++) {
                board[i][j] = Integer.parseInt(st.nextToken());
            }
        }
        int[] dx = {-1, 0, 1, 0};
        int[] dy = {0, 1, 0, -1};
        int result = 0;
        st = new StringTokenizer(br.readLine());
        for (int t = 1; t <= K; t++) {
            int col = Integer.parseInt(st.nextToken());
            boolean[][] hit = new boolean[N + 1][M + 1];
            Queue<int[]> q = new LinkedList<>();
            for (int i = 1; i <= N; i++) {
                if (board[i][col] > 0) {
                    hit[i][col] = true;
                    q.offer(new int[] {i, col});
                    break;
                }
            }
            while (!q.isEmpty()) {
                int[] now = q.poll();
                result++;
                for (int d = 0; d < 4; d++) {
                    int x = now[0], y = now[1];
                    for (int p = 1; p < board[now[0]][now[1]]; p++) {
                        x += dx[d];
                        y += dy[d];
                        if (x < 1 || y < 1 || x > N || y > M || board[x][y] == -1) break;
                        if (board[x][y] == 0 || hit[x][y]) continue;
                        hit[x][y] = true;
                        q.offer(new int[] {x, y});
                    }
                }
            }
            int[][] temp = new int[N + 1][M + 1];
            for (int j = 1; j <= M; j++) {
                int idx = N;
                for (int i = N; i >= 1; i--) {
                    if (board[i][j] == -1) {
                        temp[i][j] = -1;
                        idx = i - 1;
                    } else if (board[i][j] > 0 && !hit[i][j]) {
                        temp[idx--][j] = board[i][j];
                    }
                }
                if (temp[1][j] == 0) temp[1][j] = (t + j) % 3 + 1;
            }
            board = temp;
            //@ turn board[r_ + 1][c_ + 1]
        }
        System.out.println(result);
    }
}

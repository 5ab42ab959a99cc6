import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.StringTokenizer;

public class Main {
    public static void main(String[] args) throws IOException {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        StringTokenizer st = new StringTokenizer(br.readLine());
        int n = Integer.parseInt(st.nextToken());
        int m = Integer.parseInt(st.nextToken());
        int t = Integer.parseInt(st.nextToken());

        int[][] circle = new int[n + 1][m];
        for (int i = 1; i <= n; i++) {
            st = new StringTokenizer(br.readLine());
            for (int j = 0; j < m; j++) {
                circle[i][j] = Integer.parseInt(st.nextToken());
            }
        }

        for (int tc = 0; tc < t; tc++) {
            st = new StringTokenizer(br.readLine());
            int x = Integer.parseInt(st.nextToken());
            int d = Integer.parseInt(st.nextToken());
            int k = Integer.parseInt(st.nextToken());
            if (d == 1) {
                k = m - k;
            }

            for (int i = x; i <= n; i += x) {
                int[] temp = new int[m];
                for (int j = 0; j < m; j++) {
                    temp[(j + k) % m] = circle[i][j];
                }
                circle[i] = temp;
            }

            boolean[][] check = new boolean[n + 1][m];
            boolean flag = false;
            int sum = 0;
            int cnt = 0;
            for (int i = 1; i <= n; i++) {
                for (int j = 0; j < m; j++) {
                    if (circle[i][j] == -1) {
                        continue;
                    }
                    sum += circle[i][j];
                    cnt++;
                    if (circle[i][j] == circle[i][(j + 1) % m]) {
                        check[i][j] = true;
                        check[i][(j + 1) % m] = true;
                        flag = true;
                    }
                    if (i < n && circle[i][j] == circle[i + 1][j]) {
                        check[i][j] = true;
                        check[i + 1][j] = true;
                        flag = true;
                    }
                }
            }

            if (flag) {
                for (int i = 1; i <= n; i++) {
                    for (int j = 0; j < m; j++) {
                        if (check[i][j]) {
                            circle[i][j] = -1;
                        }
                    }
                }
            } else if (cnt > 0) {
                double avg = (double) sum / cnt;
                for (int i = 1; i <= n; i++) {
                    for (int j = 0; j < m; j++) {
                        if (circle[i][j] == -1) {
                            continue;
                        }
                        if (circle[i][j] > avg) {
                            circle[i][j]--;
                        } else if (circle[i][j] < avg) {
                            circle[i][j]++;
                        }
                    }
                }
            }
            //@ turn (circle[r_ + 1][c_] == -1 ? 0 : circle[r_ + 1][c_])
        }

        int ans = 0;
        for (int i = 1; i <= n; i++) {
            for (int j = 0; j < m; j++) {
                if (circle[i][j] != -1) {
                    ans += circle[i][j];
                }
            }
        }
        System.out.println(ans);
    }
}

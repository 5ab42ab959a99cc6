import java.io.*;
import java.util.*;

public class Main {
    public static void main(String[] args) throws IOException {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        int n = Integer.parseInt(br.readLine().trim());
        int[][] sand = new int[n + 1][n + 1];
        for (int i = 1; i <= n; i++) {
            StringTokenizer st = new StringTokenizer(br.readLine());
            for (int j = 1; j <= n; j++) {
                sand[i][j] = Integer.parseInt(st.nextToken());
            }
        }

        // 좌 하 우 상
        int[] dx = {0, 1, 0, -1};
        int[] dy = {-1, 0, 1, 0};
        // 앞으로 몇 칸, 옆으로 몇 칸, 비율 (마지막은 알파)
        int[] front = {-1, -1, 0, 0, 0, 0, 1, 1, 2, 1};
        int[] side = {1, -1, 1, -1, 2, -2, 1, -1, 0, 0};
        int[] rate = {1, 1, 7, 7, 2, 2, 10, 10, 5};

        int x = n / 2 + 1;
        int y = n / 2 + 1;
        int dir = 0;
        int len = 1;
        int moved = 0;
        int result = 0;
        while (x != 1 || y != 1) {
            x += dx[dir];
            y += dy[dir];
            int origin = sand[x][y];
            int remain = origin;
            sand[x][y] = 0;
            int next = (dir + 1) % 4;
            for (int k = 0; k < 10; k++) {
                int nx = x + dx[dir] * front[k] + dx[next] * side[k];
                int ny = y + dy[dir] * front[k] + dy[next] * side[k];
                int amount = remain;
                if (k < 9) {
                    amount = origin * rate[k] / 100;
                }
                remain -= amount;
                if (nx < 1 || ny < 1 || nx > n || ny > n) {
                    result += amount;
                } else {
                    sand[nx][ny] += amount;
                }
            }
            //@ step sand[r_ + 1][c_ + 1]
            moved++;
            if (moved == len) {
                moved = 0;
                dir = next;
                if (dir % 2 == 0) {
                    len++;
                }
            }
        }
        System.out.println(result);
    }
}

// 토네이도(백준 20057). 행과 열은 0부터 센다.
import java.io.*;
import java.util.*;

class Main {
    static int[] DR = {0, 1, 0, -1};  // 서, 남, 동, 북으로 한 칸
    static int[] DC = {-1, 0, 1, 0};
    static int[] PERCENTS = {2, 10, 7, 1, 5, 10, 7, 1, 2};  // 비율표의 윗줄부터, 왼쪽에서 오른쪽으로

    public static void main(String[] args) throws IOException {
        // 서쪽으로 갈 때 j번 비율의 칸은 아래로 dsx[0][j]칸, 오른쪽으로 dsy[0][j]칸 떨어져 있다.
        int[][] dsx = new int[4][10], dsy = new int[4][10];
        dsx[0] = new int[] {-2, -1, -1, -1, 0, 1, 1, 1, 2, 0};  // 9번 항목은 알파
        dsy[0] = new int[] {0, -1, 0, 1, -2, -1, 0, 1, 0, -1};
        for (int heading = 0; heading < 3; heading++)
            for (int j = 0; j < 10; j++) {  // 왼쪽 회전: (dr, dc)는 (-dc, dr)이 된다
                dsx[heading + 1][j] = -dsy[heading][j];
                dsy[heading + 1][j] = dsx[heading][j];
            }

        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        int n = Integer.parseInt(in.readLine().trim());
        int[][] grid = new int[n][n];
        for (int r = 0; r < n; r++) {
            StringTokenizer line = new StringTokenizer(in.readLine());
            for (int c = 0; c < n; c++) grid[r][c] = Integer.parseInt(line.nextToken());
        }

        int row = n / 2, col = n / 2, lost = 0;
        for (int leg = 0; leg < 2 * n - 1; leg++) {
            int heading = leg % 4;
            for (int step = 0; step < Math.min(leg / 2 + 1, n - 1); step++) {
                row += DR[heading];
                col += DC[heading];
                int sand = grid[row][col], rest = sand;
                grid[row][col] = 0;
                for (int j = 0; j < 10; j++) {
                    int amount = j < 9 ? sand * PERCENTS[j] / 100 : rest;  // 알파는 남은 모래
                    rest -= amount;
                    int r = row + dsx[heading][j], c = col + dsy[heading][j];
                    if (0 <= r && r < n && 0 <= c && c < n) grid[r][c] += amount;
                    else lost += amount;
                }
            }
        }
        System.out.println(lost);
    }
}

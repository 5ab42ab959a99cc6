// 파이어스톰(백준 20058). 행과 열은 0부터 센다.
import java.util.*;

class Main {
    static int[] DR = {-1, 1, 0, 0}, DC = {0, 0, -1, 1};
    static int n;
    static int[][] ice;
    static boolean[][] seen;

    static boolean icy(int r, int c) {
        return 0 <= r && r < n && 0 <= c && c < n && ice[r][c] > 0;
    }

    static void turn(int size) {
        int[][] turned = new int[n][n];
        for (int top = 0; top < n; top += size)
            for (int left = 0; left < n; left += size)
                for (int r = 0; r < size; r++)
                    for (int c = 0; c < size; c++)
                        turned[top + c][left + size - 1 - r] = ice[top + r][left + c];
        ice = turned;
    }

    static void melt() {
        int[][] melted = new int[n][n];  // `ice`에서 읽고 `melted`에 쓴다
        for (int r = 0; r < n; r++)
            for (int c = 0; c < n; c++) {
                int count = 0;
                for (int d = 0; d < 4; d++)
                    if (icy(r + DR[d], c + DC[d])) count++;
                melted[r][c] = ice[r][c];
                if (ice[r][c] > 0 && count < 3) melted[r][c]--;
            }
        ice = melted;
    }

    static int lumpSize(int row, int col) {
        seen[row][col] = true;
        Queue<int[]> queue = new ArrayDeque<>();
        queue.add(new int[] {row, col});
        int size = 0;
        while (!queue.isEmpty()) {
            int[] cell = queue.poll();
            size++;
            for (int d = 0; d < 4; d++) {
                int r = cell[0] + DR[d], c = cell[1] + DC[d];
                if (icy(r, c) && !seen[r][c]) {
                    seen[r][c] = true;  // 큐에서 꺼낼 때가 아니라 넣을 때 표시한다
                    queue.add(new int[] {r, c});
                }
            }
        }
        return size;
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        n = 1 << in.nextInt();  // 입력으로 주어지는 것은 지수다
        int q = in.nextInt();
        ice = new int[n][n];
        for (int r = 0; r < n; r++)
            for (int c = 0; c < n; c++) ice[r][c] = in.nextInt();

        while (q-- > 0) {
            turn(1 << in.nextInt());
            melt();
        }

        seen = new boolean[n][n];
        int total = 0, largest = 0;  // 얼음이 하나도 없을 수 있다
        for (int r = 0; r < n; r++)
            for (int c = 0; c < n; c++) {
                total += ice[r][c];
                if (icy(r, c) && !seen[r][c]) largest = Math.max(largest, lumpSize(r, c));
            }
        System.out.println(total);
        System.out.println(largest);
    }
}

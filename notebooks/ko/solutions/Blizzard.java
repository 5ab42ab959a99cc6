// 블리자드(백준 21611). 구슬은 나선 순서대로 line[0]부터 line[size - 1]까지다.
import java.util.*;

class Main {
    static int[] DR = {0, -1, 1, 0, 0};  // 상, 하, 좌, 우. 인덱스 0은 쓰지 않는다
    static int[] DC = {0, 0, 0, -1, 1};
    static int[] SPIRAL = {3, 2, 4, 1};  // 좌, 하, 우, 상
    static int[] line;
    static int size, score;

    static void closeUp() {
        int kept = 0;
        for (int i = 0; i < size; i++)
            if (line[i] != 0) line[kept++] = line[i];
        size = kept;
    }

    static int endOfRun(int start) {  // 마지막 그룹도 빠뜨리지 않는다
        int end = start;
        while (end < size && line[end] == line[start]) end++;
        return end;
    }

    static boolean explode() {  // 4개 이상인 그룹을 한꺼번에 폭발시킨다
        boolean any = false;
        for (int start = 0, end; start < size; start = end) {
            end = endOfRun(start);
            if (end - start >= 4) {
                score += (end - start) * line[start];
                Arrays.fill(line, start, end, 0);
                any = true;
            }
        }
        return any;
    }

    static void transform() {  // 칸이 남아 있는 동안 새 배열에 쓴다
        int[] pairs = new int[line.length];
        int count = 0;
        for (int start = 0, end; start < size && count < pairs.length; start = end) {
            end = endOfRun(start);
            pairs[count++] = end - start;
            pairs[count++] = line[start];
        }
        line = pairs;
        size = count;
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int n = in.nextInt(), m = in.nextInt();
        int[][] grid = new int[n][n], index = new int[n][n];
        for (int r = 0; r < n; r++)
            for (int c = 0; c < n; c++) grid[r][c] = in.nextInt();

        line = new int[n * n - 1];
        int r = n / 2, c = n / 2;
        for (int leg = 0; leg < 2 * n - 1; leg++)  // 나선을 한 번만 따라간다
            for (int step = 0; step < Math.min(leg / 2 + 1, n - 1); step++) {
                r += DR[SPIRAL[leg % 4]];
                c += DC[SPIRAL[leg % 4]];
                index[r][c] = size;
                line[size++] = grid[r][c];
            }

        while (m-- > 0) {
            int d = in.nextInt(), s = in.nextInt();
            for (int k = 1; k <= s; k++)  // 1. 파괴. size 뒤에 0을 써도 문제없다.
                line[index[n / 2 + DR[d] * k][n / 2 + DC[d] * k]] = 0;
            closeUp();  // 2.
            while (explode()) closeUp();  // 3.
            transform();  // 4.
        }
        System.out.println(score);
    }
}

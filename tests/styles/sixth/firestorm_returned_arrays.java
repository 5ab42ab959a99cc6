import java.util.*;

public class Main {
    static final int[] DY = {-1, 1, 0, 0};
    static final int[] DX = {0, 0, -1, 1};

    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        int n = sc.nextInt();
        int q = sc.nextInt();
        int size = (int) Math.pow(2, n);
        int[][] ice = new int[size][size];
        for (int i = 0; i < size; i++)
            for (int j = 0; j < size; j++)
                ice[i][j] = sc.nextInt();
        int[] levels = new int[q];
        for (int i = 0; i < q; i++)
            levels[i] = sc.nextInt();

        for (int level : levels) {
            ice = divide(ice, 1 << level);
            //@ turn ice[r_][c_]
            ice = melt(ice);
            //@ melt ice[r_][c_]
        }

        int total = 0;
        int biggest = 0;
        boolean[][] check = new boolean[size][size];
        for (int i = 0; i < size; i++) {
            for (int j = 0; j < size; j++) {
                total += ice[i][j];
                if (ice[i][j] > 0 && !check[i][j])
                    biggest = Math.max(biggest, bfs(ice, check, i, j));
            }
        }
        System.out.println(total);
        System.out.println(biggest);
    }

    static int[][] divide(int[][] src, int len) {
        int[][] tmp = new int[src.length][src.length];
        for (int y = 0; y < src.length; y += len)
            for (int x = 0; x < src.length; x += len)
                rotate(src, tmp, y, x, len);
        return tmp;
    }

    // 시계 방향 90도
    static void rotate(int[][] src, int[][] tmp, int y, int x, int len) {
        for (int i = 0; i < len; i++)
            for (int j = 0; j < len; j++)
                tmp[y + i][x + j] = src[y + len - 1 - j][x + i];
    }

    static int[][] melt(int[][] src) {
        int size = src.length;
        int[][] tmp = new int[size][];
        for (int i = 0; i < size; i++)
            tmp[i] = Arrays.copyOf(src[i], size);
        for (int y = 0; y < size; y++) {
            for (int x = 0; x < size; x++) {
                if (src[y][x] == 0) continue;
                int near = 0;
                for (int d = 0; d < 4; d++) {
                    int ny = y + DY[d];
                    int nx = x + DX[d];
                    if (ny < 0 || nx < 0 || ny >= size || nx >= size) continue;
                    if (src[ny][nx] > 0) near++;
                }
                if (near < 3) tmp[y][x]--;
            }
        }
        return tmp;
    }

    static int bfs(int[][] src, boolean[][] check, int y, int x) {
        Deque<int[]> dq = new ArrayDeque<>();
        dq.add(new int[]{y, x});
        check[y][x] = true;
        int count = 0;
        while (!dq.isEmpty()) {
            int[] now = dq.poll();
            count++;
            for (int d = 0; d < 4; d++) {
                int ny = now[0] + DY[d];
                int nx = now[1] + DX[d];
                if (ny < 0 || nx < 0 || ny >= src.length || nx >= src.length) continue;
                if (check[ny][nx] || src[ny][nx] == 0) continue;
                check[ny][nx] = true;
                dq.add(new int[]{ny, nx});
            }
        }
        return count;
    }
}

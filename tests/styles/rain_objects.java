import java.util.ArrayList;
import java.util.List;
import java.util.Scanner;

class Cloud {
    int x;
    int y;

    Cloud(int x, int y) {
        this.x = x;
        this.y = y;
    }
}

class Main {
    static final int[] DX = {0, 0, -1, -1, -1, 0, 1, 1, 1};
    static final int[] DY = {0, -1, -1, 0, 1, 1, 1, 0, -1};
    static int n, m;
    static int[][] water;
    static boolean[][] rained;
    static List<Cloud> clouds = new ArrayList<>();

    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        n = sc.nextInt();
        m = sc.nextInt();
        water = new int[n][n];
        for (int i = 0; i < n; i++) {
            for (int j = 0; j < n; j++) {
                water[i][j] = sc.nextInt();
            }
        }
        clouds.add(new Cloud(n - 1, 0));
        clouds.add(new Cloud(n - 1, 1));
        clouds.add(new Cloud(n - 2, 0));
        clouds.add(new Cloud(n - 2, 1));

        while (m-- > 0) {
            int d = sc.nextInt();
            int s = sc.nextInt();
            rained = new boolean[n][n];
            moveAndRain(d, s);
            //@ rain water[r_][c_]
            copyWater();
            //@ copy water[r_][c_]
            makeClouds();
            //@ form water[r_][c_]
        }

        int sum = 0;
        for (int[] row : water) {
            for (int w : row) {
                sum += w;
            }
        }
        System.out.println(sum);
    }

    private static void moveAndRain(int d, int s) {
        for (Cloud cloud : clouds) {
            cloud.x = (cloud.x + n + DX[d] * (s % n)) % n;
            cloud.y = (cloud.y + n + DY[d] * (s % n)) % n;
            water[cloud.x][cloud.y]++;
            rained[cloud.x][cloud.y] = true;
        }
    }

    private static void copyWater() {
        for (Cloud cloud : clouds) {
            int count = 0;
            for (int d = 2; d <= 8; d += 2) {
                int nx = cloud.x + DX[d];
                int ny = cloud.y + DY[d];
                if (isIn(nx, ny) && water[nx][ny] > 0) {
                    count++;
                }
            }
            water[cloud.x][cloud.y] += count;
        }
        clouds.clear();
    }

    private static void makeClouds() {
        for (int i = 0; i < n; i++) {
            for (int j = 0; j < n; j++) {
                if (rained[i][j] || water[i][j] < 2) continue;
                water[i][j] -= 2;
                clouds.add(new Cloud(i, j));
            }
        }
    }

    private static boolean isIn(int x, int y) {
        return 0 <= x && x < n && 0 <= y && y < n;
    }
}

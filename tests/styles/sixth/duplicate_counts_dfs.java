import java.util.Scanner;

public class Main {
    static int[] fx = {0, -1, -1, -1, 0, 1, 1, 1};
    static int[] fy = {-1, -1, 0, 1, 1, 1, 0, -1};
    // 상 좌 하 우
    static int[] sx = {-1, 0, 1, 0};
    static int[] sy = {0, -1, 0, 1};
    static int[][][] fish = new int[5][5][8];
    static int[][] smell = new int[5][5];
    static int[][] visit = new int[5][5];
    static int[] path = new int[3];
    static int[] best = new int[3];
    static int sharkX, sharkY, maxEat;

    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        int M = sc.nextInt();
        int S = sc.nextInt();
        for (int i = 0; i < M; i++) {
            int x = sc.nextInt();
            int y = sc.nextInt();
            int d = sc.nextInt() - 1;
            fish[x][y][d]++;
        }
        sharkX = sc.nextInt();
        sharkY = sc.nextInt();

        for (int turn = 1; turn <= S; turn++) {
            // 1. 복제 마법 시전
            int[][][] saved = fish;
            // 2. 물고기 이동
            fish = new int[5][5][8];
            for (int x = 1; x <= 4; x++) {
                for (int y = 1; y <= 4; y++) {
                    for (int d = 0; d < 8; d++) {
                        if (saved[x][y][d] > 0) {
                            moveFish(x, y, d, saved[x][y][d]);
                        }
                    }
                }
            }
            //@ swim java.util.Arrays.stream(fish[r_ + 1][c_ + 1]).sum()
            // 3. 상어 이동
            maxEat = -1;
            dfs(sharkX, sharkY, 0, 0);
            for (int d : best) {
                sharkX += sx[d];
                sharkY += sy[d];
                if (count(sharkX, sharkY) > 0) {
                    fish[sharkX][sharkY] = new int[8];
                    smell[sharkX][sharkY] = 3;
                }
            }
            //@ eat java.util.Arrays.stream(fish[r_ + 1][c_ + 1]).sum()
            // 4. 냄새 감소, 5. 복제 완료
            for (int x = 1; x <= 4; x++) {
                for (int y = 1; y <= 4; y++) {
                    if (smell[x][y] > 0) {
                        smell[x][y]--;
                    }
                    for (int d = 0; d < 8; d++) {
                        fish[x][y][d] += saved[x][y][d];
                    }
                }
            }
            //@ appear java.util.Arrays.stream(fish[r_ + 1][c_ + 1]).sum()
        }

        int ans = 0;
        for (int x = 1; x <= 4; x++) {
            for (int y = 1; y <= 4; y++) {
                ans += count(x, y);
            }
        }
        System.out.println(ans);
    }

    static void moveFish(int x, int y, int d, int cnt) {
        for (int i = 0; i < 8; i++) {
            int nd = (d - i + 8) % 8;
            int nx = x + fx[nd];
            int ny = y + fy[nd];
            if (out(nx, ny) || smell[nx][ny] > 0) continue;
            if (nx == sharkX && ny == sharkY) continue;
            fish[nx][ny][nd] += cnt;
            return;
        }
        fish[x][y][d] += cnt;
    }

    static void dfs(int x, int y, int depth, int eat) {
        if (depth == 3) {
            if (eat > maxEat) {
                maxEat = eat;
                best = path.clone();
            }
            return;
        }
        for (int d = 0; d < 4; d++) {
            int nx = x + sx[d];
            int ny = y + sy[d];
            if (out(nx, ny)) continue;
            int gain = visit[nx][ny] == 0 ? count(nx, ny) : 0;
            path[depth] = d;
            visit[nx][ny]++;
            dfs(nx, ny, depth + 1, eat + gain);
            visit[nx][ny]--;
        }
    }

    static int count(int x, int y) {
        int sum = 0;
        for (int d = 0; d < 8; d++) {
            sum += fish[x][y][d];
        }
        return sum;
    }

    static boolean out(int x, int y) {
        return x < 1 || y < 1 || x > 4 || y > 4;
    }
}

import java.util.*;

class Main {
    static int[] fx = {0, 0, -1, -1, -1, 0, 1, 1, 1};
    static int[] fy = {0, -1, -1, 0, 1, 1, 1, 0, -1};
    static int[] mx = {-1, 0, 1, 0};
    static int[] my = {0, -1, 0, 1};
    static int[][][] fish = new int[5][5][9];
    static int[][] smell = new int[5][5];
    static int sharkX, sharkY, maxEat;
    static int[] selected = new int[3];
    static int[] bestPath;

    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        int M = sc.nextInt();
        int S = sc.nextInt();
        for (int i = 0; i < M; i++) {
            int x = sc.nextInt();
            int y = sc.nextInt();
            int d = sc.nextInt();
            fish[x][y][d]++;
        }
        sharkX = sc.nextInt();
        sharkY = sc.nextInt();

        for (int time = 1; time <= S; time++) {
            int[][][] origin = fish;
            fish = moveFish(time);
            //@ swim Arrays.stream(fish[r_ + 1][c_ + 1]).sum()
            maxEat = -1;
            permutation(0);
            moveShark(time);
            //@ eat Arrays.stream(fish[r_ + 1][c_ + 1]).sum()
            paste(origin);
            //@ appear Arrays.stream(fish[r_ + 1][c_ + 1]).sum()
        }

        int answer = 0;
        for (int x = 1; x <= 4; x++) {
            for (int y = 1; y <= 4; y++) {
                answer += count(x, y);
            }
        }
        System.out.println(answer);
    }

    static boolean outOfRange(int x, int y) {
        return x < 1 || x > 4 || y < 1 || y > 4;
    }

    static int count(int x, int y) {
        int sum = 0;
        for (int d = 1; d <= 8; d++) {
            sum += fish[x][y][d];
        }
        return sum;
    }

    static int[][][] moveFish(int time) {
        int[][][] next = new int[5][5][9];
        for (int x = 1; x <= 4; x++) {
            for (int y = 1; y <= 4; y++) {
                for (int d = 1; d <= 8; d++) {
                    if (fish[x][y][d] == 0) continue;
                    int nd = d;
                    boolean moved = false;
                    for (int k = 0; k < 8; k++) {
                        int nx = x + fx[nd];
                        int ny = y + fy[nd];
                        boolean shark = nx == sharkX && ny == sharkY;
                        if (!outOfRange(nx, ny) && !shark && smell[nx][ny] < time) {
                            next[nx][ny][nd] += fish[x][y][d];
                            moved = true;
                            break;
                        }
                        nd = nd == 1 ? 8 : nd - 1;
                    }
                    if (!moved) next[x][y][d] += fish[x][y][d];
                }
            }
        }
        return next;
    }

    static void permutation(int depth) {
        if (depth == 3) {
            int eat = simulate();
            if (eat > maxEat) {
                maxEat = eat;
                bestPath = selected.clone();
            }
            return;
        }
        for (int d = 0; d < 4; d++) {
            selected[depth] = d;
            permutation(depth + 1);
        }
    }

    static int simulate() {
        boolean[][] visited = new boolean[5][5];
        int x = sharkX, y = sharkY, eat = 0;
        for (int d : selected) {
            x += mx[d];
            y += my[d];
            if (outOfRange(x, y)) return -1;
            if (!visited[x][y]) eat += count(x, y);
            visited[x][y] = true;
        }
        return eat;
    }

    static void moveShark(int time) {
        for (int d : bestPath) {
            sharkX += mx[d];
            sharkY += my[d];
            if (count(sharkX, sharkY) > 0) {
                Arrays.fill(fish[sharkX][sharkY], 0);
                smell[sharkX][sharkY] = time + 2;
            }
        }
    }

    static void paste(int[][][] origin) {
        for (int x = 1; x <= 4; x++) {
            for (int y = 1; y <= 4; y++) {
                for (int d = 1; d <= 8; d++) {
                    fish[x][y][d] += origin[x][y][d];
                }
            }
        }
    }
}

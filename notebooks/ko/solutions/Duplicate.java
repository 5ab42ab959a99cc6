// 복제(백준 23290). 행과 열은 0부터 센다.
import java.util.*;

class Main {
    static int[] DR = {0, 0, -1, -1, -1, 0, 1, 1, 1};  // d는 1부터 8까지. 인덱스 0은 쓰지 않는다
    static int[] DC = {0, -1, -1, 0, 1, 1, 1, 0, -1};
    static int[] STEPS = {3, 1, 7, 5};  // 상, 좌, 하, 우: 사전 순
    static int[][] smell = new int[4][4], crowd;
    static int[] path = new int[3], best;
    static int sharkR, sharkC, most;

    static boolean inside(int r, int c) {
        return 0 <= r && r < 4 && 0 <= c && c < 4;
    }

    static int[] swim(int r, int c, int d) {
        for (int turn = 0; turn < 8; turn++) {
            int nr = r + DR[d], nc = c + DC[d];
            if (inside(nr, nc) && !(nr == sharkR && nc == sharkC) && smell[nr][nc] == 0)
                return new int[] {nr, nc, d};
            d = d == 1 ? 8 : d - 1;
        }
        return new int[] {r, c, d};  // 모두 막혔다. 여덟 번 회전해서 d는 원래대로다
    }

    static void search(int r, int c, int step, int meal) {
        if (step == 3) {
            if (meal > most) {  // 먹는 수가 같으면 앞선 경로가 남도록 >=가 아닌 >를 쓴다
                most = meal;
                best = path.clone();
            }
            return;
        }
        for (int d : STEPS) {
            int nr = r + DR[d], nc = c + DC[d];
            if (!inside(nr, nc)) continue;
            int here = crowd[nr][nc];
            crowd[nr][nc] = 0;  // 다시 방문하면 먹을 것이 없다
            path[step] = d;
            search(nr, nc, step + 1, meal + here);
            crowd[nr][nc] = here;  // 다음 경로를 위해 되돌린다
        }
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int m = in.nextInt(), s = in.nextInt();
        int[][][] fish = new int[4][4][9];  // 행, 열, 방향별 물고기 수
        while (m-- > 0) {
            int r = in.nextInt(), c = in.nextInt(), d = in.nextInt();
            fish[r - 1][c - 1][d]++;
        }
        sharkR = in.nextInt() - 1;
        sharkC = in.nextInt() - 1;

        while (s-- > 0) {
            int[][][] copies = fish;  // 1. 이전 배열은 바꾸지 않으므로 복제할 때 그대로 쓴다.
            fish = new int[4][4][9];
            crowd = new int[4][4];
            for (int r = 0; r < 4; r++)  // 2. 물고기 이동.
                for (int c = 0; c < 4; c++)
                    for (int d = 1; d <= 8; d++) {
                        int[] to = swim(r, c, d);
                        fish[to[0]][to[1]][to[2]] += copies[r][c][d];
                        crowd[to[0]][to[1]] += copies[r][c][d];
                    }
            most = -1;  // 3. 상어 이동. 먹을 것이 없어도 이동한다.
            search(sharkR, sharkC, 0, 0);
            for (int d : best) {
                sharkR += DR[d];
                sharkC += DC[d];
                if (crowd[sharkR][sharkC] > 0) smell[sharkR][sharkC] = 3;
                Arrays.fill(fish[sharkR][sharkC], 0);
            }
            for (int r = 0; r < 4; r++)  // 4. 냄새의 타이머가 모두 줄고, 5. 물고기가 복제된다.
                for (int c = 0; c < 4; c++) {
                    if (smell[r][c] > 0) smell[r][c]--;
                    for (int d = 1; d <= 8; d++) fish[r][c][d] += copies[r][c][d];
                }
        }

        int total = 0;
        for (int[][] row : fish)
            for (int[] cell : row)
                for (int count : cell) total += count;
        System.out.println(total);
    }
}

import java.util.ArrayList;
import java.util.List;
import java.util.Scanner;

public class Main {
    static class Fish {
        int r, c, dir;

        Fish(int r, int c, int dir) {
            this.r = r;
            this.c = c;
            this.dir = dir;
        }
    }

    static int[] fr = {0, 0, -1, -1, -1, 0, 1, 1, 1};
    static int[] fc = {0, -1, -1, 0, 1, 1, 1, 0, -1};
    static int[] sr = {-1, 0, 1, 0};
    static int[] sc = {0, -1, 0, 1};

    static List<Fish> fishes = new ArrayList<>();
    static int[][] count;
    static int[][] smell = new int[5][5];
    static int sharkR, sharkC, maxEat;
    static int[] route = new int[3], bestRoute = new int[3];

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int M = in.nextInt();
        int S = in.nextInt();
        for (int i = 0; i < M; i++) {
            fishes.add(new Fish(in.nextInt(), in.nextInt(), in.nextInt()));
        }
        sharkR = in.nextInt();
        sharkC = in.nextInt();

        for (int s = 0; s < S; s++) {
            List<Fish> copies = new ArrayList<>();
            for (Fish f : fishes) {
                copies.add(new Fish(f.r, f.c, f.dir));
            }

            moveFishes();
            //@ swim fishes.stream().filter(f_ -> f_.r == r_ + 1 && f_.c == c_ + 1).count()

            maxEat = -1;
            findRoute(0, sharkR, sharkC, 0);
            moveShark();
            //@ eat fishes.stream().filter(f_ -> f_.r == r_ + 1 && f_.c == c_ + 1).count()

            fadeSmell();

            fishes.addAll(copies);
            //@ appear fishes.stream().filter(f_ -> f_.r == r_ + 1 && f_.c == c_ + 1).count()
        }
        System.out.println(fishes.size());
    }

    static boolean isOut(int r, int c) {
        return r < 1 || r > 4 || c < 1 || c > 4;
    }

    static void moveFishes() {
        count = new int[5][5];
        for (Fish f : fishes) {
            int d = f.dir;
            for (int i = 0; i < 8; i++) {
                int nr = f.r + fr[d];
                int nc = f.c + fc[d];
                if (!isOut(nr, nc) && smell[nr][nc] == 0 && !(nr == sharkR && nc == sharkC)) {
                    f.r = nr;
                    f.c = nc;
                    f.dir = d;
                    break;
                }
                d = d == 1 ? 8 : d - 1; // 반시계 45도
            }
            count[f.r][f.c]++;
        }
    }

    // 백트래킹, 사전 순으로 탐색하므로 더 클 때만 갱신
    static void findRoute(int depth, int r, int c, int eat) {
        if (depth == 3) {
            if (eat > maxEat) {
                maxEat = eat;
                bestRoute = route.clone();
            }
            return;
        }
        for (int d = 0; d < 4; d++) {
            int nr = r + sr[d];
            int nc = c + sc[d];
            if (isOut(nr, nc)) continue;
            int temp = count[nr][nc];
            count[nr][nc] = 0;
            route[depth] = d;
            findRoute(depth + 1, nr, nc, eat + temp);
            count[nr][nc] = temp;
        }
    }

    static void moveShark() {
        for (int d : bestRoute) {
            sharkR += sr[d];
            sharkC += sc[d];
            if (count[sharkR][sharkC] > 0) {
                count[sharkR][sharkC] = 0;
                smell[sharkR][sharkC] = 3;
            }
        }
        List<Fish> alive = new ArrayList<>();
        for (Fish f : fishes) {
            if (count[f.r][f.c] > 0) alive.add(f);
        }
        fishes = alive;
    }

    static void fadeSmell() {
        for (int i = 1; i <= 4; i++) {
            for (int j = 1; j <= 4; j++) {
                if (smell[i][j] > 0) smell[i][j]--;
            }
        }
    }
}

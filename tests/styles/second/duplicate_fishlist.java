import java.util.*;
import java.util.stream.Collectors;

public class Main {
    static final int[][] SWIM = {{0, -1}, {-1, -1}, {-1, 0}, {-1, 1}, {0, 1}, {1, 1}, {1, 0}, {1, -1}};
    static final int[][] HUNT = {{-1, 0}, {0, -1}, {1, 0}, {0, 1}};
    static int sharkR, sharkC;
    static int[][] smellUntil = new int[5][5];

    static final class Fish {
        final int r, c, dir;

        Fish(int r, int c, int dir) {
            this.r = r;
            this.c = c;
            this.dir = dir;
        }

        Fish swim(int round) {
            for (int turn = 0; turn < 8; turn++) {
                int nd = (dir - turn + 8) % 8;
                int nr = r + SWIM[nd][0];
                int nc = c + SWIM[nd][1];
                if (outside(nr, nc) || smellUntil[nr][nc] >= round) continue;
                if (nr == sharkR && nc == sharkC) continue;
                return new Fish(nr, nc, nd);
            }
            return this;
        }
    }

    static boolean outside(int r, int c) {
        return r < 1 || r > 4 || c < 1 || c > 4;
    }

    static int countAt(List<Fish> school, int r, int c) {
        int n = 0;
        for (Fish f : school) {
            if (f.r == r && f.c == c) n++;
        }
        return n;
    }

    static void hunt(List<Fish> school, int round) {
        int[][] count = new int[5][5];
        school.forEach(f -> count[f.r][f.c]++);
        int best = -1;
        int bestCode = 0;
        search:
        for (int code = 0; code < 64; code++) {
            boolean[][] been = new boolean[5][5];
            int r = sharkR;
            int c = sharkC;
            int eaten = 0;
            for (int unit = 16; unit > 0; unit /= 4) {
                r += HUNT[code / unit % 4][0];
                c += HUNT[code / unit % 4][1];
                if (outside(r, c)) continue search;
                if (!been[r][c]) eaten += count[r][c];
                been[r][c] = true;
            }
            if (eaten > best) {
                best = eaten;
                bestCode = code;
            }
        }
        for (int unit = 16; unit > 0; unit /= 4) {
            sharkR += HUNT[bestCode / unit % 4][0];
            sharkC += HUNT[bestCode / unit % 4][1];
            if (school.removeIf(f -> f.r == sharkR && f.c == sharkC)) {
                smellUntil[sharkR][sharkC] = round + 2;
            }
        }
    }

    public static void main(String[] args) {
        Scanner input = new Scanner(System.in);
        int fishCount = input.nextInt();
        int rounds = input.nextInt();
        List<Fish> school = new ArrayList<>();
        while (school.size() < fishCount) {
            school.add(new Fish(input.nextInt(), input.nextInt(), input.nextInt() - 1));
        }
        sharkR = input.nextInt();
        sharkC = input.nextInt();

        for (int t = 1; t <= rounds; t++) {
            final int round = t;
            List<Fish> moved = school.stream().map(f -> f.swim(round)).collect(Collectors.toCollection(ArrayList::new));
            //@ swim countAt(moved, r_ + 1, c_ + 1)
            hunt(moved, round);
            //@ eat countAt(moved, r_ + 1, c_ + 1)
            school.addAll(moved);
            //@ appear countAt(school, r_ + 1, c_ + 1)
        }
        System.out.println(school.size());
    }
}

// The marbles are an ArrayList, and a table gives each cell's place in it.
import java.util.*;

public class BlizzardList {
    static List<Integer> beads = new ArrayList<>();
    static int[][] place;
    static int score;

    static int at(int i) {
        return i >= 0 && i < beads.size() ? beads.get(i) : 0;
    }

    static int runFrom(int i) {
        int j = i;
        while (at(j) == at(i)) j++;
        return j - i;
    }

    static boolean explode() {
        boolean any = false;
        for (int i = 0, length; i < beads.size(); i += length) {
            length = runFrom(i);
            if (length < 4) continue;
            any = true;
            score += length * at(i);
            Collections.fill(beads.subList(i, i + length), 0);
        }
        return any;
    }

    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        int n = sc.nextInt(), m = sc.nextInt(), x = n / 2, y = n / 2;
        int[][] a = new int[n][n];
        for (int i = 0; i < n; i++) for (int j = 0; j < n; j++) a[i][j] = sc.nextInt();
        int[] dx = {0, 1, 0, -1}, dy = {-1, 0, 1, 0}, way = {0, 3, 1, 0, 2};
        place = new int[n][n];
        place[x][y] = -1;
        for (int leg = 0; leg < 2 * n - 1; leg++) {
            for (int k = 0; k <= leg / 2 && k < n - 1; k++) {
                x += dx[leg % 4];
                y += dy[leg % 4];
                place[x][y] = beads.size();
                beads.add(a[x][y]);
            }
        }
        while (m-- > 0) {
            int d = way[sc.nextInt()], s = sc.nextInt();
            for (int k = 1; k <= s; k++) {
                int i = place[n / 2 + dx[d] * k][n / 2 + dy[d] * k];
                if (i < beads.size()) beads.set(i, 0);
            }
            //@ shatter at(place[r_][c_])
            do {
                beads.removeIf(bead -> bead == 0);
            } while (explode());
            //@ explode at(place[r_][c_])
            List<Integer> next = new ArrayList<>();
            for (int i = 0; i < beads.size() && next.size() < n * n - 1; i += runFrom(i)) {
                next.add(runFrom(i));
                next.add(at(i));
            }
            beads = next;
            //@ transform at(place[r_][c_])
        }
        System.out.println(score);
    }
}

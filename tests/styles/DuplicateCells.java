// Each cell holds an ArrayList of directions. Rows and columns count from 1.
import java.util.*;

public class DuplicateCells {
    static int[] dx = {0, 0, -1, -1, -1, 0, 1, 1, 1}, dy = {0, -1, -1, 0, 1, 1, 1, 0, -1};
    static int[][] smell = new int[5][5];
    static List<Integer>[][] map = empty();
    static int sx, sy;

    @SuppressWarnings("unchecked")
    static List<Integer>[][] empty() {
        List<Integer>[][] cells = new List[5][5];
        for (int i = 1; i <= 4; i++) for (int j = 1; j <= 4; j++) cells[i][j] = new ArrayList<>();
        return cells;
    }

    static boolean inside(int x, int y) {
        return x >= 1 && x <= 4 && y >= 1 && y <= 4;
    }

    static void swim(int x, int y, int d) {
        for (int i = 0; i < 8; i++, d = d == 1 ? 8 : d - 1) {
            int nx = x + dx[d], ny = y + dy[d];
            if (inside(nx, ny) && smell[nx][ny] == 0 && (nx != sx || ny != sy)) {
                map[nx][ny].add(d);
                return;
            }
        }
        map[x][y].add(d);
    }

    static void moveShark() {
        int[] ways = {3, 1, 7, 5};
        int most = -1;
        List<Integer> best = null;
        for (int code = 0; code < 64; code++) {
            List<Integer> route = new ArrayList<>();
            int x = sx, y = sy, meal = 0;
            for (int d : new int[] {ways[code / 16], ways[code / 4 % 4], ways[code % 4]}) {
                x += dx[d];
                y += dy[d];
                if (!inside(x, y)) break;
                if (!route.contains(x * 10 + y)) meal += map[x][y].size();
                route.add(x * 10 + y);
            }
            if (route.size() == 3 && meal > most) {
                most = meal;
                best = route;
            }
        }
        for (int cell : best) {
            sx = cell / 10;
            sy = cell % 10;
            if (map[sx][sy].size() > 0) smell[sx][sy] = 3;
            map[sx][sy].clear();
        }
    }

    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        int m = sc.nextInt(), s = sc.nextInt(), total = 0;
        while (m-- > 0) map[sc.nextInt()][sc.nextInt()].add(sc.nextInt());
        sx = sc.nextInt();
        sy = sc.nextInt();
        for (int t = 0; t < s; t++) {
            List<Integer>[][] copy = map;
            map = empty();
            for (int i = 1; i <= 4; i++) for (int j = 1; j <= 4; j++) for (int d : copy[i][j]) swim(i, j, d);
            //@ swim map[r_ + 1][c_ + 1].size()
            moveShark();
            //@ eat map[r_ + 1][c_ + 1].size()
            for (int i = 1; i <= 4; i++) {
                for (int j = 1; j <= 4; j++) {
                    smell[i][j] = Math.max(smell[i][j] - 1, 0);
                    map[i][j].addAll(copy[i][j]);
                }
            }
            //@ appear map[r_ + 1][c_ + 1].size()
        }
        for (int i = 1; i <= 4; i++) for (int j = 1; j <= 4; j++) total += map[i][j].size();
        System.out.println(total);
    }
}

import java.io.*;
import java.util.*;

public class Main {
    static final int AIR = -1;
    static int R, C;
    static int[][] tray;

    static void fill(int r, int c) {
        if (r < 0 || c < 0 || r >= R || c >= C || tray[r][c] != 0) return;
        tray[r][c] = AIR;
        fill(r - 1, c);
        fill(r + 1, c);
        fill(r, c - 1);
        fill(r, c + 1);
    }

    static int air(int r, int c) {
        return tray[r][c] == AIR ? 1 : 0;
    }

    public static void main(String[] args) throws Exception {
        StreamTokenizer in = new StreamTokenizer(new BufferedInputStream(System.in));
        in.nextToken();
        R = (int) in.nval;
        in.nextToken();
        C = (int) in.nval;
        tray = new int[R][C];
        List<int[]> pieces = new ArrayList<>();
        for (int i = 0; i < R * C; i++) {
            in.nextToken();
            tray[i / C][i % C] = (int) in.nval;
            if (in.nval > 0) pieces.add(new int[]{i / C, i % C});
        }
        fill(0, 0);
        int time = 0, before;
        do {
            before = pieces.size();
            List<int[]> melted = new ArrayList<>();
            for (int[] p : pieces) {
                int r = p[0], c = p[1];
                int sides = air(r - 1, c) + air(r + 1, c) + air(r, c - 1) + air(r, c + 1);
                tray[r][c] -= Math.min(sides, tray[r][c]);
                if (tray[r][c] == 0) melted.add(p);
            }
            for (int[] p : melted) fill(p[0], p[1]);
            pieces.removeAll(melted);
            time++;
            //@ turn Math.max(tray[r_][c_], 0)
        } while (!pieces.isEmpty());
        System.out.println(time + "\n" + before);
    }
}

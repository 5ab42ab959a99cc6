import java.io.*;
import java.util.*;

public class Main {
    static class Dice {
        int row, col;
        int top, bottom, east, west, north, south;

        void roll(int dir) {
            int temp = top;
            switch (dir) {
                case 1:
                    top = west;
                    west = bottom;
                    bottom = east;
                    east = temp;
                    break;
                case 2:
                    top = east;
                    east = bottom;
                    bottom = west;
                    west = temp;
                    break;
                case 3:
                    top = south;
                    south = bottom;
                    bottom = north;
                    north = temp;
                    break;
                default:
                    top = north;
                    north = bottom;
                    bottom = south;
                    south = temp;
                    break;
            }
        }
    }

    static StreamTokenizer in = new StreamTokenizer(new InputStreamReader(System.in));

    static int nextInt() throws IOException {
        in.nextToken();
        return (int) in.nval;
    }

    public static void main(String[] args) throws IOException {
        int N = nextInt();
        int M = nextInt();
        Dice dice = new Dice();
        dice.row = nextInt() + 1;
        dice.col = nextInt() + 1;
        int K = nextInt();

        int[][] map = new int[N + 2][M + 2];
        for (int i = 0; i < N + 2; i++) {
            Arrays.fill(map[i], -1);
        }
        for (int i = 1; i <= N; i++) {
            for (int j = 1; j <= M; j++) {
                map[i][j] = nextInt();
            }
        }

        int[][] move = {{0, 1}, {0, -1}, {-1, 0}, {1, 0}};
        StringBuilder sb = new StringBuilder();
        while (K-- > 0) {
            int dir = nextInt();
            int nr = dice.row + move[dir - 1][0];
            int nc = dice.col + move[dir - 1][1];
            if (map[nr][nc] != -1) {
                dice.row = nr;
                dice.col = nc;
                dice.roll(dir);
                if (map[nr][nc] > 0) {
                    dice.bottom = map[nr][nc];
                    map[nr][nc] = 0;
                } else {
                    map[nr][nc] = dice.bottom;
                }
                sb.append(dice.top).append("\n");
            }
            //@ turn map[r_ + 1][c_ + 1]
        }
        System.out.print(sb);
    }
}

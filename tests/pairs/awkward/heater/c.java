import java.util.*;

public class Main {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int rows = in.nextInt(), cols = in.nextInt();
        int h = in.nextInt(), w = in.nextInt(), turns = in.nextInt();
        int[][] heaters = new int[h][];
        for (int i = 0; i < h; i++) {
            heaters[i] = new int[] {in.nextInt() - 1, in.nextInt() - 1, in.nextInt()};
        }
        int[] step = {-cols, 1, cols, -1};
        int[] heat = new int[rows * cols];
        boolean[][] shut = new boolean[heat.length][];
        for (int p = 0; p < heat.length; p++) {
            int r = p / cols, c = p % cols;
            shut[p] = new boolean[] {r == 0, c == cols - 1, r == rows - 1, c == 0};
        }
        while (w-- > 0) {
            int p = (in.nextInt() - 1) * cols + in.nextInt() - 1;
            int s = in.nextInt();
            shut[p][s] = true;
            shut[p + step[s]][s + 2] = true;
        }
        while (turns-- > 0) {
            for (int[] heater : heaters) {
                int d = heater[2];
                int[] wind = new int[heat.length];
                Queue<Integer> queue = new ArrayDeque<>();
                queue.add(heater[0] * cols + heater[1] + step[d]);
                wind[queue.peek()] = 5;
                while (!queue.isEmpty()) {
                    int p = queue.poll();
                    heat[p] += wind[p];
                    if (wind[p] == 1) continue;
                    for (int side : new int[] {d, (d + 1) % 4, (d + 3) % 4}) {
                        if (shut[p][side]) continue;
                        int via = side == d ? p : p + step[side];
                        if (shut[via][d] || wind[via + step[d]] > 0) continue;
                        wind[via + step[d]] = wind[p] - 1;
                        queue.add(via + step[d]);
                    }
                }
            }
            int[] old = heat.clone();
            for (int p = 0; p < heat.length; p++) {
                for (int d = 1; d <= 2; d++) {
                    if (shut[p][d]) continue;
                    int flow = (old[p] - old[p + step[d]]) / 4;
                    heat[p] -= flow;
                    heat[p + step[d]] += flow;
                }
            }
            for (int p = 0; p < heat.length; p++) {
                boolean edge = p / cols % (rows - 1) == 0 || p % cols % (cols - 1) == 0;
                if (edge && heat[p] > 0) heat[p]--;
            }
            //@ turn heat[r_ * cols + c_]
        }
        System.out.println(Arrays.stream(heat).sum());
    }
}

import java.io.*;
import java.util.*;

class FireBall {
    int row;
    int col;
    int mass;
    int speed;
    int dir;

    public FireBall(int row, int col, int mass, int speed, int dir) {
        this.row = row;
        this.col = col;
        this.mass = mass;
        this.speed = speed;
        this.dir = dir;
    }
}

public class Main {
    private static final int[][] DELTA = {{-1, 0}, {-1, 1}, {0, 1}, {1, 1}, {1, 0}, {1, -1}, {0, -1}, {-1, -1}};
    private static int n;
    private static List<FireBall> balls = new ArrayList<>();

    public static void main(String[] args) throws Exception {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        StringTokenizer st = new StringTokenizer(br.readLine());
        n = Integer.parseInt(st.nextToken());
        int m = Integer.parseInt(st.nextToken());
        int k = Integer.parseInt(st.nextToken());
        for (int i = 0; i < m; i++) {
            st = new StringTokenizer(br.readLine());
            int r = Integer.parseInt(st.nextToken()) - 1;
            int c = Integer.parseInt(st.nextToken()) - 1;
            int mass = Integer.parseInt(st.nextToken());
            int s = Integer.parseInt(st.nextToken());
            int d = Integer.parseInt(st.nextToken());
            balls.add(new FireBall(r, c, mass, s, d));
        }

        for (int t = 0; t < k; t++) {
            Map<Integer, List<FireBall>> cells = new HashMap<>();
            for (FireBall b : balls) {
                b.row = Math.floorMod(b.row + DELTA[b.dir][0] * b.speed, n);
                b.col = Math.floorMod(b.col + DELTA[b.dir][1] * b.speed, n);
                int key = b.row * n + b.col;
                if (!cells.containsKey(key)) {
                    cells.put(key, new ArrayList<>());
                }
                cells.get(key).add(b);
            }
            //@ move balls.stream().filter(f_ -> f_.row == r_ && f_.col == c_).mapToInt(f_ -> f_.mass).sum()
            balls.clear();
            for (List<FireBall> group : cells.values()) {
                if (group.size() == 1) {
                    balls.add(group.get(0));
                } else {
                    split(group);
                }
            }
            //@ merge balls.stream().filter(f_ -> f_.row == r_ && f_.col == c_).mapToInt(f_ -> f_.mass).sum()
        }

        int answer = 0;
        for (FireBall b : balls) {
            answer += b.mass;
        }
        System.out.println(answer);
    }

    // 합친 뒤 4개로 나누기
    private static void split(List<FireBall> group) {
        int massSum = 0;
        int speedSum = 0;
        boolean odd = false;
        boolean even = false;
        for (FireBall b : group) {
            massSum += b.mass;
            speedSum += b.speed;
            if (b.dir % 2 == 0) {
                even = true;
            } else {
                odd = true;
            }
        }
        int newMass = massSum / 5;
        if (newMass == 0) {
            return;
        }
        int newSpeed = speedSum / group.size();
        int start = (odd && even) ? 1 : 0;
        FireBall first = group.get(0);
        for (int d = start; d < 8; d += 2) {
            balls.add(new FireBall(first.row, first.col, newMass, newSpeed, d));
        }
    }
}

// 파이어볼(백준 20056). 행과 열은 0부터 센다.
import java.util.*;

class Main {
    static int[] DR = {-1, -1, 0, 1, 1, 1, 0, -1};
    static int[] DC = {0, 1, 1, 1, 0, -1, -1, -1};

    static class Ball {
        int r, c, m, s, d;

        Ball(int r, int c, int m, int s, int d) {
            this.r = r; this.c = c; this.m = m; this.s = s; this.d = d;
        }
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int n = in.nextInt(), count = in.nextInt(), k = in.nextInt();
        List<Ball> balls = new ArrayList<>();
        while (count-- > 0) {
            int r = in.nextInt(), c = in.nextInt();
            int m = in.nextInt(), s = in.nextInt(), d = in.nextInt();  // 속력, 방향 순서
            balls.add(new Ball(r - 1, c - 1, m, s, d));
        }

        while (k-- > 0) {
            // 1. 이동. 도착한 칸을 키로 해서 새 맵에 넣는다.
            Map<Integer, List<Ball>> cells = new HashMap<>();
            for (Ball ball : balls) {  // floorMod는 음수가 되지 않는다
                ball.r = Math.floorMod(ball.r + DR[ball.d] * ball.s, n);
                ball.c = Math.floorMod(ball.c + DC[ball.d] * ball.s, n);
                cells.computeIfAbsent(ball.r * n + ball.c, key -> new ArrayList<>()).add(ball);
            }
            // 2. 합치고 나누기. 결과는 새 리스트에 담는다.
            balls = new ArrayList<>();
            for (List<Ball> here : cells.values()) {
                Ball first = here.get(0);
                if (here.size() == 1) {
                    balls.add(first);
                    continue;
                }
                int mass = 0, speed = 0, odd = 0;
                for (Ball ball : here) {
                    mass += ball.m;
                    speed += ball.s;
                    odd += ball.d % 2;
                }
                if (mass / 5 == 0) continue;  // 3. 질량이 0이면 소멸한다.
                boolean alike = odd == 0 || odd == here.size();
                for (int d = alike ? 0 : 1; d < 8; d += 2)
                    balls.add(new Ball(first.r, first.c, mass / 5, speed / here.size(), d));
            }
        }

        int total = 0;
        for (Ball ball : balls) total += ball.m;
        System.out.println(total);
    }
}

import java.io.*;
import java.util.*;

class Main {
    static class FireBall {
        int r, c, m, s, d;

        FireBall(int r, int c, int m, int s, int d) {
            this.r = r;
            this.c = c;
            this.m = m;
            this.s = s;
            this.d = d;
        }
    }

    static int N, M, K;
    static int[] dr = {-1, -1, 0, 1, 1, 1, 0, -1};
    static int[] dc = {0, 1, 1, 1, 0, -1, -1, -1};
    static ArrayList<FireBall>[][] map;
    static Queue<FireBall> balls = new ArrayDeque<>();

    public static void main(String[] args) throws IOException {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        StringTokenizer st = new StringTokenizer(br.readLine());
        N = Integer.parseInt(st.nextToken());
        M = Integer.parseInt(st.nextToken());
        K = Integer.parseInt(st.nextToken());
        map = new ArrayList[N][N];
        for (int i = 0; i < N; i++) {
            for (int j = 0; j < N; j++) {
                map[i][j] = new ArrayList<>();
            }
        }
        for (int i = 0; i < M; i++) {
            st = new StringTokenizer(br.readLine());
            int r = Integer.parseInt(st.nextToken()) - 1;
            int c = Integer.parseInt(st.nextToken()) - 1;
            int m = Integer.parseInt(st.nextToken());
            int s = Integer.parseInt(st.nextToken());
            int d = Integer.parseInt(st.nextToken());
            balls.add(new FireBall(r, c, m, s, d));
        }

        for (int turn = 0; turn < K; turn++) {
            move();
            //@ move map[r_][c_].stream().mapToInt(b_ -> b_.m).sum()
            combine();
            //@ merge balls.stream().mapToInt(b_ -> b_.r == r_ && b_.c == c_ ? b_.m : 0).sum()
        }

        int answer = 0;
        for (FireBall f : balls) {
            answer += f.m;
        }
        System.out.println(answer);
    }

    static void move() {
        while (!balls.isEmpty()) {
            FireBall f = balls.poll();
            f.r = Math.floorMod(f.r + dr[f.d] * f.s, N);
            f.c = Math.floorMod(f.c + dc[f.d] * f.s, N);
            map[f.r][f.c].add(f);
        }
    }

    static void combine() {
        for (int i = 0; i < N; i++) {
            for (int j = 0; j < N; j++) {
                int size = map[i][j].size();
                if (size == 1) {
                    balls.add(map[i][j].get(0));
                } else if (size >= 2) {
                    int mSum = 0, sSum = 0;
                    boolean odd = true, even = true;
                    for (FireBall f : map[i][j]) {
                        mSum += f.m;
                        sSum += f.s;
                        if (f.d % 2 == 0) {
                            odd = false;
                        } else {
                            even = false;
                        }
                    }
                    if (mSum / 5 > 0) {
                        for (int d = (odd || even) ? 0 : 1; d < 8; d += 2) {
                            balls.add(new FireBall(i, j, mSum / 5, sSum / size, d));
                        }
                    }
                }
                map[i][j].clear();
            }
        }
    }
}

import java.io.*;
import java.util.*;

class FireBall {
    int m, s, d;

    public FireBall(int m, int s, int d) {
        this.m = m;
        this.s = s;
        this.d = d;
    }
}

public class Main {
    static int N, M, K;
    static ArrayList<FireBall>[][] board;
    static int[] dx = {-1, -1, 0, 1, 1, 1, 0, -1};
    static int[] dy = {0, 1, 1, 1, 0, -1, -1, -1};

    static ArrayList<FireBall>[][] newBoard() {
        ArrayList<FireBall>[][] b = new ArrayList[N][N];
        for (int i = 0; i < N; i++) {
            for (int j = 0; j < N; j++) {
                b[i][j] = new ArrayList<>();
            }
        }
        return b;
    }

    static void move() {
        ArrayList<FireBall>[][] next = newBoard();
        for (int i = 0; i < N; i++) {
            for (int j = 0; j < N; j++) {
                for (FireBall f : board[i][j]) {
                    int nx = Math.floorMod(i + dx[f.d] * f.s, N);
                    int ny = Math.floorMod(j + dy[f.d] * f.s, N);
                    next[nx][ny].add(f);
                }
            }
        }
        board = next;
    }

    static void split(int x, int y) {
        int size = board[x][y].size();
        int mSum = 0, sSum = 0;
        boolean allEven = true, allOdd = true;
        for (FireBall f : board[x][y]) {
            mSum += f.m;
            sSum += f.s;
            if (f.d % 2 == 0) allOdd = false;
            else allEven = false;
        }
        board[x][y].clear();
        if (mSum / 5 == 0) return; // 질량 0이면 소멸

        int start = (allEven || allOdd) ? 0 : 1;
        for (int d = start; d < 8; d += 2) {
            board[x][y].add(new FireBall(mSum / 5, sSum / size, d));
        }
    }

    public static void main(String[] args) throws IOException {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        StringTokenizer st = new StringTokenizer(br.readLine());
        N = Integer.parseInt(st.nextToken());
        M = Integer.parseInt(st.nextToken());
        K = Integer.parseInt(st.nextToken());
        board = newBoard();

        for (int i = 0; i < M; i++) {
            st = new StringTokenizer(br.readLine());
            int r = Integer.parseInt(st.nextToken()) - 1;
            int c = Integer.parseInt(st.nextToken()) - 1;
            int m = Integer.parseInt(st.nextToken());
            int s = Integer.parseInt(st.nextToken());
            int d = Integer.parseInt(st.nextToken());
            board[r][c].add(new FireBall(m, s, d));
        }

        for (int t = 0; t < K; t++) {
            move();
            //@ move board[r_][c_].stream().mapToInt(f_ -> f_.m).sum()
            for (int i = 0; i < N; i++) {
                for (int j = 0; j < N; j++) {
                    if (board[i][j].size() >= 2) split(i, j);
                }
            }
            //@ merge board[r_][c_].stream().mapToInt(f_ -> f_.m).sum()
        }

        int answer = 0;
        for (int i = 0; i < N; i++) {
            for (int j = 0; j < N; j++) {
                for (FireBall f : board[i][j]) answer += f.m;
            }
        }
        System.out.println(answer);
    }
}

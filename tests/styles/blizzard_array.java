import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.StringTokenizer;

class Solution {
    static int N, M, score;
    static int[][] index;
    static int[] marbles;
    static int[] dx = {0, -1, 1, 0, 0};
    static int[] dy = {0, 0, 0, -1, 1};

    public static void main(String[] args) throws IOException {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        StringTokenizer st = new StringTokenizer(br.readLine());
        N = Integer.parseInt(st.nextToken());
        M = Integer.parseInt(st.nextToken());
        initIndex();
        marbles = new int[N * N];
        for (int i = 0; i < N; i++) {
            st = new StringTokenizer(br.readLine());
            for (int j = 0; j < N; j++) {
                marbles[index[i][j]] = Integer.parseInt(st.nextToken());
            }
        }

        for (int i = 0; i < M; i++) {
            st = new StringTokenizer(br.readLine());
            int d = Integer.parseInt(st.nextToken());
            int s = Integer.parseInt(st.nextToken());
            destroy(d, s);
            //@ shatter marbles[index[r_][c_]]
            do {
                pull();
            } while (bomb());
            //@ explode marbles[index[r_][c_]]
            change();
            //@ transform marbles[index[r_][c_]]
        }
        System.out.println(score);
    }

    static void initIndex() {
        index = new int[N][N];
        int num = N * N - 1;
        for (int lo = 0, hi = N - 1; lo < hi; lo++, hi--) {
            for (int j = lo; j < hi; j++) index[lo][j] = num--;
            for (int i = lo; i < hi; i++) index[i][hi] = num--;
            for (int j = hi; j > lo; j--) index[hi][j] = num--;
            for (int i = hi; i > lo; i--) index[i][lo] = num--;
        }
    }

    static void destroy(int d, int s) {
        int x = N / 2;
        int y = N / 2;
        while (s-- > 0) {
            x += dx[d];
            y += dy[d];
            marbles[index[x][y]] = 0;
        }
    }

    static void pull() {
        int[] temp = new int[N * N];
        int idx = 1;
        for (int i = 1; i < N * N; i++) {
            if (marbles[i] != 0) {
                temp[idx++] = marbles[i];
            }
        }
        marbles = temp;
    }

    static int runLength(int start) {
        int end = start;
        while (end < N * N && marbles[end] == marbles[start]) {
            end++;
        }
        return end - start;
    }

    static boolean bomb() {
        boolean flag = false;
        int i = 1;
        while (i < N * N && marbles[i] != 0) {
            int cnt = runLength(i);
            if (cnt >= 4) {
                flag = true;
                score += cnt * marbles[i];
                for (int j = i; j < i + cnt; j++) {
                    marbles[j] = 0;
                }
            }
            i += cnt;
        }
        return flag;
    }

    static void change() {
        int[] temp = new int[N * N];
        int idx = 1;
        int i = 1;
        while (i < N * N && marbles[i] != 0 && idx < N * N) {
            int cnt = runLength(i);
            temp[idx++] = cnt;
            temp[idx++] = marbles[i];
            i += cnt;
        }
        marbles = temp;
    }
}

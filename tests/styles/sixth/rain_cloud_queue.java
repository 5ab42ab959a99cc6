import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.LinkedList;
import java.util.Queue;
import java.util.StringTokenizer;

public class Main {

	static class Cloud {
		int r, c;

		Cloud(int r, int c) {
			this.r = r;
			this.c = c;
		}
	}

	static int N, M;
	static int[][] A;
	static boolean[][] visited;
	static Queue<Cloud> clouds = new LinkedList<>();
	static int[] dr = { 0, 0, -1, -1, -1, 0, 1, 1, 1 };
	static int[] dc = { 0, -1, -1, 0, 1, 1, 1, 0, -1 };

	public static void main(String[] args) throws IOException {
		BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
		StringTokenizer st = new StringTokenizer(br.readLine());
		N = Integer.parseInt(st.nextToken());
		M = Integer.parseInt(st.nextToken());
		A = new int[N][N];
		for (int r = 0; r < N; r++) {
			st = new StringTokenizer(br.readLine());
			for (int c = 0; c < N; c++) {
				A[r][c] = Integer.parseInt(st.nextToken());
			}
		}
		clouds.offer(new Cloud(N - 1, 0));
		clouds.offer(new Cloud(N - 1, 1));
		clouds.offer(new Cloud(N - 2, 0));
		clouds.offer(new Cloud(N - 2, 1));

		while (M-- > 0) {
			st = new StringTokenizer(br.readLine());
			int d = Integer.parseInt(st.nextToken());
			int s = Integer.parseInt(st.nextToken());
			visited = new boolean[N][N];
			moveAndRain(d, s);
			//@ rain A[r_][c_]
			waterBug();
			//@ copy A[r_][c_]
			makeCloud();
			//@ form A[r_][c_]
		}

		int sum = 0;
		for (int[] row : A) {
			for (int v : row) {
				sum += v;
			}
		}
		System.out.println(sum);
	}

	// 구름 이동 후 비 내리기
	private static void moveAndRain(int d, int s) {
		for (Cloud cloud : clouds) {
			cloud.r = (cloud.r + N + dr[d] * (s % N)) % N;
			cloud.c = (cloud.c + N + dc[d] * (s % N)) % N;
			A[cloud.r][cloud.c]++;
		}
	}

	// 물복사버그
	private static void waterBug() {
		while (!clouds.isEmpty()) {
			Cloud cur = clouds.poll();
			visited[cur.r][cur.c] = true;
			int cnt = 0;
			for (int d = 2; d <= 8; d += 2) {
				int nr = cur.r + dr[d];
				int nc = cur.c + dc[d];
				if (isIn(nr, nc) && A[nr][nc] > 0)
					cnt++;
			}
			A[cur.r][cur.c] += cnt;
		}
	}

	private static void makeCloud() {
		for (int r = 0; r < N; r++) {
			for (int c = 0; c < N; c++) {
				if (visited[r][c] || A[r][c] < 2)
					continue;
				A[r][c] -= 2;
				clouds.offer(new Cloud(r, c));
			}
		}
	}

	private static boolean isIn(int r, int c) {
		return 0 <= r && r < N && 0 <= c && c < N;
	}
}

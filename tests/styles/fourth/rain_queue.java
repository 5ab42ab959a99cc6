import java.io.BufferedReader;
import java.io.InputStreamReader;
import java.util.LinkedList;
import java.util.Queue;
import java.util.StringTokenizer;

public class Main {

	static class Cloud {
		int x, y;

		Cloud(int x, int y) {
			this.x = x;
			this.y = y;
		}
	}

	static int n, m;
	static int[][] water;
	static boolean[][] rained;
	static Queue<Cloud> clouds = new LinkedList<>();
	static int[] dx = { 0, -1, -1, -1, 0, 1, 1, 1 };
	static int[] dy = { -1, -1, 0, 1, 1, 1, 0, -1 };

	public static void main(String[] args) throws Exception {
		BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
		StringTokenizer st = new StringTokenizer(br.readLine());
		n = Integer.parseInt(st.nextToken());
		m = Integer.parseInt(st.nextToken());

		water = new int[n][n];
		for (int i = 0; i < n; i++) {
			st = new StringTokenizer(br.readLine());
			for (int j = 0; j < n; j++) {
				water[i][j] = Integer.parseInt(st.nextToken());
			}
		}

		clouds.offer(new Cloud(n - 1, 0));
		clouds.offer(new Cloud(n - 1, 1));
		clouds.offer(new Cloud(n - 2, 0));
		clouds.offer(new Cloud(n - 2, 1));

		while (m-- > 0) {
			st = new StringTokenizer(br.readLine());
			int d = Integer.parseInt(st.nextToken()) - 1;
			int s = Integer.parseInt(st.nextToken());
			rained = new boolean[n][n];

			moveAndRain(d, s);
			//@ rain water[r_][c_]
			copyBug();
			//@ copy water[r_][c_]
			makeClouds();
			//@ form water[r_][c_]
		}

		int sum = 0;
		for (int[] row : water) {
			for (int w : row) {
				sum += w;
			}
		}
		System.out.println(sum);
	}

	// 구름 이동 후 바로 비 내림
	private static void moveAndRain(int d, int s) {
		for (Cloud c : clouds) {
			c.x = (c.x + n + dx[d] * (s % n)) % n;
			c.y = (c.y + n + dy[d] * (s % n)) % n;
			water[c.x][c.y]++;
		}
	}

	// 구름 없애면서 대각선 확인
	private static void copyBug() {
		while (!clouds.isEmpty()) {
			Cloud c = clouds.poll();
			rained[c.x][c.y] = true;
			int cnt = 0;
			for (int d = 1; d < 8; d += 2) {
				int nx = c.x + dx[d];
				int ny = c.y + dy[d];
				if (nx < 0 || ny < 0 || nx >= n || ny >= n) continue;
				if (water[nx][ny] > 0) cnt++;
			}
			water[c.x][c.y] += cnt;
		}
	}

	private static void makeClouds() {
		for (int i = 0; i < n; i++) {
			for (int j = 0; j < n; j++) {
				if (rained[i][j] || water[i][j] < 2) continue;
				water[i][j] -= 2;
				clouds.offer(new Cloud(i, j));
			}
		}
	}
}

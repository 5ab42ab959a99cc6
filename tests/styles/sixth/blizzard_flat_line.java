import java.io.*;
import java.util.*;

public class Main {
	static int N, M, total;
	static int[][] num; // 칸 번호
	static int[] line; // 1차원으로 편 구슬
	static int[] bomb = new int[4];
	static int[] dx = { 0, -1, 1, 0, 0 };
	static int[] dy = { 0, 0, 0, -1, 1 };

	public static void main(String[] args) throws IOException {
		BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
		StringTokenizer st = new StringTokenizer(br.readLine());
		N = Integer.parseInt(st.nextToken());
		M = Integer.parseInt(st.nextToken());
		total = N * N;
		num = new int[N][N];
		line = new int[total];
		snail();
		for (int i = 0; i < N; i++) {
			st = new StringTokenizer(br.readLine());
			for (int j = 0; j < N; j++) {
				line[num[i][j]] = Integer.parseInt(st.nextToken());
			}
		}
		for (int t = 0; t < M; t++) {
			st = new StringTokenizer(br.readLine());
			int d = Integer.parseInt(st.nextToken());
			int s = Integer.parseInt(st.nextToken());
			for (int i = 1; i <= s; i++) {
				int nx = N / 2 + dx[d] * i;
				int ny = N / 2 + dy[d] * i;
				line[num[nx][ny]] = 0;
			}
			//@ shatter line[num[r_][c_]]
			pull();
			while (explode()) {
				pull();
			}
			//@ explode line[num[r_][c_]]
			change();
			//@ transform line[num[r_][c_]]
		}
		System.out.println(bomb[1] + 2 * bomb[2] + 3 * bomb[3]);
	}

	// 바깥에서부터 달팽이 번호 매기기
	static void snail() {
		int[] sx = { 0, 1, 0, -1 };
		int[] sy = { 1, 0, -1, 0 };
		int x = 0;
		int y = 0;
		int dir = 0;
		for (int k = total - 1; k > 0; k--) {
			num[x][y] = k;
			int nx = x + sx[dir];
			int ny = y + sy[dir];
			if (nx < 0 || ny < 0 || nx >= N || ny >= N || num[nx][ny] != 0) {
				dir = (dir + 1) % 4;
			}
			x += sx[dir];
			y += sy[dir];
		}
	}

	static void pull() {
		int idx = 1;
		for (int i = 1; i < total; i++) {
			if (line[i] != 0) {
				line[idx++] = line[i];
			}
		}
		Arrays.fill(line, idx, total, 0);
	}

	static boolean explode() {
		boolean flag = false;
		int left = 1;
		while (left < total && line[left] != 0) {
			int right = left;
			while (right < total && line[right] == line[left]) {
				right++;
			}
			if (right - left >= 4) {
				bomb[line[left]] += right - left;
				Arrays.fill(line, left, right, 0);
				flag = true;
			}
			left = right;
		}
		return flag;
	}

	static void change() {
		int[] temp = new int[total];
		int idx = 1;
		int cnt = 0;
		for (int i = 1; i < total; i++) {
			if (line[i] == 0 || idx >= total) break;
			cnt++;
			if (i == total - 1 || line[i] != line[i + 1]) {
				temp[idx++] = cnt;
				temp[idx++] = line[i];
				cnt = 0;
			}
		}
		line = temp;
	}
}

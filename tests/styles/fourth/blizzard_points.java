import java.io.*;
import java.util.*;

public class Main {
	static int N, M, total;
	static int[][] map;
	static int[][] pos; // 칸 번호 -> 좌표
	static int[] bombed = new int[4];
	static int[] dr = { 0, -1, 1, 0, 0 };
	static int[] dc = { 0, 0, 0, -1, 1 };

	public static void main(String[] args) throws IOException {
		BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
		StringTokenizer st = new StringTokenizer(br.readLine());
		N = Integer.parseInt(st.nextToken());
		M = Integer.parseInt(st.nextToken());
		total = N * N;
		map = new int[N][N];
		for (int i = 0; i < N; i++) {
			st = new StringTokenizer(br.readLine());
			for (int j = 0; j < N; j++) {
				map[i][j] = Integer.parseInt(st.nextToken());
			}
		}
		init();

		for (int i = 0; i < M; i++) {
			st = new StringTokenizer(br.readLine());
			int d = Integer.parseInt(st.nextToken());
			int s = Integer.parseInt(st.nextToken());

			blizzard(d, s);
			//@ shatter map[r_][c_]
			pull();
			while (bomb()) {
				pull();
			}
			//@ explode map[r_][c_]
			change();
			//@ transform map[r_][c_]
		}
		System.out.println(bombed[1] + 2 * bombed[2] + 3 * bombed[3]);
	}

	static void init() {
		int[] order = { 3, 2, 4, 1 }; // 좌 하 우 상
		pos = new int[total][2];
		int r = N / 2, c = N / 2, num = 1;
		pos[0][0] = r;
		pos[0][1] = c;
		for (int t = 0; num < total; t++) {
			for (int k = 0; k < t / 2 + 1 && num < total; k++) {
				r += dr[order[t % 4]];
				c += dc[order[t % 4]];
				pos[num][0] = r;
				pos[num][1] = c;
				num++;
			}
		}
	}

	static int get(int num) {
		return map[pos[num][0]][pos[num][1]];
	}

	static void blizzard(int d, int s) {
		for (int k = 1; k <= s; k++) {
			map[N / 2 + dr[d] * k][N / 2 + dc[d] * k] = 0;
		}
	}

	static void pull() {
		Queue<Integer> q = new ArrayDeque<>();
		for (int i = 1; i < total; i++) {
			if (get(i) != 0) q.offer(get(i));
		}
		fill(q);
	}

	static void fill(Queue<Integer> q) {
		for (int i = 1; i < total; i++) {
			map[pos[i][0]][pos[i][1]] = q.isEmpty() ? 0 : q.poll();
		}
	}

	static boolean bomb() {
		boolean flag = false;
		int start = 1;
		while (start < total && get(start) != 0) {
			int color = get(start);
			int end = start;
			while (end < total && get(end) == color) end++;
			if (end - start >= 4) {
				flag = true;
				bombed[color] += end - start;
				for (int i = start; i < end; i++) map[pos[i][0]][pos[i][1]] = 0;
			}
			start = end;
		}
		return flag;
	}

	static void change() {
		Queue<Integer> q = new ArrayDeque<>();
		int cnt = 0;
		for (int i = 1; i < total && get(i) != 0; i++) {
			cnt++;
			if (i == total - 1 || get(i + 1) != get(i)) {
				q.offer(cnt);
				q.offer(get(i));
				cnt = 0;
			}
		}
		fill(q);
	}
}

import java.io.*;
import java.util.*;

public class Main {
	static int N, result;
	static int[][] map;
	static int[] dx = { 0, 1, 0, -1 };
	static int[] dy = { -1, 0, 1, 0 };
	static int[][] sx = { { -1, 1, -2, -1, 1, 2, -1, 1, 0 }, { -1, -1, 0, 0, 0, 0, 1, 1, 2 },
			{ -1, 1, -2, -1, 1, 2, -1, 1, 0 }, { 1, 1, 0, 0, 0, 0, -1, -1, -2 } };
	static int[][] sy = { { 1, 1, 0, 0, 0, 0, -1, -1, -2 }, { -1, 1, -2, -1, 1, 2, -1, 1, 0 },
			{ -1, -1, 0, 0, 0, 0, 1, 1, 2 }, { -1, 1, -2, -1, 1, 2, -1, 1, 0 } };
	static int[] ratio = { 1, 1, 2, 7, 7, 2, 10, 10, 5 };

	public static void main(String[] args) throws IOException {
		BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
		N = Integer.parseInt(br.readLine().trim());
		map = new int[N + 1][N + 1];
		for (int i = 1; i <= N; i++) {
			StringTokenizer st = new StringTokenizer(br.readLine());
			for (int j = 1; j <= N; j++) {
				map[i][j] = Integer.parseInt(st.nextToken());
			}
		}
		int x = (N + 1) / 2;
		int y = (N + 1) / 2;
		int[] len = { 1, 1, 2, 2 };
		outer: while (true) {
			for (int d = 0; d < 4; d++) {
				for (int k = 0; k < len[d]; k++) {
					x += dx[d];
					y += dy[d];
					int spread = 0;
					for (int i = 0; i < 9; i++) {
						int sand = map[x][y] * ratio[i] / 100;
						put(x + sx[d][i], y + sy[d][i], sand);
						spread += sand;
					}
					put(x + dx[d], y + dy[d], map[x][y] - spread);
					map[x][y] = 0;
					//@ step map[r_ + 1][c_ + 1]
					if (x == 1 && y == 1)
						break outer;
				}
				len[d] += 2;
			}
		}
		System.out.println(result);
	}

	static void put(int x, int y, int sand) {
		if (x < 1 || y < 1 || x > N || y > N)
			result += sand;
		else
			map[x][y] += sand;
	}
}

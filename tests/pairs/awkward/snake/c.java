import java.io.*;
import java.util.*;

public class Main {
	static final int APPLE = 1, BODY = 2;
	static int N, head, tail, dir = 1;
	static int[][] map;
	static int[][] trail = new int[205][2];
	static int[][] deltas = { { -1, 0 }, { 0, 1 }, { 1, 0 }, { 0, -1 } };

	public static void main(String[] args) throws IOException {
		BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
		StringTokenizer st = new StringTokenizer(br.readLine());
		N = Integer.parseInt(st.nextToken());
		int A = Integer.parseInt(st.nextToken());
		map = new int[N + 1][N + 1];
		for (int i = 0; i < A; i++) {
			st = new StringTokenizer(br.readLine());
			map[Integer.parseInt(st.nextToken())][Integer.parseInt(st.nextToken())] = APPLE;
		}
		Queue<Character> cmds = new LinkedList<>();
		for (char ch : br.readLine().trim().toCharArray()) cmds.offer(ch);
		trail[0] = new int[] { 1, 1 };
		map[1][1] = BODY;
		while (!cmds.isEmpty()) {
			dir = (dir + "LFR".indexOf(cmds.poll()) + 3) % 4;
			if (!crawl()) break;
			//@ turn (3 - map[r_ + 1][c_ + 1]) % 3
		}
		System.out.println(head + " " + (head - tail + 1));
	}

	private static boolean crawl() {
		int nr = trail[head][0] + deltas[dir][0];
		int nc = trail[head][1] + deltas[dir][1];
		if (nr < 1 || nr > N || nc < 1 || nc > N || map[nr][nc] == BODY) return false;
		if (map[nr][nc] != APPLE) {
			map[trail[tail][0]][trail[tail][1]] = 0;
			tail++;
		}
		map[nr][nc] = BODY;
		trail[++head] = new int[] { nr, nc };
		return true;
	}
}

import java.io.BufferedReader;
import java.io.InputStreamReader;
import java.util.ArrayList;
import java.util.List;
import java.util.StringTokenizer;

class Fire {
	int m, s, d;

	Fire(int m, int s, int d) {
		this.m = m;
		this.s = s;
		this.d = d;
	}
}

public class Main {
	static int N, M, K;
	static List<Fire>[][] board;
	static int[] di = {-1, -1, 0, 1, 1, 1, 0, -1};
	static int[] dj = {0, 1, 1, 1, 0, -1, -1, -1};

	public static void main(String[] args) throws Exception {
		BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
		StringTokenizer st = new StringTokenizer(br.readLine());
		N = Integer.parseInt(st.nextToken());
		M = Integer.parseInt(st.nextToken());
		K = Integer.parseInt(st.nextToken());
		board = makeBoard();
		for(int i=0; i<M; i++) {
			st = new StringTokenizer(br.readLine());
			int r = Integer.parseInt(st.nextToken())-1;
			int c = Integer.parseInt(st.nextToken())-1;
			int m = Integer.parseInt(st.nextToken());
			int s = Integer.parseInt(st.nextToken());
			int d = Integer.parseInt(st.nextToken());
			board[r][c].add(new Fire(m, s, d));
		}
		for(int t=0; t<K; t++) {
			moveAll();
			//@ move weight(board[r_][c_])
			for(int i=0; i<N; i++) {
				for(int j=0; j<N; j++) {
					if(board[i][j].size() >= 2) divide(board[i][j]);
				}
			}
			//@ merge weight(board[r_][c_])
		}
		int answer = 0;
		for(int i=0; i<N; i++) {
			for(int j=0; j<N; j++) answer += weight(board[i][j]);
		}
		System.out.println(answer);
	}

	@SuppressWarnings("unchecked")
	static List<Fire>[][] makeBoard() {
		List<Fire>[][] b = new ArrayList[N][N];
		for(int i=0; i<N; i++) {
			for(int j=0; j<N; j++) b[i][j] = new ArrayList<>();
		}
		return b;
	}

	static int weight(List<Fire> cell) {
		int sum = 0;
		for(Fire f : cell) sum += f.m;
		return sum;
	}

	static void moveAll() {
		List<Fire>[][] next = makeBoard();
		for(int i=0; i<N; i++) {
			for(int j=0; j<N; j++) {
				for(Fire f : board[i][j]) {
					int ni = (i + N + di[f.d]*(f.s%N)) % N;
					int nj = (j + N + dj[f.d]*(f.s%N)) % N;
					next[ni][nj].add(f);
				}
			}
		}
		board = next;
	}

	static void divide(List<Fire> cell) {
		int nm = weight(cell) / 5;
		int ns = 0;
		boolean odd = false, even = false;
		for(Fire f : cell) {
			ns += f.s;
			if(f.d%2 == 0) even = true;
			else odd = true;
		}
		ns /= cell.size();
		cell.clear();
		if(nm == 0) return;
		for(int k=0; k<4; k++) cell.add(new Fire(nm, ns, odd && even ? 2*k+1 : 2*k));
	}
}

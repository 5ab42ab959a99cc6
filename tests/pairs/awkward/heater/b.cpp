#include <cstdio>

int R, C, H, W, T;
int wall[22][22], gain[22][22], seen[22][22], A[2][22][22];
int hy[11], hx[11], hd[11];
const int DY[4] = { -1, 0, 1, 0 }, DX[4] = { 0, 1, 0, -1 };

inline bool go(int y, int x, int d) { return !(wall[y][x] >> d & 1); }

void dfs(int y, int x, int d, int p, int id) {
	if (!p || seen[y][x] == id) return;
	seen[y][x] = id;
	gain[y][x] += p;
	if (go(y, x, d)) dfs(y + DY[d], x + DX[d], d, p - 1, id);
	for (int k = 1; k < 4; k += 2) {
		int s = d ^ k, ny = y + DY[s], nx = x + DX[s];
		if (go(y, x, s) && go(ny, nx, d)) dfs(ny + DY[d], nx + DX[d], d, p - 1, id);
	}
}

int main() {
	scanf("%d%d%d%d%d", &R, &C, &H, &W, &T);
	for (int i = 1; i <= H; ++i) scanf("%d%d%d", hy + i, hx + i, hd + i);
	for (int y = 1; y <= R; ++y) wall[y][1] |= 8, wall[y][C] |= 2;
	for (int x = 1; x <= C; ++x) wall[1][x] |= 1, wall[R][x] |= 4;
	for (int i = 0, y, x, s; i < W; ++i) {
		scanf("%d%d%d", &y, &x, &s);
		wall[y][x] |= 1 << s;
		wall[y + DY[s]][x + DX[s]] |= 4 << s;
	}
	// the wind is the same every turn
	for (int i = 1; i <= H; ++i) dfs(hy[i] + DY[hd[i]], hx[i] + DX[hd[i]], hd[i], 5, i);
	int cur = 0;
	for (int t = 0; t < T; ++t) {
		for (int y = 1; y <= R; ++y)
			for (int x = 1; x <= C; ++x) A[cur][y][x] += gain[y][x];
		for (int y = 1; y <= R; ++y)
			for (int x = 1; x <= C; ++x) {
				int v = A[cur][y][x];
				for (int d = 0; d < 4; ++d)
					if (go(y, x, d)) v += (A[cur][y + DY[d]][x + DX[d]] - A[cur][y][x]) / 4;
				if (v && (y == 1 || x == 1 || y == R || x == C)) --v;
				A[cur ^ 1][y][x] = v;
			}
		cur ^= 1;
		//@ turn A[cur][r_ + 1][c_ + 1]
	}
	int ret = 0;
	for (int y = 1; y <= R; ++y)
		for (int x = 1; x <= C; ++x) ret += A[cur][y][x];
	printf("%d\n", ret);
}

#include <bits/stdc++.h>
using namespace std;

const int dy[] = {-1, 0, 1, 0};
const int dx[] = {0, 1, 0, -1};
int n, q, l, a[64][64], tmp[64][64], adj[64][64], sum, ret;
bool vis[64][64];

bool oob(int y, int x) { return y < 0 || x < 0 || y >= n || x >= n; }

void rot(int sy, int sx, int sz) {
	for (int i = 0; i < sz; i++)
		for (int j = 0; j < sz; j++)
			tmp[j][sz - 1 - i] = a[sy + i][sx + j];
	for (int i = 0; i < sz; i++)
		for (int j = 0; j < sz; j++)
			a[sy + i][sx + j] = tmp[i][j];
}

int dfs(int y, int x) {
	vis[y][x] = 1;
	int cnt = 1;
	for (int d = 0; d < 4; d++) {
		int ny = y + dy[d], nx = x + dx[d];
		if (oob(ny, nx) || vis[ny][nx] || !a[ny][nx]) continue;
		cnt += dfs(ny, nx);
	}
	return cnt;
}

int main() {
	ios_base::sync_with_stdio(0); cin.tie(0);
	cin >> n >> q;
	n = 1 << n;
	for (int i = 0; i < n; i++)
		for (int j = 0; j < n; j++) cin >> a[i][j];

	while (q--) {
		cin >> l;
		int sz = 1 << l;
		for (int i = 0; i < n; i += sz) {
			for (int j = 0; j < n; j += sz) rot(i, j, sz);
		}
		//@ turn a[r_][c_]

		// 주변 얼음 개수 먼저 세기
		for (int i = 0; i < n; i++) {
			for (int j = 0; j < n; j++) {
				adj[i][j] = 0;
				for (int d = 0; d < 4; d++) {
					int ny = i + dy[d], nx = j + dx[d];
					if (!oob(ny, nx) && a[ny][nx] > 0) adj[i][j]++;
				}
			}
		}
		for (int i = 0; i < n; i++) {
			for (int j = 0; j < n; j++) {
				if (a[i][j] > 0 && adj[i][j] < 3) a[i][j]--;
			}
		}
		//@ melt a[r_][c_]
	}

	for (int i = 0; i < n; i++) {
		for (int j = 0; j < n; j++) {
			sum += a[i][j];
			if (a[i][j] && !vis[i][j]) ret = max(ret, dfs(i, j));
		}
	}
	cout << sum << '\n' << ret << '\n';
}

#include <iostream>
#include <vector>
using namespace std;

int M, S, sx, sy;
vector<int> fish[4][4], saved[4][4];
int smell[4][4];
int fx[8] = { 0, -1, -1, -1, 0, 1, 1, 1 };
int fy[8] = { -1, -1, 0, 1, 1, 1, 0, -1 };
int dx[4] = { -1, 0, 1, 0 };
int dy[4] = { 0, -1, 0, 1 };
int maxEat, route[3], bestRoute[3];
int visited[4][4];

bool OOB(int x, int y) { return x < 0 || y < 0 || x >= 4 || y >= 4; }

void moveFish() {
	vector<int> tmp[4][4];
	for (int x = 0; x < 4; x++) {
		for (int y = 0; y < 4; y++) {
			for (int d : fish[x][y]) {
				bool moved = false;
				for (int k = 0; k < 8; k++) {
					int nd = (d - k + 8) % 8;
					int nx = x + fx[nd], ny = y + fy[nd];
					if (OOB(nx, ny) || smell[nx][ny] > 0) continue;
					if (nx == sx && ny == sy) continue;
					tmp[nx][ny].push_back(nd);
					moved = true;
					break;
				}
				if (!moved) tmp[x][y].push_back(d);
			}
		}
	}
	for (int x = 0; x < 4; x++)
		for (int y = 0; y < 4; y++)
			fish[x][y] = tmp[x][y];
}

void dfs(int x, int y, int depth, int eat) {
	if (depth == 3) {
		if (eat > maxEat) {
			maxEat = eat;
			for (int i = 0; i < 3; i++) bestRoute[i] = route[i];
		}
		return;
	}
	for (int d = 0; d < 4; d++) {
		int nx = x + dx[d], ny = y + dy[d];
		if (OOB(nx, ny)) continue;
		route[depth] = d;
		int add = visited[nx][ny] ? 0 : fish[nx][ny].size();
		visited[nx][ny]++;
		dfs(nx, ny, depth + 1, eat + add);
		visited[nx][ny]--;
	}
}

void moveShark() {
	maxEat = -1;
	dfs(sx, sy, 0, 0);
	for (int i = 0; i < 3; i++) {
		sx += dx[bestRoute[i]];
		sy += dy[bestRoute[i]];
		if (!fish[sx][sy].empty()) {
			fish[sx][sy].clear();
			smell[sx][sy] = 3;
		}
	}
}

int main() {
	cin >> M >> S;
	for (int i = 0; i < M; i++) {
		int x, y, d;
		cin >> x >> y >> d;
		fish[x - 1][y - 1].push_back(d - 1);
	}
	cin >> sx >> sy;
	sx--; sy--;

	while (S--) {
		for (int i = 0; i < 4; i++)
			for (int j = 0; j < 4; j++)
				saved[i][j] = fish[i][j];
		moveFish();
		//@ swim (int)fish[r_][c_].size()
		moveShark();
		//@ eat (int)fish[r_][c_].size()
		for (int i = 0; i < 4; i++)
			for (int j = 0; j < 4; j++)
				if (smell[i][j] > 0) smell[i][j]--;
		for (int i = 0; i < 4; i++)
			for (int j = 0; j < 4; j++)
				for (int d : saved[i][j]) fish[i][j].push_back(d);
		//@ appear (int)fish[r_][c_].size()
	}

	int ans = 0;
	for (int i = 0; i < 4; i++)
		for (int j = 0; j < 4; j++)
			ans += fish[i][j].size();
	cout << ans << "\n";
	return 0;
}

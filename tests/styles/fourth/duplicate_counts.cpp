#include <iostream>
#include <cstring>
using namespace std;

int M, S, sy, sx;
int fish[4][4][8], backup[4][4][8], nxt[4][4][8]; // [행][열][방향] 마리 수
int smell[4][4];                                  // 냄새가 남아 있는 마지막 턴
int fy[8] = { 0, -1, -1, -1, 0, 1, 1, 1 };
int fx[8] = { -1, -1, 0, 1, 1, 1, 0, -1 };
int dy[4] = { -1, 0, 1, 0 };
int dx[4] = { 0, -1, 0, 1 };

bool inside(int y, int x) {
	return y >= 0 && y < 4 && x >= 0 && x < 4;
}

int countAt(int y, int x) {
	int c = 0;
	for (int d = 0; d < 8; d++) c += fish[y][x][d];
	return c;
}

void fishMove(int turn) {
	memset(nxt, 0, sizeof(nxt));
	for (int y = 0; y < 4; y++) {
		for (int x = 0; x < 4; x++) {
			for (int d = 0; d < 8; d++) {
				if (fish[y][x][d] == 0) continue;
				bool moved = false;
				for (int k = 0; k < 8; k++) {
					int nd = (d - k + 8) % 8;
					int ny = y + fy[nd], nx = x + fx[nd];
					if (!inside(ny, nx)) continue;
					if (ny == sy && nx == sx) continue;
					if (smell[ny][nx] >= turn) continue;
					nxt[ny][nx][nd] += fish[y][x][d];
					moved = true;
					break;
				}
				if (!moved) nxt[y][x][d] += fish[y][x][d];
			}
		}
	}
	memcpy(fish, nxt, sizeof(fish));
}

void sharkMove(int turn) {
	int best = -1, path[3] = { 0, 0, 0 };
	for (int a = 0; a < 4; a++) {
		for (int b = 0; b < 4; b++) {
			for (int c = 0; c < 4; c++) {
				int dirs[3] = { a, b, c };
				bool visited[4][4] = {};
				int y = sy, x = sx, eat = 0;
				bool ok = true;
				for (int i = 0; i < 3; i++) {
					y += dy[dirs[i]];
					x += dx[dirs[i]];
					if (!inside(y, x)) {
						ok = false;
						break;
					}
					if (!visited[y][x]) eat += countAt(y, x);
					visited[y][x] = true;
				}
				if (ok && eat > best) {
					best = eat;
					path[0] = a, path[1] = b, path[2] = c;
				}
			}
		}
	}
	for (int i = 0; i < 3; i++) {
		sy += dy[path[i]];
		sx += dx[path[i]];
		if (countAt(sy, sx) > 0) {
			smell[sy][sx] = turn + 2;
			for (int d = 0; d < 8; d++) fish[sy][sx][d] = 0;
		}
	}
}

int main() {
	cin >> M >> S;
	for (int i = 0; i < M; i++) {
		int y, x, d;
		cin >> y >> x >> d;
		fish[y - 1][x - 1][d - 1]++;
	}
	cin >> sy >> sx;
	sy--, sx--;

	for (int turn = 1; turn <= S; turn++) {
		memcpy(backup, fish, sizeof(fish));
		fishMove(turn);
		//@ swim countAt(r_, c_)
		sharkMove(turn);
		//@ eat countAt(r_, c_)
		for (int y = 0; y < 4; y++) {
			for (int x = 0; x < 4; x++) {
				for (int d = 0; d < 8; d++) fish[y][x][d] += backup[y][x][d];
			}
		}
		//@ appear countAt(r_, c_)
	}

	int answer = 0;
	for (int y = 0; y < 4; y++)
		for (int x = 0; x < 4; x++) answer += countAt(y, x);
	cout << answer;
	return 0;
}

#include <iostream>
using namespace std;

int N, ans;
int A[500][500];
// 좌 하 우 상
int dx[4] = { 0, 1, 0, -1 };
int dy[4] = { -1, 0, 1, 0 };
int sx[4][9] = {
	{ -1, 1, -2, 2, -1, 1, -1, 1, 0 },
	{ -1, -1, 0, 0, 0, 0, 1, 1, 2 },
	{ -1, 1, -2, 2, -1, 1, -1, 1, 0 },
	{ 1, 1, 0, 0, 0, 0, -1, -1, -2 } };
int sy[4][9] = {
	{ 1, 1, 0, 0, 0, 0, -1, -1, -2 },
	{ -1, 1, -2, 2, -1, 1, -1, 1, 0 },
	{ -1, -1, 0, 0, 0, 0, 1, 1, 2 },
	{ -1, 1, -2, 2, -1, 1, -1, 1, 0 } };
int per[9] = { 1, 1, 2, 2, 7, 7, 10, 10, 5 };

void spread(int x, int y, int d) {
	int total = A[x][y];
	for (int i = 0; i < 9; i++) {
		int nx = x + sx[d][i];
		int ny = y + sy[d][i];
		int sand = total * per[i] / 100;
		if (nx < 1 || ny < 1 || nx > N || ny > N) ans += sand;
		else A[nx][ny] += sand;
		A[x][y] -= sand;
	}
	// 알파
	int nx = x + dx[d];
	int ny = y + dy[d];
	if (nx < 1 || ny < 1 || nx > N || ny > N) ans += A[x][y];
	else A[nx][ny] += A[x][y];
	A[x][y] = 0;
}

int main() {
	ios::sync_with_stdio(false);
	cin.tie(NULL);
	cin >> N;
	for (int i = 1; i <= N; i++)
		for (int j = 1; j <= N; j++)
			cin >> A[i][j];

	int x = (N + 1) / 2, y = (N + 1) / 2;
	int d = 0, len = 1;
	while (true) {
		for (int t = 0; t < 2; t++) {
			for (int k = 0; k < len; k++) {
				x += dx[d];
				y += dy[d];
				spread(x, y, d);
				//@ step A[r_ + 1][c_ + 1]
				if (x == 1 && y == 1) {
					cout << ans << "\n";
					return 0;
				}
			}
			d = (d + 1) % 4;
		}
		len++;
	}
}

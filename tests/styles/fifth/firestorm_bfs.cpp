#include <iostream>
#include <vector>
#include <queue>
#include <algorithm>
using namespace std;

int N, Q;
int board[64][64], tmp[64][64];
bool visited[64][64];
int dx[4] = { -1, 1, 0, 0 };
int dy[4] = { 0, 0, -1, 1 };

bool inRange(int x, int y) {
	return 0 <= x && x < N && 0 <= y && y < N;
}

void rotateBlock(int x, int y, int len) {
	for (int i = 0; i < len; i++)
		for (int j = 0; j < len; j++)
			tmp[i][j] = board[x + len - 1 - j][y + i];
	for (int i = 0; i < len; i++)
		for (int j = 0; j < len; j++)
			board[x + i][y + j] = tmp[i][j];
}

void melt() {
	vector<pair<int, int>> v;
	for (int i = 0; i < N; i++) {
		for (int j = 0; j < N; j++) {
			if (board[i][j] == 0) continue;
			int cnt = 0;
			for (int d = 0; d < 4; d++) {
				int nx = i + dx[d], ny = j + dy[d];
				if (inRange(nx, ny) && board[nx][ny] > 0) cnt++;
			}
			if (cnt < 3) v.push_back({ i, j });
		}
	}
	for (auto& p : v) board[p.first][p.second]--;
}

int bfs(int sx, int sy) {
	queue<pair<int, int>> q;
	q.push({ sx, sy });
	visited[sx][sy] = true;
	int cnt = 1;
	while (!q.empty()) {
		int x = q.front().first;
		int y = q.front().second;
		q.pop();
		for (int d = 0; d < 4; d++) {
			int nx = x + dx[d], ny = y + dy[d];
			if (!inRange(nx, ny) || visited[nx][ny] || board[nx][ny] == 0) continue;
			visited[nx][ny] = true;
			q.push({ nx, ny });
			cnt++;
		}
	}
	return cnt;
}

int main() {
	ios_base::sync_with_stdio(0);
	cin.tie(0);
	cin >> N >> Q;
	N = 1 << N;
	for (int i = 0; i < N; i++)
		for (int j = 0; j < N; j++)
			cin >> board[i][j];

	while (Q--) {
		int L;
		cin >> L;
		int len = 1 << L;
		for (int i = 0; i < N; i += len)
			for (int j = 0; j < N; j += len)
				rotateBlock(i, j, len);
		//@ turn board[r_][c_]
		melt();
		//@ melt board[r_][c_]
	}

	int sum = 0, biggest = 0;
	for (int i = 0; i < N; i++) {
		for (int j = 0; j < N; j++) {
			sum += board[i][j];
			if (board[i][j] > 0 && !visited[i][j]) biggest = max(biggest, bfs(i, j));
		}
	}
	cout << sum << '\n' << biggest << '\n';
	return 0;
}

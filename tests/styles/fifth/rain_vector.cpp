#include <iostream>
#include <vector>
#include <cstring>
using namespace std;

int N, M;
int MAP[50][50];
bool wasCloud[50][50];
vector<pair<int, int>> cloud;
int dy[] = { 0, 0, -1, -1, -1, 0, 1, 1, 1 };
int dx[] = { 0, -1, -1, 0, 1, 1, 1, 0, -1 };

void moveCloud(int d, int s) {
	for (int i = 0; i < cloud.size(); i++) {
		int ny = (cloud[i].first + dy[d] * (s % N) + N) % N;
		int nx = (cloud[i].second + dx[d] * (s % N) + N) % N;
		cloud[i] = { ny, nx };
		MAP[ny][nx]++;
		wasCloud[ny][nx] = true;
	}
}

void copyBug() {
	for (auto p : cloud) {
		int cnt = 0;
		for (int d = 2; d <= 8; d += 2) {
			int ny = p.first + dy[d];
			int nx = p.second + dx[d];
			if (ny < 0 || nx < 0 || ny >= N || nx >= N) continue;
			if (MAP[ny][nx] > 0) cnt++;
		}
		MAP[p.first][p.second] += cnt;
	}
}

void makeCloud() {
	cloud.clear();
	for (int i = 0; i < N; i++) {
		for (int j = 0; j < N; j++) {
			if (wasCloud[i][j] || MAP[i][j] < 2) continue;
			MAP[i][j] -= 2;
			cloud.push_back({ i, j });
		}
	}
}

int main() {
	cin >> N >> M;
	for (int i = 0; i < N; i++)
		for (int j = 0; j < N; j++)
			cin >> MAP[i][j];
	cloud.push_back({ N - 1, 0 });
	cloud.push_back({ N - 1, 1 });
	cloud.push_back({ N - 2, 0 });
	cloud.push_back({ N - 2, 1 });

	while (M--) {
		int d, s;
		cin >> d >> s;
		memset(wasCloud, false, sizeof(wasCloud));
		moveCloud(d, s);
		//@ rain MAP[r_][c_]
		copyBug();
		//@ copy MAP[r_][c_]
		makeCloud();
		//@ form MAP[r_][c_]
	}

	int answer = 0;
	for (int i = 0; i < N; i++)
		for (int j = 0; j < N; j++)
			answer += MAP[i][j];
	cout << answer << endl;
	return 0;
}

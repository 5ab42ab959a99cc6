#include <iostream>
#include <vector>
using namespace std;

struct FIREBALL {
	int x, y, m, s, d;
};

int N, M, K;
vector<FIREBALL> MAP[51][51];
vector<FIREBALL> balls;
int dx[] = { -1, -1, 0, 1, 1, 1, 0, -1 };
int dy[] = { 0, 1, 1, 1, 0, -1, -1, -1 };

void Input() {
	cin >> N >> M >> K;
	for (int i = 0; i < M; i++) {
		int r, c, m, s, d;
		cin >> r >> c >> m >> s >> d;
		balls.push_back({ r, c, m, s, d });
	}
}

void Move() {
	for (int i = 1; i <= N; i++)
		for (int j = 1; j <= N; j++)
			MAP[i][j].clear();

	for (FIREBALL f : balls) {
		int dist = f.s % N;
		f.x += dx[f.d] * dist;
		f.y += dy[f.d] * dist;
		if (f.x > N) f.x -= N;
		if (f.y > N) f.y -= N;
		if (f.x < 1) f.x += N;
		if (f.y < 1) f.y += N;
		MAP[f.x][f.y].push_back(f);
	}
}

void Combine() {
	vector<FIREBALL> temp;
	for (int i = 1; i <= N; i++) {
		for (int j = 1; j <= N; j++) {
			int cnt = MAP[i][j].size();
			if (cnt == 0) continue;
			if (cnt == 1) {
				temp.push_back(MAP[i][j][0]);
				continue;
			}
			int mSum = 0, sSum = 0;
			bool even = true, odd = true;
			for (int k = 0; k < cnt; k++) {
				mSum += MAP[i][j][k].m;
				sSum += MAP[i][j][k].s;
				if (MAP[i][j][k].d % 2 == 0) odd = false;
				else even = false;
			}
			if (mSum / 5 == 0) continue;
			for (int d = (even || odd) ? 0 : 1; d < 8; d += 2)
				temp.push_back({ i, j, mSum / 5, sSum / cnt, d });
		}
	}
	balls = temp;
}

void Solve() {
	for (int t = 0; t < K; t++) {
		Move();
		//@ move [&]{ int t_ = 0; for (auto& f_ : MAP[r_ + 1][c_ + 1]) t_ += f_.m; return t_; }()
		Combine();
		//@ merge [&]{ int t_ = 0; for (auto& f_ : balls) if (f_.x == r_ + 1 && f_.y == c_ + 1) t_ += f_.m; return t_; }()
	}
	int answer = 0;
	for (auto& f : balls) answer += f.m;
	cout << answer << endl;
}

int main() {
	ios::sync_with_stdio(false);
	cin.tie(NULL);
	Input();
	Solve();
	return 0;
}

#include <iostream>
#include <vector>
#include <algorithm>
using namespace std;

int N, M;
int num[49][49];  // 칸 번호 (상어는 -1)
int bomb[4];
vector<int> marble;
int dx[5] = { 0, -1, 1, 0, 0 };
int dy[5] = { 0, 0, 0, -1, 1 };

void numbering() {
	int order[4] = { 3, 2, 4, 1 };
	int x = N / 2, y = N / 2, idx = 0;
	num[x][y] = -1;
	for (int t = 0;; t++) {
		for (int i = 0; i < t / 2 + 1; i++) {
			x += dx[order[t % 4]];
			y += dy[order[t % 4]];
			if (y < 0) return;
			num[x][y] = idx++;
		}
	}
}

void pull() {
	marble.erase(remove(marble.begin(), marble.end(), 0), marble.end());
}

bool explode() {
	bool flag = false;
	int sz = marble.size();
	for (int i = 0; i < sz;) {
		int j = i;
		while (j < sz && marble[j] == marble[i]) j++;
		if (j - i >= 4) {
			bomb[marble[i]] += j - i;
			fill(marble.begin() + i, marble.begin() + j, 0);
			flag = true;
		}
		i = j;
	}
	return flag;
}

void change() {
	vector<int> res;
	for (int x : marble) {
		if (!res.empty() && res.back() == x) res[res.size() - 2]++;
		else {
			res.push_back(1);
			res.push_back(x);
		}
	}
	if ((int)res.size() > N * N - 1) res.resize(N * N - 1);
	marble = res;
}

int main() {
	cin >> N >> M;
	numbering();
	marble.resize(N * N - 1);
	for (int i = 0; i < N; i++) {
		for (int j = 0; j < N; j++) {
			int a;
			cin >> a;
			if (num[i][j] >= 0) marble[num[i][j]] = a;
		}
	}
	while (M--) {
		int d, s;
		cin >> d >> s;
		for (int k = 1; k <= s; k++) {
			int idx = num[N / 2 + dx[d] * k][N / 2 + dy[d] * k];
			if (idx < (int)marble.size()) marble[idx] = 0;
		}
		//@ shatter (num[r_][c_] >= 0 && num[r_][c_] < (int)marble.size() ? marble[num[r_][c_]] : 0)
		pull();
		while (explode()) pull();
		//@ explode (num[r_][c_] >= 0 && num[r_][c_] < (int)marble.size() ? marble[num[r_][c_]] : 0)
		change();
		//@ transform (num[r_][c_] >= 0 && num[r_][c_] < (int)marble.size() ? marble[num[r_][c_]] : 0)
	}
	cout << bomb[1] + 2 * bomb[2] + 3 * bomb[3] << '\n';
	return 0;
}

#include <iostream>
#include <cstring>
using namespace std;

int N, M, LAST;
int order[50][50]; // 칸 번호
int snail[2505];   // 1차원으로 편 구슬
int bombCnt[4];
int dr[5] = { 0, -1, 1, 0, 0 };
int dc[5] = { 0, 0, 0, -1, 1 };

void numbering() {
	int seq[4] = { 3, 2, 4, 1 };
	int r = N / 2;
	int c = N / 2;
	int no = 0;
	for (int k = 0; no < LAST; k++) {
		int d = seq[k % 4];
		for (int i = 0; i < k / 2 + 1 && no < LAST; i++) {
			r += dr[d];
			c += dc[d];
			order[r][c] = ++no;
		}
	}
}

void magic(int d, int s) {
	for (int i = 1; i <= s; i++) {
		int r = N / 2 + dr[d] * i;
		int c = N / 2 + dc[d] * i;
		snail[order[r][c]] = 0;
	}
}

void pull() {
	int pos = 1;
	for (int i = 1; i <= LAST; i++) {
		if (snail[i] == 0) continue;
		int val = snail[i];
		snail[i] = 0;
		snail[pos++] = val;
	}
}

bool bomb() {
	bool flag = false;
	int lo = 1;
	while (snail[lo] != 0) {
		int hi = lo;
		while (snail[hi] == snail[lo]) hi++;
		if (hi - lo >= 4) {
			flag = true;
			bombCnt[snail[lo]] += hi - lo;
			for (int i = lo; i < hi; i++) snail[i] = 0;
		}
		lo = hi;
	}
	return flag;
}

void change() {
	int tmp[2505] = { 0 };
	int pos = 1;
	int cnt = 1;
	for (int i = 1; snail[i] != 0 && pos < LAST; i++) {
		if (snail[i] == snail[i + 1]) {
			cnt++;
		}
		else {
			tmp[pos++] = cnt;
			tmp[pos++] = snail[i];
			cnt = 1;
		}
	}
	memcpy(snail, tmp, sizeof(snail));
}

int main() {
	cin >> N >> M;
	LAST = N * N - 1;
	numbering();
	for (int i = 0; i < N; i++) {
		for (int j = 0; j < N; j++) {
			cin >> snail[order[i][j]];
		}
	}
	for (int t = 0; t < M; t++) {
		int d, s;
		cin >> d >> s;
		magic(d, s);
		//@ shatter snail[order[r_][c_]]
		pull();
		while (bomb()) {
			pull();
		}
		//@ explode snail[order[r_][c_]]
		change();
		//@ transform snail[order[r_][c_]]
	}
	cout << bombCnt[1] + 2 * bombCnt[2] + 3 * bombCnt[3];
	return 0;
}

#include <stdio.h>
#include <string.h>
#define SIZE 50

int N, M;
int A[SIZE][SIZE];
int cloud[SIZE][SIZE];
int dr[8] = { 0, -1, -1, -1, 0, 1, 1, 1 };
int dc[8] = { -1, -1, 0, 1, 1, 1, 0, -1 };

void move_cloud(int d, int s) {
	int temp[SIZE][SIZE] = { 0 };
	for (int r = 0; r < N; r++) {
		for (int c = 0; c < N; c++) {
			temp[(r + dr[d] * s + N * 50) % N][(c + dc[d] * s + N * 50) % N] = cloud[r][c];
		}
	}
	memcpy(cloud, temp, sizeof(cloud));
}

void rain(void) {
	for (int r = 0; r < N; r++)
		for (int c = 0; c < N; c++)
			A[r][c] += cloud[r][c];
}

void magic(void) {
	for (int r = 0; r < N; r++) {
		for (int c = 0; c < N; c++) {
			if (cloud[r][c] == 0) continue;
			if (r > 0 && c > 0 && A[r - 1][c - 1]) A[r][c]++;
			if (r > 0 && c < N - 1 && A[r - 1][c + 1]) A[r][c]++;
			if (r < N - 1 && c > 0 && A[r + 1][c - 1]) A[r][c]++;
			if (r < N - 1 && c < N - 1 && A[r + 1][c + 1]) A[r][c]++;
		}
	}
}

void new_cloud(void) {
	for (int r = 0; r < N; r++) {
		for (int c = 0; c < N; c++) {
			if (cloud[r][c]) {
				cloud[r][c] = 0;
			}
			else if (A[r][c] >= 2) {
				cloud[r][c] = 1;
				A[r][c] -= 2;
			}
		}
	}
}

int main(void) {
	int d, s, sum = 0;
	scanf("%d %d", &N, &M);
	for (int r = 0; r < N; r++)
		for (int c = 0; c < N; c++)
			scanf("%d", &A[r][c]);
	cloud[N - 1][0] = cloud[N - 1][1] = cloud[N - 2][0] = cloud[N - 2][1] = 1;

	for (int i = 0; i < M; i++) {
		scanf("%d %d", &d, &s);
		move_cloud(d - 1, s);
		rain();
		//@ rain A[r_][c_]
		magic();
		//@ copy A[r_][c_]
		new_cloud();
		//@ form A[r_][c_]
	}

	for (int r = 0; r < N; r++)
		for (int c = 0; c < N; c++)
			sum += A[r][c];
	printf("%d\n", sum);
	return 0;
}

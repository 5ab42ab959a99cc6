#include <stdio.h>

int dr[9] = { 0, 0, -1, -1, -1, 0, 1, 1, 1 };
int dc[9] = { 0, -1, -1, 0, 1, 1, 1, 0, -1 };

int main(void)
{
	int N, M;
	int basket[52][52] = { 0, };
	int stamp[52][52] = { 0, }; // 몇 번째 이동에서 비가 왔는지
	int cr[2600], cc[2600];
	int cnt = 0;

	scanf("%d %d", &N, &M);
	for (int r = 1; r <= N; r++)
		for (int c = 1; c <= N; c++)
			scanf("%d", &basket[r][c]);

	for (int r = N - 1; r <= N; r++)
	{
		for (int c = 1; c <= 2; c++)
		{
			cr[cnt] = r;
			cc[cnt] = c;
			cnt++;
		}
	}

	for (int t = 1; t <= M; t++)
	{
		int d, s;
		scanf("%d %d", &d, &s);
		s %= N;

		// 구름 이동 + 비
		for (int i = 0; i < cnt; i++)
		{
			cr[i] += dr[d] * s;
			cc[i] += dc[d] * s;
			if (cr[i] < 1) cr[i] += N;
			if (cr[i] > N) cr[i] -= N;
			if (cc[i] < 1) cc[i] += N;
			if (cc[i] > N) cc[i] -= N;
			basket[cr[i]][cc[i]]++;
			stamp[cr[i]][cc[i]] = t;
		}
		//@ rain basket[r_ + 1][c_ + 1]

		// 물복사버그
		for (int i = 0; i < cnt; i++)
		{
			for (int k = 2; k <= 8; k += 2)
			{
				if (basket[cr[i] + dr[k]][cc[i] + dc[k]] > 0)
					basket[cr[i]][cc[i]]++;
			}
		}
		//@ copy basket[r_ + 1][c_ + 1]

		// 새 구름
		cnt = 0;
		for (int r = 1; r <= N; r++)
		{
			for (int c = 1; c <= N; c++)
			{
				if (stamp[r][c] == t || basket[r][c] < 2)
					continue;
				basket[r][c] -= 2;
				cr[cnt] = r;
				cc[cnt] = c;
				cnt++;
			}
		}
		//@ form basket[r_ + 1][c_ + 1]
	}

	int sum = 0;
	for (int r = 1; r <= N; r++)
		for (int c = 1; c <= N; c++)
			sum += basket[r][c];
	printf("%d\n", sum);
	return 0;
}

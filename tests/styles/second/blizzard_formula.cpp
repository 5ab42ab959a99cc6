#include <algorithm>
#include <cstdlib>
#include <cstring>
#include <iostream>
using namespace std;

#define MAX 2500

int N, M, Total, Answer;
int Num[50][50];
int Line[MAX], Temp[MAX * 2];
int Coef[5] = { 0, 3, -1, -3, 1 };

int Cell_Number(int y, int x)
{
	int k = max(abs(y), abs(x));
	if (y == -k) return 4 * k * k + 3 * k - x;
	if (x == k) return 4 * k * k + k - y;
	if (y == k) return 4 * k * k - k + x;
	return 4 * k * k - 3 * k + y;
}

void Input()
{
	cin >> N >> M;
	Total = N * N;
	for (int i = 0; i < N; i++)
	{
		for (int j = 0; j < N; j++)
		{
			Num[i][j] = Cell_Number(i - N / 2, j - N / 2);
			cin >> Line[Num[i][j]];
		}
	}
}

void Compact()
{
	int* End = remove(Line + 1, Line + Total, 0);
	fill(End, Line + Total, 0);
}

void Explode()
{
	Compact();
	int Before = Answer;
	int Start = 1;
	for (int i = 2; i <= Total; i++)
	{
		if (Line[i] == Line[Start]) continue;
		if (i - Start >= 4)
		{
			Answer += Line[Start] * (i - Start);
			fill(Line + Start, Line + i, 0);
		}
		Start = i;
	}
	if (Answer != Before) Explode();
}

void Make_Group()
{
	memset(Temp, 0, sizeof(Temp));
	int Idx = -1;
	for (int i = 1; Line[i] != 0; i++)
	{
		if (Line[i] != Line[i - 1])
		{
			Idx += 2;
			Temp[Idx + 1] = Line[i];
		}
		Temp[Idx]++;
	}
	memcpy(Line, Temp, sizeof(int) * Total);
}

void Solution()
{
	for (int t = 0; t < M; t++)
	{
		int d, s;
		cin >> d >> s;
		for (int k = 1; k <= s; k++) Line[4 * k * k + Coef[d] * k] = 0;
		//@ shatter Line[Num[r_][c_]]
		Explode();
		//@ explode Line[Num[r_][c_]]
		Make_Group();
		//@ transform Line[Num[r_][c_]]
	}
	cout << Answer << endl;
}

int main(void)
{
	Input();
	Solution();
	return 0;
}

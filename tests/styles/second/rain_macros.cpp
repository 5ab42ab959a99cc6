#include <cstdio>
#include <cstring>
#define FOR(i) for (int i = 1; i <= n; i++)
using namespace std;

int n, m, w[52][52];
bool cl[52][52], nx[52][52];
const int dy[] = {0, -1, -1, -1, 0, 1, 1, 1};
const int dx[] = {-1, -1, 0, 1, 1, 1, 0, -1};

int wrap(int v) {
  while (v < 1) v += n;
  while (v > n) v -= n;
  return v;
}

void go(int d, int s) {
  memset(nx, 0, sizeof nx);
  FOR(i) FOR(j) {
    if (!cl[i][j]) continue;
    int y = wrap(i + dy[d] * s), x = wrap(j + dx[d] * s);
    nx[y][x] = 1;
    ++w[y][x];
  }
  //@ rain w[r_ + 1][c_ + 1]
}

void bug() {
  FOR(i) FOR(j) if (nx[i][j])
    w[i][j] += !!w[i - 1][j - 1] + !!w[i - 1][j + 1] + !!w[i + 1][j - 1] + !!w[i + 1][j + 1];
  //@ copy w[r_ + 1][c_ + 1]
}

void gen() {
  FOR(i) FOR(j) {
    cl[i][j] = !nx[i][j] && w[i][j] > 1;
    w[i][j] -= 2 * cl[i][j];
  }
  //@ form w[r_ + 1][c_ + 1]
}

int main() {
  scanf("%d %d", &n, &m);
  FOR(i) FOR(j) scanf("%d", w[i] + j);
  cl[n][1] = cl[n][2] = cl[n - 1][1] = cl[n - 1][2] = 1;
  while (m--) {
    int d, s;
    scanf("%d %d", &d, &s);
    go(d - 1, s % n);
    bug();
    gen();
  }
  int ans = 0;
  FOR(i) FOR(j) ans += w[i][j];
  printf("%d\n", ans);
}

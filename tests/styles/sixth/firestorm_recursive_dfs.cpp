#include <bits/stdc++.h>
using namespace std;

int n, q, sz, total, biggest;
int arr[70][70];
bool vis[70][70];
int dx[] = {1, 0, -1, 0};
int dy[] = {0, 1, 0, -1};

bool OOB(int x, int y) {
  return x < 0 || x >= sz || y < 0 || y >= sz;
}

// 전치 후 좌우 반전 = 시계 방향 회전
void spin(int x, int y, int len) {
  for (int i = 0; i < len; i++)
    for (int j = 0; j < i; j++)
      swap(arr[x + i][y + j], arr[x + j][y + i]);
  for (int i = 0; i < len; i++)
    reverse(arr[x + i] + y, arr[x + i] + y + len);
}

void split(int x, int y, int len, int target) {
  if (len == target) {
    spin(x, y, len);
    return;
  }
  int half = len / 2;
  split(x, y, half, target);
  split(x, y + half, half, target);
  split(x + half, y, half, target);
  split(x + half, y + half, half, target);
}

void reduceIce() {
  vector<pair<int, int>> v;
  for (int i = 0; i < sz; i++) {
    for (int j = 0; j < sz; j++) {
      if (!arr[i][j]) continue;
      int adj = 0;
      for (int dir = 0; dir < 4; dir++) {
        int nx = i + dx[dir];
        int ny = j + dy[dir];
        if (OOB(nx, ny)) continue;
        if (arr[nx][ny]) adj++;
      }
      if (adj < 3) v.push_back({i, j});
    }
  }
  for (auto p : v) arr[p.first][p.second]--;
}

int dfs(int x, int y) {
  vis[x][y] = true;
  int ret = 1;
  for (int dir = 0; dir < 4; dir++) {
    int nx = x + dx[dir];
    int ny = y + dy[dir];
    if (OOB(nx, ny) || vis[nx][ny] || !arr[nx][ny]) continue;
    ret += dfs(nx, ny);
  }
  return ret;
}

int main() {
  ios::sync_with_stdio(0);
  cin.tie(0);
  cin >> n >> q;
  sz = 1 << n;
  for (int i = 0; i < sz; i++)
    for (int j = 0; j < sz; j++)
      cin >> arr[i][j];
  while (q--) {
    int l;
    cin >> l;
    if (l > 0) split(0, 0, sz, 1 << l);
    //@ turn arr[r_][c_]
    reduceIce();
    //@ melt arr[r_][c_]
  }
  for (int i = 0; i < sz; i++) {
    for (int j = 0; j < sz; j++) {
      total += arr[i][j];
      if (arr[i][j] && !vis[i][j]) biggest = max(biggest, dfs(i, j));
    }
  }
  cout << total << '\n' << biggest << '\n';
}

#include <iostream>
#include <string>
#include <vector>
using namespace std;

int main() {
  int n, a, t;
  cin >> n >> a >> t;
  // -1 apple, otherwise seconds until the body leaves the cell
  vector<vector<int>> life(n, vector<int>(n));
  while (a--) {
    int y, x;
    cin >> y >> x;
    life[y - 1][x - 1] = -1;
  }
  string s;
  cin >> s;
  const int dy[] = {0, 1, 0, -1}, dx[] = {1, 0, -1, 0};
  int y = 0, x = 0, d = 0, len = 1, sec = 0;
  life[0][0] = 1;
  for (; sec < t; ++sec) {
    if (s[sec] == 'R') d = (d + 1) % 4;
    if (s[sec] == 'L') d = (d + 3) % 4;
    y += dy[d];
    x += dx[d];
    if (y < 0 || x < 0 || y >= n || x >= n || life[y][x] > 0) break;
    if (life[y][x] == -1) {
      ++len;
    } else {
      for (auto& row : life)
        for (int& v : row)
          if (v > 0) --v;
    }
    life[y][x] = len;
    //@ turn (life[r_][c_] < 0 ? 2 : life[r_][c_] > 0 ? 1 : 0)
  }
  cout << sec << ' ' << len << '\n';
}

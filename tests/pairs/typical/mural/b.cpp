#include <iostream>
#define MAX_N 32
using namespace std;

int n, k;
int arr[MAX_N][MAX_N];
int next_arr[MAX_N][MAX_N];

int GetScore() {
    int s = 0;
    for(int i = 1; i <= n; i++)
        for(int j = 1; j <= n; j++) {
            if(arr[i][j] != arr[i + 1][j])
                s += arr[i][j] * arr[i + 1][j];
            if(arr[i][j] != arr[i][j + 1])
                s += arr[i][j] * arr[i][j + 1];
        }
    return s;
}

void Copy() {
    for(int i = 1; i <= n; i++)
        for(int j = 1; j <= n; j++)
            arr[i][j] = next_arr[i][j];
}

void Repaint() {
    for(int i = 1; i <= n; i++)
        for(int j = 1; j <= n; j++) {
            int v = arr[i][j];
            if(v != arr[i - 1][j] && v != arr[i + 1][j] && v != arr[i][j - 1] && v != arr[i][j + 1])
                v = v % 5 + 1;
            next_arr[i][j] = v;
        }
    Copy();
}

void RotateSquare(int sx, int sy, int len) {
    for(int x = 0; x < len; x++)
        for(int y = 0; y < len; y++)
            next_arr[sx + y][sy + len - x - 1] = arr[sx + x][sy + y];
}

void Rotate() {
    int mid = n / 2 + 1;
    for(int i = 1; i <= n; i++) {
        next_arr[mid][i] = arr[i][mid];
        next_arr[n + 1 - i][mid] = arr[mid][i];
    }
    RotateSquare(1, 1, n / 2);
    RotateSquare(1, mid + 1, n / 2);
    RotateSquare(mid + 1, 1, n / 2);
    RotateSquare(mid + 1, mid + 1, n / 2);
    Copy();
}

int main() {
    cin >> n >> k;
    for(int i = 1; i <= n; i++)
        for(int j = 1; j <= n; j++)
            cin >> arr[i][j];
    int ans = 0;
    for(int t = 0; t < k; t++) {
        ans += GetScore();
        Repaint();
        Rotate();
        //@ turn arr[r_ + 1][c_ + 1]
    }
    cout << ans;
    return 0;
}

#include <iostream>
#include <cstring>
#include <queue>
using namespace std;
#define X first
#define Y second
int board[52][52];
bool vis[52][52];
int n, m;
int dx[4] = {1, 0, -1, 0};
int dy[4] = {0, 1, 0, -1};
int main(){
    ios::sync_with_stdio(0);
    cin.tie(0);
    cin >> n >> m;
    for(int i = 0; i < n; i++)
        for(int j = 0; j < m; j++) cin >> board[i][j];
    int hour = 0, last = 0;
    while(1){
        int cnt = 0;
        for(int i = 0; i < n; i++)
            for(int j = 0; j < m; j++) cnt += board[i][j] > 0;
        if(cnt == 0) break;
        last = cnt;
        memset(vis, 0, sizeof(vis));
        queue<pair<int,int>> Q;
        Q.push({0, 0});
        vis[0][0] = 1;
        while(!Q.empty()){
            auto cur = Q.front();
            Q.pop();
            for(int dir = 0; dir < 4; dir++){
                int nx = cur.X + dx[dir], ny = cur.Y + dy[dir];
                if(nx < 0 || nx >= n || ny < 0 || ny >= m || vis[nx][ny]) continue;
                if(board[nx][ny] == 0) Q.push({nx, ny});
                else board[nx][ny]--;
                if(board[nx][ny] == 0) vis[nx][ny] = 1;
            }
        }
        hour++;
        //@ turn board[r_][c_]
    }
    cout << hour << '\n' << last;
}

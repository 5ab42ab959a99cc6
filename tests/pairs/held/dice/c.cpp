#include <cstdio>

int arr[20][20];
int dice[7];
int dx[5] = {0, 0, 0, -1, 1};
int dy[5] = {0, 1, -1, 0, 0};

int main() {
    int n, m, x, y, k;
    scanf("%d %d %d %d %d", &n, &m, &x, &y, &k);
    for (int i = 0; i < n; i++) {
        for (int j = 0; j < m; j++) {
            scanf("%d", &arr[i][j]);
        }
    }

    while (k--) {
        int cmd;
        scanf("%d", &cmd);
        int nx = x + dx[cmd];
        int ny = y + dy[cmd];
        if (nx < 0 || nx >= n || ny < 0 || ny >= m) {
            //@ turn arr[r_][c_]
            continue;
        }
        x = nx;
        y = ny;

        // 1: top, 2: north, 3: east, 4: west, 5: south, 6: bottom
        int tmp = dice[1];
        switch (cmd) {
        case 1:
            dice[1] = dice[4];
            dice[4] = dice[6];
            dice[6] = dice[3];
            dice[3] = tmp;
            break;
        case 2:
            dice[1] = dice[3];
            dice[3] = dice[6];
            dice[6] = dice[4];
            dice[4] = tmp;
            break;
        case 3:
            dice[1] = dice[5];
            dice[5] = dice[6];
            dice[6] = dice[2];
            dice[2] = tmp;
            break;
        case 4:
            dice[1] = dice[2];
            dice[2] = dice[6];
            dice[6] = dice[5];
            dice[5] = tmp;
            break;
        }

        if (arr[x][y] == 0) {
            arr[x][y] = dice[6];
        } else {
            dice[6] = arr[x][y];
            arr[x][y] = 0;
        }
        printf("%d\n", dice[1]);
        //@ turn arr[r_][c_]
    }
    return 0;
}

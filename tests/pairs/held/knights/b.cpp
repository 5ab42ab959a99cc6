#include <cstring>
#include <iostream>
using namespace std;

#define MAX_L 41
#define MAX_N 31

struct Knight {
    int r, c, h, w, hp, dmg;
};

int H, W, N, Q;
int chess[MAX_L][MAX_L];
int id[MAX_L][MAX_L];
Knight knight[MAX_N];
bool pushed[MAX_N];
const int dr[] = {-1, 0, 1, 0};
const int dc[] = {0, 1, 0, -1};

void paint(int num, int value) {
    Knight &k = knight[num];
    for (int r = k.r; r < k.r + k.h; r++) {
        for (int c = k.c; c < k.c + k.w; c++)
            id[r][c] = value;
    }
}

bool canMove(int num, int dir) {
    pushed[num] = true;
    Knight &k = knight[num];
    int top = k.r + dr[dir];
    int side = k.c + dc[dir];
    if (top < 0 || side < 0 || top + k.h > H || side + k.w > W)
        return false;
    for (int r = top; r < top + k.h; r++) {
        for (int c = side; c < side + k.w; c++) {
            if (chess[r][c] == 2)
                return false;
            if (id[r][c] != -1 && !pushed[id[r][c]] && !canMove(id[r][c], dir))
                return false;
        }
    }
    return true;
}

int countTrap(const Knight &k) {
    int cnt = 0;
    for (int r = 0; r < k.h; r++) {
        for (int c = 0; c < k.w; c++) {
            if (chess[k.r + r][k.c + c] == 1)
                cnt++;
        }
    }
    return cnt;
}

int main() {
    ios::sync_with_stdio(false);
    cin.tie(NULL);
    cin >> H >> W >> N >> Q;
    for (int r = 0; r < H; r++) {
        for (int c = 0; c < W; c++)
            cin >> chess[r][c];
    }
    memset(id, -1, sizeof(id));
    for (int i = 0; i < N; i++) {
        cin >> knight[i].r >> knight[i].c >> knight[i].h >> knight[i].w >> knight[i].hp;
        knight[i].r--;
        knight[i].c--;
        paint(i, i);
    }

    for (int q = 0; q < Q; q++) {
        int who, dir;
        cin >> who >> dir;
        who--;
        memset(pushed, false, sizeof(pushed));
        if (knight[who].dmg >= knight[who].hp || !canMove(who, dir)) {
            //@ turn id[r_][c_] + 1
            continue;
        }
        for (int i = 0; i < N; i++) {
            if (pushed[i])
                paint(i, -1);
        }
        for (int i = 0; i < N; i++) {
            if (!pushed[i])
                continue;
            knight[i].r += dr[dir];
            knight[i].c += dc[dir];
            if (i != who)
                knight[i].dmg += countTrap(knight[i]);
            if (knight[i].dmg < knight[i].hp)
                paint(i, i);
        }
        //@ turn id[r_][c_] + 1
    }

    int total = 0;
    for (int i = 0; i < N; i++) {
        if (knight[i].dmg < knight[i].hp)
            total += knight[i].dmg;
    }
    cout << total << '\n';
    return 0;
}

#include <stdio.h>
#include <string.h>

int n, m, ans;
int id[50][50];
int bead[2505], buf[2505];
int dx[5] = {0, -1, 1, 0, 0};
int dy[5] = {0, 0, 0, -1, 1};

// (1,1)에서 안쪽으로 들어가면서 번호를 거꾸로 붙인다
void numbering() {
    int num = n * n - 1;
    for (int lo = 1, hi = n; lo < hi; lo++, hi--) {
        for (int j = lo; j < hi; j++) id[lo][j] = num--;
        for (int i = lo; i < hi; i++) id[i][hi] = num--;
        for (int j = hi; j > lo; j--) id[hi][j] = num--;
        for (int i = hi; i > lo; i--) id[i][lo] = num--;
    }
}

void compact() {
    int p = 1;
    for (int i = 1; i < n * n; i++) {
        if (bead[i]) bead[p++] = bead[i];
    }
    while (p < n * n) bead[p++] = 0;
}

bool explode() {
    bool ok = false;
    int cnt = 1;
    for (int i = 2; i <= n * n; i++) {
        if (bead[i] != 0 && bead[i] == bead[i - 1]) {
            cnt++;
            continue;
        }
        if (cnt >= 4) {
            ans += cnt * bead[i - 1];
            for (int k = 1; k <= cnt; k++) bead[i - k] = 0;
            ok = true;
        }
        cnt = 1;
    }
    return ok;
}

void grow() {
    memset(buf, 0, sizeof(buf));
    int p = 1, i = 1;
    while (bead[i] && p < n * n) {
        int j = i;
        while (bead[j] == bead[i]) j++;
        buf[p++] = j - i;
        buf[p++] = bead[i];
        i = j;
    }
    memcpy(bead, buf, sizeof(bead));
}

int main() {
    scanf("%d %d", &n, &m);
    numbering();
    for (int i = 1; i <= n; i++)
        for (int j = 1; j <= n; j++) scanf("%d", &bead[id[i][j]]);

    int mid = (n + 1) / 2;
    for (int t = 0; t < m; t++) {
        int d, s;
        scanf("%d %d", &d, &s);
        for (int k = 1; k <= s; k++) {
            bead[id[mid + dx[d] * k][mid + dy[d] * k]] = 0;
        }
        //@ shatter bead[id[r_ + 1][c_ + 1]]
        do {
            compact();
        } while (explode());
        //@ explode bead[id[r_ + 1][c_ + 1]]
        grow();
        //@ transform bead[id[r_ + 1][c_ + 1]]
    }
    printf("%d\n", ans);
    return 0;
}

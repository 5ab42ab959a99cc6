import sys
input = sys.stdin.readline

n = int(input())
desert = [list(map(int, input().split())) for _ in range(n)]

# 방향별 모래 비율 (마지막은 알파)
left = [(-1, 1, 0.01), (1, 1, 0.01), (-2, 0, 0.02), (2, 0, 0.02), (0, -2, 0.05),
        (-1, 0, 0.07), (1, 0, 0.07), (-1, -1, 0.1), (1, -1, 0.1), (0, -1, 0)]
right = [(x, -y, z) for x, y, z in left]
down = [(-y, x, z) for x, y, z in left]
up = [(y, x, z) for x, y, z in left]


def blow(cnt, dx, dy, table):
    global ans, sx, sy
    for _ in range(cnt):
        sx += dx
        sy += dy
        if sy < 0:  # (0, 0) 지나면 끝
            break

        total = 0
        for a, b, rate in table:
            nx, ny = sx + a, sy + b
            if rate == 0:
                moved = desert[sx][sy] - total
            else:
                moved = int(desert[sx][sy] * rate)
                total += moved

            if 0 <= nx < n and 0 <= ny < n:
                desert[nx][ny] += moved
            else:
                ans += moved
        desert[sx][sy] = 0
        #@ step desert[r_][c_]


sx, sy = n // 2, n // 2
ans = 0
for i in range(1, n + 1):
    if i % 2:
        blow(i, 0, -1, left)
        if i == n:
            break
        blow(i, 1, 0, down)
    else:
        blow(i, 0, 1, right)
        blow(i, -1, 0, up)

print(ans)

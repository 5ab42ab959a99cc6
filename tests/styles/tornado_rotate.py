import sys
input = sys.stdin.readline


def rotate(p):
    return [(-y, x, rate) for x, y, rate in p]


def spread(x, y, d):
    global answer
    sand = desert[x][y]
    desert[x][y] = 0
    remain = sand
    for px, py, rate in patterns[d]:
        nx, ny = x + px, y + py
        if rate == 0:
            amount = remain
        else:
            amount = int(sand * rate)
        remain -= amount
        if 0 <= nx < n and 0 <= ny < n:
            desert[nx][ny] += amount
        else:
            answer += amount


n = int(input())
desert = [list(map(int, input().split())) for _ in range(n)]

left = [(-2, 0, 0.02), (2, 0, 0.02), (-1, -1, 0.1), (1, -1, 0.1), (-1, 0, 0.07),
        (1, 0, 0.07), (-1, 1, 0.01), (1, 1, 0.01), (0, -2, 0.05), (0, -1, 0)]
down = rotate(left)
right = rotate(down)
up = rotate(right)
patterns = [left, down, right, up]
dx = [0, 1, 0, -1]
dy = [-1, 0, 1, 0]

answer = 0
x = y = n // 2
for i in range(2 * n - 1):
    d = i % 4
    for _ in range(i // 2 + 1):
        x += dx[d]
        y += dy[d]
        if y < 0:
            break
        spread(x, y, d)
        #@ step desert[r_][c_]
print(answer)

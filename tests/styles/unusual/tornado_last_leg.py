# A loop for each heading, and the last leg after them all.
n = int(input())
a = [list(map(int, input().split())) for _ in range(n)]
total = sum(map(sum, a))


def blow(x, y, dx, dy):
    sand, used = a[x][y], 0
    for f, s, p in (-1, 1, 1), (0, 1, 7), (0, 2, 2), (1, 1, 10), (2, 0, 5):
        for k in {s, -s}:
            i, j = x + f * dx + k * dy, y + f * dy + k * dx
            used += sand * p // 100
            if 0 <= i < n and 0 <= j < n:
                a[i][j] += sand * p // 100
    if 0 <= x + dx < n and 0 <= y + dy < n:
        a[x + dx][y + dy] += sand - used
    a[x][y] = 0
    #@ step a[r_][c_]


x = y = n // 2
for size in range(1, n, 2):
    for _ in range(size):
        y -= 1
        blow(x, y, 0, -1)
    for _ in range(size):
        x += 1
        blow(x, y, 1, 0)
    for _ in range(size + 1):
        y += 1
        blow(x, y, 0, 1)
    for _ in range(size + 1):
        x -= 1
        blow(x, y, -1, 0)
for _ in range(n - 1):
    y -= 1
    blow(x, y, 0, -1)
print(total - sum(map(sum, a)))

# One loop copies water and forms clouds. The clouds are a grid of flags.
n, m = map(int, input().split())
a = [list(map(int, input().split())) for _ in range(n)]
dx = [0, -1, -1, -1, 0, 1, 1, 1]
dy = [-1, -1, 0, 1, 1, 1, 0, -1]
sky = [[i >= n - 2 and j < 2 for j in range(n)] for i in range(n)]
for _ in range(m):
    d, s = map(int, input().split())
    moved = [[False] * n for _ in range(n)]
    for i in range(n):
        for j in range(n):
            if sky[i][j]:
                x, y = (i + dx[d - 1] * s) % n, (j + dy[d - 1] * s) % n
                moved[x][y] = True
                a[x][y] += 1
    wet = [[amount > 0 for amount in row] for row in a]
    for i in range(n):
        for j in range(n):
            sky[i][j] = False
            if moved[i][j]:
                for k in range(1, 8, 2):
                    x, y = i + dx[k], j + dy[k]
                    if 0 <= x < n and 0 <= y < n and wet[x][y]:
                        a[i][j] += 1
            elif a[i][j] >= 2:
                a[i][j] -= 2
                sky[i][j] = True
    #@ form a[r_][c_]
total = 0
for row in a:
    total += sum(row)
print(total)

n, m, k, c = map(int, input().split())
tree = [list(map(int, input().split())) for _ in range(n)]
poison = [[0] * n for _ in range(n)]
dxs, dys = [-1, 1, 0, 0], [0, 0, -1, 1]


def in_range(x, y):
    return 0 <= x < n and 0 <= y < n


def grow():
    for x in range(n):
        for y in range(n):
            if tree[x][y] > 0:
                for dx, dy in zip(dxs, dys):
                    if in_range(x + dx, y + dy) and tree[x + dx][y + dy] > 0:
                        tree[x][y] += 1


def breed():
    temp = [row[:] for row in tree]
    for x in range(n):
        for y in range(n):
            if tree[x][y] <= 0:
                continue
            blank = []
            for dx, dy in zip(dxs, dys):
                nx, ny = x + dx, y + dy
                if in_range(nx, ny) and tree[nx][ny] == 0 and poison[nx][ny] == 0:
                    blank.append((nx, ny))
            for nx, ny in blank:
                temp[nx][ny] += tree[x][y] // len(blank)
    return temp


def cover(x, y):
    cells = [(x, y)]
    for dx, dy in ((-1, -1), (-1, 1), (1, -1), (1, 1)):
        for step in range(1, k + 1):
            nx, ny = x + dx * step, y + dy * step
            if not in_range(nx, ny) or tree[nx][ny] == -1:
                break
            cells.append((nx, ny))
            if tree[nx][ny] == 0:
                break
    return cells


answer = 0
for year in range(m):
    grow()
    tree = breed()

    best = 0
    best_cells = []
    for i in range(n):
        for j in range(n):
            if poison[i][j] > 0:
                poison[i][j] -= 1
            if tree[i][j] > 0:
                area = cover(i, j)
                total = sum(tree[x][y] for x, y in area)
                if total > best:
                    best = total
                    best_cells = area
    if best == 0:
        #@ turn tree[r_][c_]
        continue

    answer += best
    for i, j in best_cells:
        tree[i][j] = 0
        poison[i][j] = c
    #@ turn tree[r_][c_]

print(answer)

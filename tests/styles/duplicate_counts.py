# fish[r][c][d] is a count. A smell is the round in which it was left.
from itertools import product

M, S = map(int, input().split())
dx = [0, -1, -1, -1, 0, 1, 1, 1]
dy = [-1, -1, 0, 1, 1, 1, 0, -1]
fish = [[[0] * 8 for _ in range(4)] for _ in range(4)]
for _ in range(M):
    x, y, d = map(int, input().split())
    fish[x - 1][y - 1][d - 1] += 1
sx, sy = (int(word) - 1 for word in input().split())
smell = [[-9] * 4 for _ in range(4)]

for t in range(S):
    moved = [[[0] * 8 for _ in range(4)] for _ in range(4)]
    for x, y, d in product(range(4), range(4), range(8)):
        for i in range(8):
            nd = (d - i) % 8
            nx, ny = x + dx[nd], y + dy[nd]
            if 0 <= nx < 4 and 0 <= ny < 4 and (nx, ny) != (sx, sy) and t - smell[nx][ny] > 2:
                moved[nx][ny][nd] += fish[x][y][d]
                break
        else:
            moved[x][y][d] += fish[x][y][d]
    #@ swim sum(moved[r_][c_])
    most = -1
    for ways in product([2, 0, 6, 4], repeat=3):
        x, y, cells = sx, sy, []
        for d in ways:
            x, y = x + dx[d], y + dy[d]
            cells.append((x, y))
        if all(0 <= x < 4 and 0 <= y < 4 for x, y in cells):
            eaten = sum(sum(moved[x][y]) for x, y in set(cells))
            if eaten > most:
                most, route = eaten, cells
    for sx, sy in route:
        if sum(moved[sx][sy]) > 0:
            moved[sx][sy] = [0] * 8
            smell[sx][sy] = t
    #@ eat sum(moved[r_][c_])
    for x, y, d in product(range(4), range(4), range(8)):
        fish[x][y][d] += moved[x][y][d]
    #@ appear sum(fish[r_][c_])
print(sum(sum(cell) for row in fish for cell in row))

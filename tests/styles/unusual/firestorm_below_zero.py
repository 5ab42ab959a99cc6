# Every exposed cell loses 1, so a cell with no ice may hold less than 0.
n, q = map(int, input().split())
n = 1 << n
ice = [list(map(int, input().split())) for _ in range(n)]


def around(r, c):
    near = (r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)
    return [(i, j) for i, j in near if 0 <= i < n and 0 <= j < n and ice[i][j] > 0]


for level in map(int, input().split()):
    k = 1 << level
    ice = [[ice[r - r % k + c % k][c - c % k + r % k] for c in range(n)] for r in range(n)]
    ice = [[ice[r][c - c % k + k - 1 - c % k] for c in range(n)] for r in range(n)]
    #@ turn ice[r_][c_]
    ice = [[ice[r][c] - (len(around(r, c)) < 3) for c in range(n)] for r in range(n)]
    #@ melt ice[r_][c_]
total = best = 0
for r in range(n):
    for c in range(n):
        if ice[r][c] > 0:
            total, ice[r][c], lump = total + ice[r][c], 0, [(r, c)]
            for cell in lump:
                for i, j in around(*cell):
                    total, ice[i][j] = total + ice[i][j], 0
                    lump.append((i, j))
            best = max(best, len(lump))
print(total)
print(best)

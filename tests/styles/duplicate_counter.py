# The fish in a Counter by cell and direction.
from collections import Counter
from itertools import product

M, S = map(int, input().split())
fish = Counter()
for _ in range(M):
    r, c, d = map(int, input().split())
    fish[r - 1, c - 1, d - 1] += 1
sr, sc = (int(x) - 1 for x in input().split())
dr = [0, -1, -1, -1, 0, 1, 1, 1]
dc = [-1, -1, 0, 1, 1, 1, 0, -1]
smell = [[0] * 4 for _ in range(4)]
for _ in range(S):
    moved = Counter()
    for (r, c, d), k in fish.items():
        for i in range(8):
            nd = (d - i) % 8
            a, b = r + dr[nd], c + dc[nd]
            if 0 <= a < 4 and 0 <= b < 4 and (a, b) != (sr, sc) and not smell[a][b]:
                moved[a, b, nd] += k
                break
        else:
            moved[r, c, d] += k
    #@ swim sum(moved[r_, c_, d] for d in range(8))
    best, path = -1, None
    for steps in product([(-1, 0), (0, -1), (1, 0), (0, 1)], repeat=3):
        a, b = sr, sc
        cells = []
        for x, y in steps:
            a += x
            b += y
            cells.append((a, b))
        if all(0 <= a < 4 and 0 <= b < 4 for a, b in cells):
            eat = sum(moved[a, b, d] for a, b in set(cells) for d in range(8))
            if eat > best:
                best, path = eat, cells
    sr, sc = path[-1]
    for a, b in path:
        for d in range(8):
            if moved.pop((a, b, d), 0):
                smell[a][b] = 3
    for a in range(4):
        for b in range(4):
            smell[a][b] = max(0, smell[a][b] - 1)
    #@ eat sum(moved[r_, c_, d] for d in range(8))
    fish += moved
    #@ appear sum(k for key, k in fish.items() if key[:2] == (r_, c_))
print(sum(fish.values()))

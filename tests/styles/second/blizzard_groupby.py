from itertools import groupby


def snail(n):
    r = c = n // 2
    order = []
    for leg in range(2 * n - 1):
        dr, dc = [(0, -1), (1, 0), (0, 1), (-1, 0)][leg % 4]
        for _ in range(min(leg // 2 + 1, n - 1)):
            r, c = r + dr, c + dc
            order.append((r, c))
    return order


def runs(seq):
    return [(len(list(g)), num) for num, g in groupby(seq)]


def marble(seq, r, c):
    i = index_of.get((r, c), len(seq))
    return seq[i] if i < len(seq) else 0


n, m = map(int, input().split())
grid = [list(map(int, input().split())) for _ in range(n)]
spells = [tuple(map(int, input().split())) for _ in range(m)]
path = snail(n)
index_of = {cell: i for i, cell in enumerate(path)}
beads = [grid[r][c] for r, c in path if grid[r][c]]
score = 0

for d, s in spells:
    dr, dc = [None, (-1, 0), (1, 0), (0, -1), (0, 1)][d]
    hit = {index_of[n // 2 + dr * k, n // 2 + dc * k] for k in range(1, s + 1)}
    beads = [0 if i in hit else b for i, b in enumerate(beads)]
    #@ shatter marble(beads, r_, c_)
    beads = list(filter(None, beads))
    while True:
        groups = runs(beads)
        gain = sum(cnt * num for cnt, num in groups if cnt >= 4)
        if gain == 0:
            break
        score += gain
        beads = [num for cnt, num in groups if cnt < 4 for _ in range(cnt)]
    #@ explode marble(beads, r_, c_)
    beads = [v for pair in groups for v in pair][:n * n - 1]
    #@ transform marble(beads, r_, c_)

print(score)

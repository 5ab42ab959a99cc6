# Right for CodeTree's twin, whose directions are 0 right, 1 down, 2 left, 3 up.
from itertools import groupby

size, casts = map(int, input().split())
field = [list(map(int, input().split())) for _ in range(size)]
mid = size // 2
order, y, x, leg = [], mid, mid, 0
while len(order) < size * size - 1:
    vy, vx = [(0, -1), (1, 0), (0, 1), (-1, 0)][leg % 4]
    for _ in range(leg // 2 + 1):
        y, x = y + vy, x + vx
        order.append((y, x))
    leg += 1
order = order[: size * size - 1]
points = 0


def burst(chain):
    global points
    while True:
        kept = []
        for _, run in groupby(chain):
            run = list(run)
            if len(run) >= 4:
                points += sum(run)
            else:
                kept += run
        if kept == chain:
            return chain
        chain = kept


def regroup(chain):
    pairs = []
    for colour, run in groupby(chain):
        pairs += [len(list(run)), colour]
    return pairs[: len(order)]


for _ in range(casts):
    way, reach = map(int, input().split())
    vy, vx = [(0, 1), (1, 0), (0, -1), (-1, 0)][way]
    for k in range(1, reach + 1):
        points += field[mid + vy * k][mid + vx * k]
        field[mid + vy * k][mid + vx * k] = 0
    chain = [field[y][x] for y, x in order if field[y][x]]
    chain = burst(chain)
    chain = regroup(chain)
    for k, (y, x) in enumerate(order):
        field[y][x] = chain[k] if k < len(chain) else 0
print(points)

# A list that starts with the shark's 0, and from which marbles are deleted.
from itertools import groupby


def solve():
    n, m = map(int, input().split())
    a = [list(map(int, input().split())) for _ in range(n)]
    x = y = n // 2
    where, beads = {(x, y): 0}, [0]
    for leg in range(2 * n - 1):
        for _ in range(min(leg // 2 + 1, n - 1)):
            x, y = x + (0, 1, 0, -1)[leg % 4], y + (-1, 0, 1, 0)[leg % 4]
            where[x, y] = len(where)
            if a[x][y] > 0:
                beads.append(a[x][y])
    score = 0
    for d, s in [map(int, input().split()) for _ in range(m)]:
        for k in range(s, 0, -1):
            at = where[n // 2 + (-1, 1, 0, 0)[d - 1] * k, n // 2 + (0, 0, -1, 1)[d - 1] * k]
            if at < len(beads):
                del beads[at]
        while True:
            runs = [(bead, len(list(run))) for bead, run in groupby(beads[1:])]
            gain = sum(bead * count for bead, count in runs if count > 3)
            if gain == 0:
                break
            score += gain
            beads = [0] + [bead for bead, count in runs if count <= 3 for _ in range(count)]
        #@ explode (beads + [0] * n * n)[where[r_, c_]]
        beads = [0]
        for bead, count in runs[: n * n // 2]:
            beads += [count, bead]
        #@ transform (beads + [0] * n * n)[where[r_, c_]]
    return score


print(solve())

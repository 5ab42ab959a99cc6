# One flat list, made anew by each phase.
import sys

n, m, *rest = map(int, sys.stdin.read().split())
water, orders = rest[: n * n], rest[n * n :]
ways = [None, (0, -1), (-1, -1), (-1, 0), (-1, 1), (0, 1), (1, 1), (1, 0), (1, -1)]
clouds = {n * n - n, n * n - n + 1, n * n - 2 * n, n * n - 2 * n + 1}


def wet(at):
    r, c = divmod(at, n)
    near = [(r + a, c + b) for a, b in ways[2::2]]
    return sum(water[y * n + x] > 0 for y, x in near if 0 <= y < n and 0 <= x < n)


for turn in range(m):
    dr, dc = ways[orders[2 * turn]]
    far = orders[2 * turn + 1]
    under = {(at // n + dr * far) % n * n + (at + dc * far) % n for at in clouds}
    water = [w + 1 if at in under else w for at, w in enumerate(water)]
    water = [w + wet(at) if at in under else w for at, w in enumerate(water)]
    clouds = {at for at in range(n * n) if water[at] >= 2 and at not in under}
    water = [w - 2 if at in clouds else w for at, w in enumerate(water)]
    #@ form water[r_ * n + c_]
print(sum(water))

import random
import sys


def shape(text):
    words = text.split()
    return int(words[0]), int(words[1])


def make(seed):
    rng = random.Random(seed)
    long = seed % 50 == 0
    best = None
    for _ in range(300 if long else rng.choice([1, 4, 4, 8])):
        n, m = rng.randint(8 if long else 4, 10), rng.randint(8 if long else 4, 10)
        low = rng.randint(1, 20)
        high = low + rng.randint(3, 40)
        g = [[rng.randint(0, 100) for _ in range(m)] for _ in range(n)]
        days = turns(g, low, high)
        if days <= 2000 and (best is None or days > best[0]):
            best = days, [[n, m, low, high]] + g
    return best[1]


def turns(grid, low, high):
    g = {(r, c): v for r, row in enumerate(grid) for c, v in enumerate(row)}
    for day in range(2001):
        new = {}
        for start in g:
            if start in new:
                continue
            new[start] = 0
            union = [start]
            for r, c in union:
                for p in (r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1):
                    if p in g and p not in new and low <= abs(g[p] - g[r, c]) <= high:
                        new[p] = 0
                        union.append(p)
            new.update(dict.fromkeys(union, sum(g[p] for p in union) // len(union)))
        if new == g:
            return day
        g = new
    return 2001


if __name__ == "__main__":
    for line in make(int(sys.argv[1])):
        print(*line)

import random
import sys


def shape(text):
    words = text.split()
    return int(words[0]), int(words[1])


def make(seed):
    rng = random.Random(seed)
    long = seed % 50 == 0
    n, m = (10, 10) if long else (rng.randint(6, 10), rng.randint(6, 10))
    full = 1 if long else rng.choice([0.65, 0.8, 0.9])
    low, top = (9, 9) if long else (1, rng.choice([3, 6, 9]))
    g = [[0] * m for _ in range(n)]
    for r in range(1, n - 1):
        for c in range(1, m - 1):
            if rng.random() < full:
                g[r][c] = rng.randint(low, top)
    g[n // 2][m // 2] = top
    return [[n, m]] + g


if __name__ == "__main__":
    for line in make(int(sys.argv[1])):
        print(*line)

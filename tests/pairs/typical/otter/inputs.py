import random
import sys


def shape(text):
    words = text.split()
    return int(words[0]), int(words[0])


def make(seed):
    rng = random.Random(seed)
    long = seed % 50 == 0
    n = 10 if long else rng.randint(4, 10)
    k = 100 if long else rng.randint(3, 15)
    pool = [-1, -1, 0, 0, 0, 0, 1, 1, 2, 2, 2, 3, 3, 4, 5, 6]
    g = [[rng.choice(pool) for _ in range(n)] for _ in range(n)]
    r, c = rng.randint(1, n - 2), rng.randint(1, n - 2)
    g[r][c] = 0
    g[r + 1][c] = rng.randint(1, 2)
    return [[n, k]] + g + [[r + 1, c + 1]]


if __name__ == "__main__":
    for line in make(int(sys.argv[1])):
        print(*line)

import random
import sys


def shape(text):
    words = text.split()
    return int(words[0]), int(words[1])


def make(seed):
    rng = random.Random(seed)
    long = seed % 50 == 0
    n, m = rng.randint(6, 10), rng.randint(4, 10)
    t = 1000 if long else rng.randint(3, 15)
    full, top = rng.choice([0.2, 0.5, 0.9]), rng.choice([30, 100, 1000])
    g = [[rng.randint(1, top) if rng.random() < full else 0 for _ in range(m)] for _ in range(n)]
    p = rng.randint(2, n - 4)
    g[p][0] = g[p + 1][0] = -1
    return [[n, m, t]] + g


if __name__ == "__main__":
    for line in make(int(sys.argv[1])):
        print(*line)

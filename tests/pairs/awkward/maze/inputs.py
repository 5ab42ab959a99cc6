import random
import sys


def shape(text):
    words = text.split()
    return int(words[0]), int(words[0])


def make(seed):
    rng = random.Random(seed)
    long = seed % 50 == 0
    n, m = rng.randint(5, 10), rng.randint(3, 10)
    k = 100 if long else rng.randint(3, 15)
    full = rng.choice([0.4, 0.6, 0.8])
    g = [[rng.randint(1, 9) if rng.random() < full else 0 for _ in range(n)] for _ in range(n)]
    spots = rng.sample([(r + 1, c + 1) for r in range(n) for c in range(n)], m + 1)
    for r, c in spots:
        g[r - 1][c - 1] = 0
    return [[n, m, k]] + g + spots


if __name__ == "__main__":
    for line in make(int(sys.argv[1])):
        print(*line)

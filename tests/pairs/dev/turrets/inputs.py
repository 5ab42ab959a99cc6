import random
import sys


def shape(text):
    words = text.split()
    return int(words[0]), int(words[1])


def make(seed):
    rng = random.Random(seed)
    long = seed % 50 == 0
    n, m = rng.randint(4, 10), rng.randint(4, 10)
    k = rng.randint(3, 15)
    broken = rng.choice([0.1, 0.3, 0.5, 0.65])
    low, top = rng.choice([(1, 8), (1, 60), (40, 45), (1, 500), (1, 5000)])
    if long:
        n, m, k = rng.randint(9, 10), rng.randint(9, 10), 1000
        broken, low, top = 0.05, 3000, 5000
    g = [[0 if rng.random() < broken else rng.randint(low, top) for _ in range(m)]
         for _ in range(n)]
    for p in rng.sample(range(n * m), 2):
        g[p // m][p % m] = 1 if long else rng.randint(low, top)
    return [[n, m, k]] + g


if __name__ == "__main__":
    for line in make(int(sys.argv[1])):
        print(*line)

import random
import sys


def shape(text):
    words = text.split()
    return int(words[0]), int(words[1])


def make(seed):
    rng = random.Random(seed)
    long = seed % 50 == 0
    n, m = rng.randint(4, 10), rng.randint(4, 10)
    k = 1000 if long else rng.randint(5, 15)
    zero = rng.choice([0.1, 0.3, 0.5])
    g = [[0 if rng.random() < zero else rng.randint(1, 9) for _ in range(m)] for _ in range(n)]
    x, y = rng.randrange(n), rng.randrange(m)
    g[x][y] = 0
    return [[n, m, x, y, k]] + g + [[rng.randint(1, 4) for _ in range(k)]]


if __name__ == "__main__":
    for line in make(int(sys.argv[1])):
        print(*line)

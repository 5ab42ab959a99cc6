import random
import sys


def shape(text):
    words = text.split()
    return int(words[0]), int(words[1])


def make(seed):
    rng = random.Random(seed)
    long = seed % 50 == 0
    n, m = rng.randint(4, 10), rng.randint(4, 10)
    k = 100 if long else rng.randint(3, 15)
    pool = [-1, 0, 0, 1, 1, 1, 1, 1, 2, 2, 2, 3, 4]
    g = [[rng.choice(pool) for _ in range(m)] for _ in range(n)]
    return [[n, m, k]] + g + [[rng.randint(1, m) for _ in range(k)]]


if __name__ == "__main__":
    for line in make(int(sys.argv[1])):
        print(*line)

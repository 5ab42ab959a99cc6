import random
import sys


def shape(text):
    words = text.split()
    return int(words[0]), int(words[1])


def make(seed):
    rng = random.Random(seed)
    long = seed % 50 == 0
    n, m = rng.randint(4, 10), rng.randint(4, 10)
    t = 100 if long else rng.randint(3, 15)
    k = rng.randint(n * m // 3, n * m * 3 // 4)
    crabs = zip(rng.sample(range(n * m), k), rng.sample(range(1, 200), k))
    rows = [[p // m + 1, p % m + 1, rng.randint(0, 12), rng.randint(1, 4), w] for p, w in crabs]
    return [[n, m, k, t]] + rows


if __name__ == "__main__":
    for line in make(int(sys.argv[1])):
        print(*line)

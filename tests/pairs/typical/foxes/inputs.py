import random
import sys


def shape(text):
    words = text.split()
    return int(words[0]), int(words[0])


def make(seed):
    rng = random.Random(seed)
    long = seed % 50 == 0
    n, m = rng.randint(4, 10), rng.randint(2, 8)
    k = 500 if long else rng.randint(3, 15)
    full = rng.choice([0.4, 0.8])
    g = [[rng.randint(1, 20) if rng.random() < full else 0 for _ in range(n)] for _ in range(n)]
    foxes = [[p // n + 1, p % n + 1, rng.randrange(4)] for p in rng.sample(range(n * n), m)]
    return [[n, m, k]] + g + foxes


if __name__ == "__main__":
    for line in make(int(sys.argv[1])):
        print(*line)

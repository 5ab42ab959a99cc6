import random
import sys


def shape(text):
    words = text.split()
    return int(words[0]), int(words[1])


def make(seed):
    rng = random.Random(seed)
    long = seed % 50 == 0
    n, m = rng.randint(4, 10), rng.randint(4, 10)
    t = 50 if long else rng.randint(3, 15)
    top = 1000 if long else rng.choice([4, 9, 20, 50, 1000])
    g = [[rng.randint(1, top) for _ in range(m)] for _ in range(n)]
    orders = [[rng.randint(2, rng.choice([3, n])), rng.randrange(2), rng.randint(1, m - 1)]
              for _ in range(t)]
    return [[n, m, t]] + g + orders


if __name__ == "__main__":
    for line in make(int(sys.argv[1])):
        print(*line)

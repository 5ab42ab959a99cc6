import random
import sys


def shape(text):
    words = text.split()
    return int(words[0]), int(words[0])


def make(seed):
    rng = random.Random(seed)
    long = seed % 50 == 0
    n = rng.choice([5, 7, 9])
    k = 100 if long else rng.randint(3, 15)
    top = rng.randint(3, 5)
    return [[n, k]] + [[rng.randint(1, top) for _ in range(n)] for _ in range(n)]


if __name__ == "__main__":
    for line in make(int(sys.argv[1])):
        print(*line)

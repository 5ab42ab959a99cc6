import random
import sys


def shape(text):
    words = text.split()
    return int(words[0]), int(words[0])


def make(seed):
    rng = random.Random(seed)
    long = seed % 50 == 0
    n = rng.randint(8 if long else 4, 10)
    years = 1000 if long else rng.randint(3, 15)
    wall, tree = rng.choice([0.05, 0.15, 0.25]), rng.choice([0.15, 0.3, 0.6])
    top = rng.choice([4, 20, 100])

    def cell():
        x = rng.random()
        return -1 if x < wall else rng.randint(1, top) if x < wall + tree else 0

    k, c = rng.choice([1, 2, 2, 3, 5, 20]), rng.choice([1, 1, 2, 3, 4, 10])
    return [[n, years, k, c]] + [[cell() for _ in range(n)] for _ in range(n)]


if __name__ == "__main__":
    for line in make(int(sys.argv[1])):
        print(*line)

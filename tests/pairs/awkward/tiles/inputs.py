import random
import sys


def shape(text):
    words = text.split()
    return int(words[0]), int(words[0])


def make(seed):
    rng = random.Random(seed)
    long = seed % 50 == 0
    n = rng.randint(4, 10)
    t = 200 if long else rng.randint(3, 15)
    full, top = rng.choice([0.3, 0.6, 0.9]), rng.choice([2, 3, 5])
    g = [[2 ** rng.randint(1, top) if rng.random() < full else 0 for _ in range(n)]
         for _ in range(n)]
    g[rng.randrange(n)][rng.randrange(n)] = 2
    return [[n, t]] + g + [[rng.choice("UDLR"), rng.choice([2, 2, 4])] for _ in range(t)]


if __name__ == "__main__":
    for line in make(int(sys.argv[1])):
        print(*line)

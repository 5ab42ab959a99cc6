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
    inner = [(r, c) for r in range(2, n) for c in range(2, m)]
    heaters = [(r, c, rng.randrange(4)) for r, c in rng.sample(inner, rng.randint(1, 4))]
    front = {[(r, c, 0), (r, c, 1), (r + 1, c, 0), (r, c - 1, 1)][d] for r, c, d in heaters}
    walls = [(r, c, s) for r in range(1, n + 1) for c in range(1, m + 1) for s in (0, 1)
             if (c < m if s else r > 1) and (r, c, s) not in front]
    walls = rng.sample(walls, rng.randint(2, len(walls) // 4))
    return [[n, m, len(heaters), len(walls), t]] + heaters + walls


if __name__ == "__main__":
    for line in make(int(sys.argv[1])):
        print(*line)

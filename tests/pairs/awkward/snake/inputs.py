import random
import sys


def shape(text):
    words = text.split()
    return int(words[0]), int(words[0])


def make(seed):
    rng = random.Random(seed)
    long = seed % 50 == 0
    n = rng.randint(4, 10)
    t = 200 if long else rng.randint(6, 15)
    cells = [(r, c) for r in range(1, n + 1) for c in range(1, n + 1)]
    apples = rng.sample(cells[1:], 2 if long else rng.randint(n, n * n // 2))
    left, body, (y, x), word = set(apples), [(1, 1)], (0, 1), ""
    for i in range(t):
        ways = {"F": (y, x), "L": (-x, y), "R": (x, -y)}
        to = {o: (body[-1][0] + a, body[-1][1] + b) for o, (a, b) in ways.items()}
        safe = [o for o in "FFLR" if to[o] in cells and to[o] not in body]
        careless = not long and i > 4 and rng.random() < 0.25
        o = rng.choice("FLR" if careless or not safe else safe)
        word += o
        y, x = ways[o]
        body = (body if to[o] in left else body[1:]) + [to[o]]
        left.discard(to[o])
    return [[n, len(apples), t]] + apples + [[word]]


if __name__ == "__main__":
    for line in make(int(sys.argv[1])):
        print(*line)

import random
import sys


def shape(text):
    words = text.split()
    return int(words[0]), int(words[1])


def make(seed):
    rng = random.Random(seed)
    long = seed % 50 == 0
    n, m = rng.randint(4, 10), rng.randint(4, 10)
    q = 100 if long else rng.randint(6, 15)
    g = [rng.choices([0, 1, 2], [55, 40, 5], k=m) for _ in range(n)]
    g[0][0] = 0
    used, knights = set(), []
    want = min(30, rng.randint(n * m // 6, n * m // 3))
    for _ in range(200):
        h, w = rng.choice([1, 1, 2, 2, 3]), rng.choice([1, 1, 2, 2, 3])
        r, c = rng.randint(0, n - h), rng.randint(0, m - w)
        cells = {(i, j) for i in range(r, r + h) for j in range(c, c + w)}
        if len(knights) < want and not cells & used and all(g[i][j] != 2 for i, j in cells):
            used |= cells
            knights.append([r + 1, c + 1, h, w, rng.randint(1, rng.choice([2, 6, 20]))])
    knights = knights or [[1, 1, 1, 1, 3]]
    orders = [[rng.randint(1, len(knights)), rng.randrange(4)] for _ in range(q)]
    return [[n, m, len(knights), q]] + g + knights + orders


if __name__ == "__main__":
    for line in make(int(sys.argv[1])):
        print(*line)

import random
import sys


def shape(text):
    words = text.split()
    return int(words[0]), int(words[0])


def make(seed):
    rng = random.Random(seed)
    long = seed % 50 == 0
    n = 10 if long else rng.choice([4, 5, 5, 6, 6, 7, 7, 8, 9, 10])
    m = 5 if long else rng.randint(2, 5)
    black, rainbow = (5, 2) if long else (rng.choice([8, 15, 25]), rng.choice([5, 12, 20]))
    weights = [black, rainbow] + [(100 - black - rainbow) / m] * m
    return [[n, m]] + [rng.choices(range(-1, m + 1), weights, k=n) for _ in range(n)]


if __name__ == "__main__":
    for line in make(int(sys.argv[1])):
        print(*line)

# Counted from 1 inside a dry border, with a function for each phase, run in a thread.
import threading
from collections import deque

STEPS = {1: (0, -1), 2: (-1, -1), 3: (-1, 0), 4: (-1, 1), 5: (0, 1), 6: (1, 1), 7: (1, 0)}
STEPS[8] = (1, -1)
N, M = map(int, input().split())
basket = [[0] * (N + 2) for _ in range(N + 2)]
clouds = deque([(N, 1), (N, 2), (N - 1, 1), (N - 1, 2)])


def rain(d, s):
    rained = []
    while clouds:
        r, c = clouds.popleft()
        r = (r - 1 + STEPS[d][0] * s) % N + 1
        c = (c - 1 + STEPS[d][1] * s) % N + 1
        basket[r][c] += 1
        rained.append((r, c))
    return rained


def copy(rained):
    for r, c in rained:
        count = 0
        for k in 2, 4, 6, 8:
            if basket[r + STEPS[k][0]][c + STEPS[k][1]] != 0:
                count += 1
        basket[r][c] += count


def form(barred):
    for r in range(1, N + 1):
        for c in range(1, N + 1):
            if basket[r][c] < 2 or (r, c) in barred:
                continue
            clouds.append((r, c))
            basket[r][c] -= 2


def main():
    for r in range(1, N + 1):
        basket[r][1:-1] = map(int, input().split())
    for _ in range(M):
        rained = rain(*map(int, input().split()))
        copy(rained)
        form(set(rained))
        #@ form basket[r_ + 1][c_ + 1]
    print(sum(sum(row) for row in basket))


threading.Thread(target=main).start()

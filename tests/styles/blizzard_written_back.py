# The marbles on the grid, read into a line and written back in every cast.
from itertools import groupby

N, M = map(int, input().split())
board = [list(map(int, input().split())) for _ in range(N)]
order = []
r = c = N // 2
for leg in range(2 * N - 1):
    a, b = [(0, -1), (1, 0), (0, 1), (-1, 0)][leg % 4]
    for _ in range(leg // 2 + 1):
        r += a
        c += b
        if c >= 0:
            order.append((r, c))
score = 0


def write(line):
    for i, (r, c) in enumerate(order):
        board[r][c] = line[i] if i < len(line) else 0


for _ in range(M):
    d, s = map(int, input().split())
    a, b = [(-1, 0), (1, 0), (0, -1), (0, 1)][d - 1]
    for k in range(1, s + 1):
        board[N // 2 + a * k][N // 2 + b * k] = 0
    #@ shatter board[r_][c_]
    line = [board[r][c] for r, c in order if board[r][c]]
    while True:
        keep = []
        for v, g in groupby(line):
            g = list(g)
            if len(g) >= 4:
                score += v * len(g)
            else:
                keep += g
        if len(keep) == len(line):
            break
        line = keep
    new = []
    for v, g in groupby(line):
        new += [len(list(g)), v]
    write(new)
    #@ transform board[r_][c_]
print(score)

from itertools import groupby


def make_order():
    order = []
    r = c = N // 2
    d = 0
    while True:
        dr, dc = [(0, -1), (1, 0), (0, 1), (-1, 0)][d % 4]
        for _ in range(d // 2 + 1):
            r += dr
            c += dc
            order.append((r, c))
            if (r, c) == (0, 0):
                return order
        d += 1


def to_line():
    return [board[r][c] for r, c in order if board[r][c]]


def to_board(line):
    for i, (r, c) in enumerate(order):
        board[r][c] = line[i] if i < len(line) else 0


def blizzard(d, s):
    dr, dc = [(-1, 0), (1, 0), (0, -1), (0, 1)][d - 1]
    for i in range(1, s + 1):
        board[N // 2 + dr * i][N // 2 + dc * i] = 0


def explode():
    line = to_line()
    while True:
        rest = []
        for num, group in groupby(line):
            group = list(group)
            if len(group) >= 4:
                exploded[num] += len(group)
            else:
                rest.extend(group)
        if len(rest) == len(line):
            break
        line = rest
    to_board(line)


def change():
    line = []
    for num, group in groupby(to_line()):
        line += [len(list(group)), num]
    to_board(line)


N, M = map(int, input().split())
board = [list(map(int, input().split())) for _ in range(N)]
order = make_order()
exploded = [0] * 4
for _ in range(M):
    d, s = map(int, input().split())
    blizzard(d, s)
    #@ shatter board[r_][c_]
    explode()
    #@ explode board[r_][c_]
    change()
    #@ transform board[r_][c_]
print(exploded[1] + 2 * exploded[2] + 3 * exploded[3])

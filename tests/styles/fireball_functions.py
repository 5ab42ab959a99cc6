import sys
from collections import defaultdict

input = sys.stdin.readline
DIRS = [(-1, 0), (-1, 1), (0, 1), (1, 1), (1, 0), (1, -1), (0, -1), (-1, -1)]


def move(board, n):
    moved = defaultdict(list)
    for (r, c), balls in board.items():
        for m, s, d in balls:
            nr = (r + DIRS[d][0] * s) % n
            nc = (c + DIRS[d][1] * s) % n
            moved[(nr, nc)].append((m, s, d))
    return moved


def split(balls):
    mass = sum(b[0] for b in balls) // 5
    if mass == 0:
        return []
    speed = sum(b[1] for b in balls) // len(balls)
    if len({b[2] % 2 for b in balls}) == 1:
        return [(mass, speed, d) for d in (0, 2, 4, 6)]
    return [(mass, speed, d) for d in (1, 3, 5, 7)]


def solution():
    n, count, k = map(int, input().split())
    board = {}
    for _ in range(count):
        r, c, m, s, d = map(int, input().split())
        board[(r - 1, c - 1)] = [(m, s, d)]

    for _ in range(k):
        board = move(board, n)
        #@ move sum(b[0] for b in board.get((r_, c_), []))
        for pos in board:
            if len(board[pos]) > 1:
                board[pos] = split(board[pos])
        #@ merge sum(b[0] for b in board.get((r_, c_), []))

    return sum(b[0] for balls in board.values() for b in balls)


if __name__ == "__main__":
    print(solution())

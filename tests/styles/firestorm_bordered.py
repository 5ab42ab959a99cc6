# A bare border, a scratch block for each turn, and a recursive search.
import sys

sys.setrecursionlimit(10000)


def spin(board, n, k):
    for r in range(1, n + 1, k):
        for c in range(1, n + 1, k):
            block = [row[c : c + k] for row in board[r : r + k]]
            for i, row in enumerate(zip(*block[::-1])):
                board[r + i][c : c + k] = row


def thaw(board, n):
    old = [row[:] for row in board]
    for r in range(1, n + 1):
        for c in range(1, n + 1):
            around = [old[r - 1][c], old[r + 1][c], old[r][c - 1], old[r][c + 1]]
            if old[r][c] > 0 and around.count(0) >= 2:
                board[r][c] -= 1


def dfs(board, seen, r, c):
    if board[r][c] == 0 or (r, c) in seen:
        return 0
    seen.add((r, c))
    near = (r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)
    return 1 + sum(dfs(board, seen, y, x) for y, x in near)


def main():
    n = 1 << int(input().split()[0])
    rows = [[0, *map(int, input().split()), 0] for _ in range(n)]
    board = [[0] * (n + 2), *rows, [0] * (n + 2)]
    for level in list(map(int, input().split())):
        spin(board, n, 1 << level)
        #@ turn board[r_ + 1][c_ + 1]
        thaw(board, n)
        #@ melt board[r_ + 1][c_ + 1]
    seen = set()
    print(sum(map(sum, board)))
    print(max(dfs(board, seen, r, c) for r in range(1, n + 1) for c in range(1, n + 1)))


main()

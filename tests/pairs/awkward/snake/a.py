import sys
from collections import deque

input = sys.stdin.readline


def solution(n, apples, orders):
    board = [['#'] * (n + 2)] + [['#'] + ['.'] * n + ['#'] for _ in range(n)] + [['#'] * (n + 2)]
    for x, y in apples:
        board[x][y] = 'A'
    snake = deque([(1, 1)])
    board[1][1] = 'S'
    dx, dy = 0, 1
    time = 0
    for order in orders:
        if order == 'L':
            dx, dy = -dy, dx
        elif order == 'R':
            dx, dy = dy, -dx
        nx, ny = snake[0][0] + dx, snake[0][1] + dy
        if board[nx][ny] in '#S':
            break
        time += 1
        snake.appendleft((nx, ny))
        if board[nx][ny] == 'A':
            board[nx][ny] = 'S'
            #@ turn '.SA'.index(board[r_ + 1][c_ + 1])
            continue
        board[nx][ny] = 'S'
        tx, ty = snake.pop()
        board[tx][ty] = '.'
        #@ turn '.SA'.index(board[r_ + 1][c_ + 1])
    return time, len(snake)


n, a, t = map(int, input().split())
apples = [tuple(map(int, input().split())) for _ in range(a)]
print(*solution(n, apples, input().strip()))

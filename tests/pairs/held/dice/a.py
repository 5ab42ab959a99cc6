n, m, x, y, k = map(int, input().split())
board = [list(map(int, input().split())) for _ in range(n)]
commands = list(map(int, input().split()))

dx = [0, 0, 0, -1, 1]
dy = [0, 1, -1, 0, 0]
# 위, 북, 동, 서, 남, 아래
dice = [0] * 6

for cmd in commands:
    nx = x + dx[cmd]
    ny = y + dy[cmd]
    if nx < 0 or nx >= n or ny < 0 or ny >= m:
        #@ turn board[r_][c_]
        continue
    x, y = nx, ny

    a, b, c, d, e, f = dice
    if cmd == 1:
        dice = [d, b, a, f, e, c]
    elif cmd == 2:
        dice = [c, b, f, a, e, d]
    elif cmd == 3:
        dice = [e, a, c, d, f, b]
    else:
        dice = [b, f, c, d, a, e]

    if board[x][y] == 0:
        board[x][y] = dice[5]
    else:
        dice[5] = board[x][y]
        board[x][y] = 0
    print(dice[0])
    #@ turn board[r_][c_]

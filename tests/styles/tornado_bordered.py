# A border of 2 catches what falls off. Every share has a line of its own.
n = int(input())
board = [[0] * (n + 4) for _ in range(n + 4)]
for i in range(n):
    for j, word in enumerate(input().split()):
        board[i + 2][j + 2] = int(word)

y = x = n // 2 + 2
dy, dx = 0, -1
length, legs = 1, 0
while (y, x) != (2, 2):
    for _ in range(min(length, n - 1)):
        y, x = y + dy, x + dx
        pile = board[y][x]
        rest = pile - pile * 5 // 100
        board[y + 2 * dy][x + 2 * dx] += pile * 5 // 100
        for side in 1, -1:
            sy, sx = dx * side, dy * side
            board[y + sy + dy][x + sx + dx] += pile // 10
            board[y + sy][x + sx] += pile * 7 // 100
            board[y + 2 * sy][x + 2 * sx] += pile // 50
            board[y + sy - dy][x + sx - dx] += pile // 100
            rest -= pile // 10 + pile * 7 // 100 + pile // 50 + pile // 100
        board[y + dy][x + dx] += rest
        board[y][x] = 0
        #@ step board[r_ + 2][c_ + 2]
    dy, dx = -dx, dy
    legs += 1
    if legs % 2 == 0:
        length += 1
print(sum(map(sum, board)) - sum(sum(row[2:-2]) for row in board[2:-2]))

# A grid whose cells hold lists of (m, s, d). Each move makes a new grid.
N, M, K = map(int, input().split())
dx = [-1, -1, 0, 1, 1, 1, 0, -1]
dy = [0, 1, 1, 1, 0, -1, -1, -1]
board = [[[] for _ in range(N)] for _ in range(N)]
for _ in range(M):
    r, c, m, s, d = map(int, input().split())
    board[r - 1][c - 1].append((m, s, d))

for _ in range(K):
    new = [[[] for _ in range(N)] for _ in range(N)]
    for x in range(N):
        for y in range(N):
            for m, s, d in board[x][y]:
                new[(x + dx[d] * s) % N][(y + dy[d] * s) % N].append((m, s, d))
    board = new
    #@ move sum(ball[0] for ball in board[r_][c_])
    for x in range(N):
        for y in range(N):
            cnt = len(board[x][y])
            if cnt >= 2:
                mass = sum(ball[0] for ball in board[x][y]) // 5
                speed = sum(ball[1] for ball in board[x][y]) // cnt
                kinds = {ball[2] % 2 for ball in board[x][y]}
                start = 0 if len(kinds) == 1 else 1
                board[x][y] = [(mass, speed, d) for d in range(start, 8, 2) if mass > 0]
    #@ merge sum(ball[0] for ball in board[r_][c_])

print(sum(ball[0] for row in board for cell in row for ball in cell))

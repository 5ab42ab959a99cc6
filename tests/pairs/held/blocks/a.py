from collections import deque

EMPTY = -2


def bfs(board, sx, sy):
    color = board[sx][sy]
    seen = {(sx, sy)}
    q = deque([(sx, sy)])
    while q:
        x, y = q.popleft()
        for nx, ny in ((x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)):
            if 0 <= nx < n and 0 <= ny < n and (nx, ny) not in seen:
                if board[nx][ny] == color or board[nx][ny] == 0:
                    seen.add((nx, ny))
                    q.append((nx, ny))
    return seen


def find_groups(board):
    groups = []
    done = set()
    for x in range(n):
        for y in range(n):
            if board[x][y] > 0 and (x, y) not in done:
                blocks = bfs(board, x, y)
                done |= blocks
                rainbow = sum(1 for i, j in blocks if board[i][j] == 0)
                if len(blocks) >= 2:
                    groups.append((len(blocks), rainbow, x, y, blocks))
    return groups


def gravity(board):
    for x in range(n - 2, -1, -1):
        for y in range(n):
            if board[x][y] >= 0:
                r = x
                while r + 1 < n and board[r + 1][y] == EMPTY:
                    board[r + 1][y] = board[r][y]
                    board[r][y] = EMPTY
                    r += 1


n, m = map(int, input().split())
a = [list(map(int, input().split())) for _ in range(n)]
score = 0
while True:
    candidates = find_groups(a)
    if not candidates:
        break
    candidates.sort(reverse=True)
    score += candidates[0][0] ** 2
    for x, y in candidates[0][4]:
        a[x][y] = EMPTY
    gravity(a)
    a = [list(row) for row in zip(*a)][::-1]
    gravity(a)
    #@ turn (0 if a[r_][c_] == EMPTY else 9 if a[r_][c_] == 0 else a[r_][c_])
print(score)

import sys
from collections import deque

input = sys.stdin.readline
DIRS = ((-1, 0), (1, 0), (0, -1), (0, 1))


def rotate(board, level):
    k = 2 ** level
    for y in range(0, size, k):
        for x in range(0, size, k):
            part = [row[x:x + k] for row in board[y:y + k]]
            for i, line in enumerate(zip(*part[::-1])):
                board[y + i][x:x + k] = line


def melt(board):
    targets = []
    for y in range(size):
        for x in range(size):
            if not board[y][x]:
                continue
            near = 0
            for dy, dx in DIRS:
                ny, nx = y + dy, x + dx
                if 0 <= ny < size and 0 <= nx < size and board[ny][nx]:
                    near += 1
            if near < 3:
                targets.append((y, x))
    # 한꺼번에 녹여야 함
    for y, x in targets:
        board[y][x] -= 1


def bfs(board, sy, sx):
    q = deque([(sy, sx)])
    seen[sy][sx] = True
    area = 0
    while q:
        y, x = q.popleft()
        area += 1
        for dy, dx in DIRS:
            ny, nx = y + dy, x + dx
            if 0 <= ny < size and 0 <= nx < size and board[ny][nx] and not seen[ny][nx]:
                seen[ny][nx] = True
                q.append((ny, nx))
    return area


N, Q = map(int, input().split())
size = 2 ** N
ice = [list(map(int, input().split())) for _ in range(size)]

for L in map(int, input().split()):
    if L > 0:
        rotate(ice, L)
    #@ turn ice[r_][c_]
    melt(ice)
    #@ melt ice[r_][c_]

seen = [[False] * size for _ in range(size)]
biggest = 0
for i in range(size):
    for j in range(size):
        if ice[i][j] and not seen[i][j]:
            biggest = max(biggest, bfs(ice, i, j))

print(sum(sum(row) for row in ice))
print(biggest)

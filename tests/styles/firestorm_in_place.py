# Each block turns in place, ring by ring. The cells that melt are listed first.
from collections import deque

N, Q = map(int, input().split())
size = 2**N
A = [list(map(int, input().split())) for _ in range(size)]
dx, dy = [1, -1, 0, 0], [0, 0, 1, -1]


def rotate(x, y, k):
    for i in range(k // 2):
        for j in range(i, k - 1 - i):
            first = A[x + i][y + j]
            A[x + i][y + j] = A[x + k - 1 - j][y + i]
            A[x + k - 1 - j][y + i] = A[x + k - 1 - i][y + k - 1 - j]
            A[x + k - 1 - i][y + k - 1 - j] = A[x + j][y + k - 1 - i]
            A[x + j][y + k - 1 - i] = first


for L in map(int, input().split()):
    k = 2**L
    for x in range(0, size, k):
        for y in range(0, size, k):
            rotate(x, y, k)
    #@ turn A[r_][c_]
    melting = []
    for x in range(size):
        for y in range(size):
            cnt = 0
            for d in range(4):
                nx, ny = x + dx[d], y + dy[d]
                if 0 <= nx < size and 0 <= ny < size and A[nx][ny] > 0:
                    cnt += 1
            if cnt < 3 and A[x][y] > 0:
                melting.append((x, y))
    for x, y in melting:
        A[x][y] -= 1
    #@ melt A[r_][c_]

print(sum(map(sum, A)))
best = 0
for i in range(size):
    for j in range(size):
        if A[i][j] > 0:
            A[i][j] = 0
            q, area = deque([(i, j)]), 0
            while q:
                x, y = q.popleft()
                area += 1
                for d in range(4):
                    nx, ny = x + dx[d], y + dy[d]
                    if 0 <= nx < size and 0 <= ny < size and A[nx][ny] > 0:
                        A[nx][ny] = 0
                        q.append((nx, ny))
            best = max(best, area)
print(best)

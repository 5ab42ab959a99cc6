from collections import deque

dx = [-1, 1, 0, 0]
dy = [0, 0, -1, 1]


def rotate(level):
    k = 2 ** level
    for x in range(0, size, k):
        for y in range(0, size, k):
            part = [row[y:y + k] for row in ice[x:x + k]]
            for i, line in enumerate(zip(*part[::-1])):
                ice[x + i][y:y + k] = line


def melt():
    targets = []
    for x in range(size):
        for y in range(size):
            if ice[x][y] == 0:
                continue
            cnt = 0
            for d in range(4):
                nx, ny = x + dx[d], y + dy[d]
                if 0 <= nx < size and 0 <= ny < size and ice[nx][ny] > 0:
                    cnt += 1
            if cnt < 3:
                targets.append((x, y))
    for x, y in targets:
        ice[x][y] -= 1


def bfs(sx, sy):
    queue = deque([(sx, sy)])
    visited[sx][sy] = True
    area = 0
    while queue:
        x, y = queue.popleft()
        area += 1
        for d in range(4):
            nx, ny = x + dx[d], y + dy[d]
            if 0 <= nx < size and 0 <= ny < size and ice[nx][ny] and not visited[nx][ny]:
                visited[nx][ny] = True
                queue.append((nx, ny))
    return area


n, q = map(int, input().split())
size = 2 ** n
ice = [list(map(int, input().split())) for _ in range(size)]
for level in list(map(int, input().split())):
    if level > 0:
        rotate(level)
    #@ turn ice[r_][c_]
    melt()
    #@ melt ice[r_][c_]

visited = [[False] * size for _ in range(size)]
biggest = 0
for i in range(size):
    for j in range(size):
        if ice[i][j] and not visited[i][j]:
            biggest = max(biggest, bfs(i, j))
print(sum(sum(row) for row in ice))
print(biggest)

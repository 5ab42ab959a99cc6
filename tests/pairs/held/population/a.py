import sys
from collections import deque

n, m, l, r = map(int, sys.stdin.readline().split())
graph = []
for _ in range(n):
    graph.append(list(map(int, sys.stdin.readline().split())))

dx = [0, 0, 1, -1]
dy = [1, -1, 0, 0]
day = 0

while True:
    visited = [[False] * m for _ in range(n)]
    moved = False
    for i in range(n):
        for j in range(m):
            if visited[i][j]:
                continue
            visited[i][j] = True
            queue = deque([(i, j)])
            union = [(i, j)]
            people = graph[i][j]
            while queue:
                x, y = queue.popleft()
                for k in range(4):
                    nx = x + dx[k]
                    ny = y + dy[k]
                    if 0 <= nx < n and 0 <= ny < m and not visited[nx][ny]:
                        if l <= abs(graph[nx][ny] - graph[x][y]) <= r:
                            visited[nx][ny] = True
                            queue.append((nx, ny))
                            union.append((nx, ny))
                            people += graph[nx][ny]
            if len(union) > 1:
                moved = True
                for x, y in union:
                    graph[x][y] = people // len(union)
    if not moved:
        break
    day += 1
    #@ turn graph[r_][c_]

print(day)

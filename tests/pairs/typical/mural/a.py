n, k = map(int, input().split())
graph = [list(map(int, input().split())) for _ in range(n)]
half = n // 2
score = 0

for _ in range(k):
    alone = []
    for x in range(n):
        for y in range(n):
            same = False
            for nx, ny in [(x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)]:
                if nx < 0 or ny < 0 or nx >= n or ny >= n:
                    continue
                if graph[nx][ny] == graph[x][y]:
                    same = True
                else:
                    score += graph[nx][ny] * graph[x][y]
            if not same:
                alone.append((x, y))
    for x, y in alone:
        graph[x][y] = graph[x][y] % 5 + 1

    new_graph = [list(row) for row in zip(*graph)][::-1]
    for sx in (0, half + 1):
        for sy in (0, half + 1):
            part = [row[sy:sy + half] for row in graph[sx:sx + half]]
            part = list(zip(*part[::-1]))
            for i in range(half):
                new_graph[sx + i][sy:sy + half] = part[i]
    graph = new_graph
    #@ turn graph[r_][c_]

print(score // 2)

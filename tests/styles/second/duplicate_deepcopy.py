import copy

fdx = [0, -1, -1, -1, 0, 1, 1, 1]
fdy = [-1, -1, 0, 1, 1, 1, 0, -1]
sdx = [-1, 0, 1, 0]
sdy = [0, -1, 0, 1]

def move_fish():
    res = [[[] for _ in range(4)] for _ in range(4)]
    for x in range(4):
        for y in range(4):
            for d in graph[x][y]:
                for i in range(d, d - 8, -1):
                    nx, ny = x + fdx[i % 8], y + fdy[i % 8]
                    if 0 <= nx < 4 and 0 <= ny < 4 and (nx, ny) != shark and not smell[nx][ny]:
                        res[nx][ny].append(i % 8)
                        break
                else:
                    res[x][y].append(d)
    return res

def dfs(x, y, route):
    global max_eat, best_route
    if len(route) == 3:
        eat = sum(len(graph[a][b]) for a, b in set(route))
        if eat > max_eat:
            max_eat = eat
            best_route = route
        return
    for i in range(4):
        nx, ny = x + sdx[i], y + sdy[i]
        if 0 <= nx < 4 and 0 <= ny < 4:
            dfs(nx, ny, route + [(nx, ny)])

m, s = map(int, input().split())
graph = [[[] for _ in range(4)] for _ in range(4)]
for _ in range(m):
    fx, fy, fd = map(int, input().split())
    graph[fx - 1][fy - 1].append(fd - 1)
shark = tuple(int(v) - 1 for v in input().split())
smell = [[0] * 4 for _ in range(4)]

for _ in range(s):
    saved = copy.deepcopy(graph)
    graph = move_fish()
    #@ swim len(graph[r_][c_])
    max_eat = -1
    best_route = []
    dfs(shark[0], shark[1], [])
    for x, y in best_route:
        if graph[x][y]:
            graph[x][y] = []
            smell[x][y] = 3
    shark = best_route[-1]
    #@ eat len(graph[r_][c_])
    for x in range(4):
        for y in range(4):
            if smell[x][y]:
                smell[x][y] -= 1
            graph[x][y] += saved[x][y]
    #@ appear len(graph[r_][c_])

print(sum(len(cell) for row in graph for cell in row))

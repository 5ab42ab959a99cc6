import copy

f_dx = [0, -1, -1, -1, 0, 1, 1, 1]
f_dy = [-1, -1, 0, 1, 1, 1, 0, -1]
s_dx = [-1, 0, 1, 0]
s_dy = [0, -1, 0, 1]


def next_place(x, y, d):
    for i in range(8):
        nd = (d - i) % 8
        nx, ny = x + f_dx[nd], y + f_dy[nd]
        if 0 <= nx < 4 and 0 <= ny < 4 and (nx, ny) != shark and not smell[nx][ny]:
            return nx, ny, nd
    return x, y, d


def move_fish():
    result = [[[] for _ in range(4)] for _ in range(4)]
    for x in range(4):
        for y in range(4):
            for d in graph[x][y]:
                nx, ny, nd = next_place(x, y, d)
                result[nx][ny].append(nd)
    return result


def dfs(x, y, route):
    global max_eat, best_route
    if len(route) == 3:
        eat = sum(len(graph[i][j]) for i, j in set(route))
        if eat > max_eat:
            max_eat = eat
            best_route = route
        return
    for d in range(4):
        nx, ny = x + s_dx[d], y + s_dy[d]
        if 0 <= nx < 4 and 0 <= ny < 4:
            dfs(nx, ny, route + [(nx, ny)])


m, s = map(int, input().split())
graph = [[[] for _ in range(4)] for _ in range(4)]
smell = [[0] * 4 for _ in range(4)]
for _ in range(m):
    x, y, d = map(int, input().split())
    graph[x - 1][y - 1].append(d - 1)
shark = tuple(int(v) - 1 for v in input().split())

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

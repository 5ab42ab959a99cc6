import sys

dx = [-1, -1, 0, 1, 1, 1, 0, -1]
dy = [0, 1, 1, 1, 0, -1, -1, -1]


class Fire:
    def __init__(self, m, s, d):
        self.m = m
        self.s = s
        self.d = d


def move():
    global graph
    temp = [[[] for _ in range(N)] for _ in range(N)]
    for i in range(N):
        for j in range(N):
            for f in graph[i][j]:
                ni = (i + dx[f.d] * f.s) % N
                nj = (j + dy[f.d] * f.s) % N
                temp[ni][nj].append(f)
    graph = temp


def divide(x, y):
    cnt = len(graph[x][y])
    sum_m, sum_s, odd, even = 0, 0, 0, 0
    while graph[x][y]:
        f = graph[x][y].pop()
        sum_m += f.m
        sum_s += f.s
        if f.d % 2 == 1:
            odd += 1
        else:
            even += 1
    if sum_m // 5 == 0:  # 질량 0이면 소멸
        return
    if odd == cnt or even == cnt:
        nd = [0, 2, 4, 6]
    else:
        nd = [1, 3, 5, 7]
    for d in nd:
        graph[x][y].append(Fire(sum_m // 5, sum_s // cnt, d))


N, M, K = map(int, sys.stdin.readline().split())
graph = [[[] for _ in range(N)] for _ in range(N)]
for _ in range(M):
    r, c, m, s, d = map(int, sys.stdin.readline().split())
    graph[r - 1][c - 1].append(Fire(m, s, d))

for _ in range(K):
    move()
    #@ move sum(f_.m for f_ in graph[r_][c_])
    for i in range(N):
        for j in range(N):
            if len(graph[i][j]) >= 2:
                divide(i, j)
    #@ merge sum(f_.m for f_ in graph[r_][c_])

answer = 0
for i in range(N):
    for j in range(N):
        for f in graph[i][j]:
            answer += f.m
print(answer)

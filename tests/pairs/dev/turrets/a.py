from collections import deque

N, M, K = map(int, input().split())
arr = [list(map(int, input().split())) for _ in range(N)]
last = [[0] * M for _ in range(N)]


def laser(si, sj, ei, ej):
    prev = [[None] * M for _ in range(N)]
    prev[si][sj] = (si, sj)
    q = deque([(si, sj)])
    while q:
        ci, cj = q.popleft()
        if (ci, cj) == (ei, ej):
            path = []
            ci, cj = prev[ci][cj]
            while (ci, cj) != (si, sj):
                path.append((ci, cj))
                ci, cj = prev[ci][cj]
            return path
        for di, dj in ((0, 1), (1, 0), (0, -1), (-1, 0)):
            ni = (ci + di) % N
            nj = (cj + dj) % M
            if prev[ni][nj] is None and arr[ni][nj] > 0:
                prev[ni][nj] = (ci, cj)
                q.append((ni, nj))
    return None


def bomb(si, sj, ei, ej):
    around = []
    for di in (-1, 0, 1):
        for dj in (-1, 0, 1):
            ni = (ei + di) % N
            nj = (ej + dj) % M
            if (ni, nj) != (si, sj) and (ni, nj) != (ei, ej):
                around.append((ni, nj))
    return around


for t in range(1, K + 1):
    alive = [(i, j) for i in range(N) for j in range(M) if arr[i][j] > 0]
    if len(alive) <= 1:
        break
    alive.sort(key=lambda p: (arr[p[0]][p[1]], -last[p[0]][p[1]], -(p[0] + p[1]), -p[1]))
    si, sj = alive[0]
    ei, ej = alive[-1]
    arr[si][sj] += N + M
    last[si][sj] = t
    power = arr[si][sj]

    hit = laser(si, sj, ei, ej)
    if hit is None:
        hit = bomb(si, sj, ei, ej)
    arr[ei][ej] = max(0, arr[ei][ej] - power)
    for i, j in hit:
        arr[i][j] = max(0, arr[i][j] - power // 2)

    for i, j in alive[1:-1]:
        if (i, j) not in hit:
            arr[i][j] += 1
    #@ turn arr[r_][c_]

print(max(map(max, arr)))

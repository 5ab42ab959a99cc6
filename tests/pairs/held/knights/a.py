from collections import deque

di = [-1, 0, 1, 0]
dj = [0, 1, 0, -1]

H, W, N, Q = map(int, input().split())
arr = [[2] * (W + 2)]
for _ in range(H):
    arr.append([2] + list(map(int, input().split())) + [2])
arr.append([2] * (W + 2))

units = {}
init_k = [0] * (N + 1)
for num in range(1, N + 1):
    units[num] = list(map(int, input().split()))
    init_k[num] = units[num][4]


def cells(idx):
    si, sj, h, w, _ = units[idx]
    return [(i, j) for i in range(si, si + h) for j in range(sj, sj + w)]


def draw():
    board = [[0] * (W + 2) for _ in range(H + 2)]
    for idx in units:
        for i, j in cells(idx):
            board[i][j] = idx
    return board


def find_moving(start, d):
    q = deque([start])
    moving = {start}
    while q:
        cur = q.popleft()
        for i, j in cells(cur):
            ni, nj = i + di[d], j + dj[d]
            if arr[ni][nj] == 2:
                return set()
            other = owner[ni][nj]
            if other and other not in moving:
                moving.add(other)
                q.append(other)
    return moving


owner = draw()
for _ in range(Q):
    num, d = map(int, input().split())
    if num not in units:
        #@ turn owner[r_ + 1][c_ + 1]
        continue
    for idx in find_moving(num, d):
        units[idx][0] += di[d]
        units[idx][1] += dj[d]
        if idx != num:
            units[idx][4] -= sum(arr[i][j] for i, j in cells(idx))
            if units[idx][4] <= 0:
                del units[idx]
    owner = draw()
    #@ turn owner[r_ + 1][c_ + 1]

print(sum(init_k[idx] - units[idx][4] for idx in units))

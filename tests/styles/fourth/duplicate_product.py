import copy
from itertools import product

fx = [0, -1, -1, -1, 0, 1, 1, 1]
fy = [-1, -1, 0, 1, 1, 1, 0, -1]
shark_dir = [(-1, 0), (0, -1), (1, 0), (0, 1)]  # 상 좌 하 우


def in_range(x, y):
    return 0 <= x < 4 and 0 <= y < 4


def move_fish():
    res = [[[] for _ in range(4)] for _ in range(4)]
    for x in range(4):
        for y in range(4):
            for d in sea[x][y]:
                for i in range(8):
                    nd = (d - i) % 8
                    nx, ny = x + fx[nd], y + fy[nd]
                    if in_range(nx, ny) and (nx, ny) != shark and not smell[nx][ny]:
                        res[nx][ny].append(nd)
                        break
                else:
                    res[x][y].append(d)
    return res


def move_shark():
    global shark
    best, best_path = -1, []
    for moves in product(shark_dir, repeat=3):
        x, y = shark
        path = []
        for a, b in moves:
            x, y = x + a, y + b
            if not in_range(x, y):
                break
            path.append((x, y))
        if len(path) < 3:
            continue
        eat = sum(len(sea[i][j]) for i, j in set(path))
        if eat > best:
            best, best_path = eat, path

    for x, y in best_path:
        if sea[x][y]:
            sea[x][y] = []
            smell[x][y] = 3
    shark = best_path[-1]


M, S = map(int, input().split())
sea = [[[] for _ in range(4)] for _ in range(4)]
for _ in range(M):
    x, y, d = map(int, input().split())
    sea[x - 1][y - 1].append(d - 1)
shark = tuple(int(v) - 1 for v in input().split())
smell = [[0] * 4 for _ in range(4)]

for _ in range(S):
    # 1. 복제 마법
    saved = copy.deepcopy(sea)
    # 2. 물고기 이동
    sea = move_fish()
    #@ swim len(sea[r_][c_])
    # 3. 상어 이동
    move_shark()
    #@ eat len(sea[r_][c_])
    # 4. 냄새 감소
    for i in range(4):
        for j in range(4):
            if smell[i][j]:
                smell[i][j] -= 1
    # 5. 복제 완료
    for i in range(4):
        for j in range(4):
            sea[i][j] += saved[i][j]
    #@ appear len(sea[r_][c_])

answer = 0
for i in range(4):
    for j in range(4):
        answer += len(sea[i][j])
print(answer)

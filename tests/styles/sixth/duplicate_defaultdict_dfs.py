from collections import defaultdict

fx = [0, -1, -1, -1, 0, 1, 1, 1]
fy = [-1, -1, 0, 1, 1, 1, 0, -1]
# 상 좌 하 우
mx = [-1, 0, 1, 0]
my = [0, -1, 0, 1]


def in_range(x, y):
    return 1 <= x <= 4 and 1 <= y <= 4


def move_fish():
    moved = defaultdict(int)
    for (x, y, d), cnt in fish.items():
        for i in range(8):
            nd = (d - i) % 8
            nx, ny = x + fx[nd], y + fy[nd]
            if in_range(nx, ny) and (nx, ny) != shark and smell[nx][ny] == 0:
                moved[(nx, ny, nd)] += cnt
                break
        else:
            moved[(x, y, d)] += cnt
    return moved


def dfs(x, y, path, eat):
    global max_eat, best
    if len(path) == 3:
        if eat > max_eat:
            max_eat = eat
            best = path
        return
    for i in range(4):
        nx, ny = x + mx[i], y + my[i]
        if not in_range(nx, ny):
            continue
        gain = 0
        if (nx, ny) not in path:
            for d in range(8):
                gain += fish.get((nx, ny, d), 0)
        dfs(nx, ny, path + [(nx, ny)], eat + gain)


M, S = map(int, input().split())
fish = defaultdict(int)
for _ in range(M):
    a, b, c = map(int, input().split())
    fish[(a, b, c - 1)] += 1
shark = tuple(map(int, input().split()))
smell = [[0] * 5 for _ in range(5)]

for _ in range(S):
    # 1. 복제 마법
    copied = dict(fish)
    # 2. 물고기 이동
    fish = move_fish()
    #@ swim sum(fish.get((r_ + 1, c_ + 1, d_), 0) for d_ in range(8))
    # 3. 상어 이동
    max_eat = -1
    best = []
    dfs(shark[0], shark[1], [], 0)
    for x, y in best:
        for d in range(8):
            if (x, y, d) in fish:
                del fish[(x, y, d)]
                smell[x][y] = 3
    shark = best[-1]
    #@ eat sum(fish.get((r_ + 1, c_ + 1, d_), 0) for d_ in range(8))
    # 4. 냄새 감소
    for x in range(1, 5):
        for y in range(1, 5):
            if smell[x][y] > 0:
                smell[x][y] -= 1
    # 5. 복제 완료
    for key in copied:
        fish[key] += copied[key]
    #@ appear sum(fish.get((r_ + 1, c_ + 1, d_), 0) for d_ in range(8))

print(sum(fish.values()))

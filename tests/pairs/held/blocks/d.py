from collections import deque

WALL = -1
BLANK = 7


def bfs(si, sj, seen):
    color = arr[si][sj]
    q = deque([(si, sj)])
    group = {(si, sj)}
    rainbow = 0
    while q:
        ci, cj = q.popleft()
        for di, dj in ((-1, 0), (1, 0), (0, -1), (0, 1)):
            ni, nj = ci + di, cj + dj
            if (ni, nj) not in group and arr[ni][nj] in (0, color):
                q.append((ni, nj))
                group.add((ni, nj))
                if arr[ni][nj] == 0:
                    rainbow += 1
                else:
                    seen[ni][nj] = 1
    return group, rainbow


def find_group():
    seen = [[0] * (N + 2) for _ in range(N + 2)]
    best_key = (0, 0, 0, 0)
    best = set()
    for i in range(1, N + 1):
        for j in range(1, N + 1):
            if not seen[i][j] and 1 <= arr[i][j] <= M:
                group, rainbow = bfs(i, j, seen)
                key = (len(group), rainbow, i, j)
                if key > best_key:
                    best_key = key
                    best = group
    return best


def gravity():
    for j in range(1, N + 1):
        bottom = N
        for i in range(N, 0, -1):
            if arr[i][j] == WALL:
                bottom = i - 1
            elif arr[i][j] != BLANK:
                arr[i][j], arr[bottom][j] = arr[bottom][j], arr[i][j]
                bottom -= 1


N, M = map(int, input().split())
arr = [[WALL] * (N + 2)]
for _ in range(N):
    arr.append([WALL] + list(map(int, input().split())) + [WALL])
arr.append([WALL] * (N + 2))

ans = 0
while True:
    blocks = find_group()
    if len(blocks) < 2:
        break
    ans += len(blocks) ** 2
    for i, j in blocks:
        arr[i][j] = BLANK
    gravity()
    arr = list(map(list, zip(*arr)))[::-1]
    gravity()
    #@ turn {BLANK: 0, 0: 9}.get(arr[r_ + 1][c_ + 1], arr[r_ + 1][c_ + 1])
print(ans)

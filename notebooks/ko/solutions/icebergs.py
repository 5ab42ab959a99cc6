from collections import deque

ROCK = -1
UP, RIGHT, DOWN, LEFT = (-1, 0), (0, 1), (1, 0), (0, -1)
HEADINGS = [UP, RIGHT, DOWN, LEFT]  # 명령의 d
PREFERRED = [LEFT, RIGHT, UP, DOWN]  # 상어의 이동 우선순위


def beside(cell, step):
    """그 방향의 다음 칸. 반대쪽 끝으로 이어지는 처리는 여기서만 한다."""
    return (cell[0] + step[0]) % n, (cell[1] + step[1]) % m


def paint(berg, mark):
    for r, c in body[berg]:
        ids[r][c] = mark


def distances(start):
    """start에서 각 칸까지 상어의 최단 거리. 갈 수 없는 칸은 -1."""
    steps = [[-1] * m for _ in range(n)]
    steps[start[0]][start[1]] = 0
    queue = deque([start])
    while queue:
        row, col = queue.popleft()
        for step in PREFERRED:
            r, c = beside((row, col), step)
            if sea[r][c] != ROCK and ids[r][c] == 0 and steps[r][c] == -1:
                steps[r][c] = steps[row][col] + 1
                queue.append((r, c))
    return steps


def choose(shark, berg, heading):
    """밀 수 있는 자리 중 가장 가까운 칸. 없으면 None."""
    steps = distances(shark)
    keys = []
    for cell in body[berg]:
        r, c = beside(cell, (-heading[0], -heading[1]))
        if steps[r][c] != -1:
            keys.append((steps[r][c], r, c))
    return min(keys)[1:] if keys else None


def route(shark, target):
    """상어가 차례로 들어가는 칸."""
    to_go = distances(target)
    row, col = shark
    path = []
    for _ in range(to_go[row][col]):
        for step in PREFERRED:
            r, c = beside((row, col), step)
            if to_go[r][c] == to_go[row][col] - 1:
                row, col = r, c
                break
        path.append((row, col))
    return path


def chain(shark, first, heading):
    """밀려날 빙산들. 막히면 빈 리스트. 아무것도 바꾸지 않는다."""
    moving = [first]
    for berg in moving:  # 도는 동안 리스트가 늘어난다
        for cell in body[berg]:
            r, c = beside(cell, heading)
            if sea[r][c] == ROCK or (r, c) == shark:
                return []
            if ids[r][c] != 0 and ids[r][c] not in moving:
                moving.append(ids[r][c])
    return moving


def push(moving, heading):
    """먼저 전부 지운다. 하나씩 옮기면 방금 옮긴 빙산까지 지워진다."""
    for berg in moving:
        paint(berg, 0)
    for berg in moving:
        body[berg] = [beside(cell, heading) for cell in body[berg]]
        paint(berg, berg)


def melt(moved):
    for berg in moved:
        for r, c in body[berg]:
            ice[berg] -= sea[r][c]
            sea[r][c] = 0
        if ice[berg] <= 0:
            ice[berg] = 0
            paint(berg, 0)


n, m, count, turns = map(int, input().split())
sea = [list(map(int, input().split())) for _ in range(n)]
ids = [[0] * m for _ in range(n)]
body, ice = [[]], [0]  # 빙산 번호는 1부터
for berg in range(1, count + 1):
    row, col, height, width, amount = map(int, input().split())
    body.append([beside((row - 1, col - 1), (r, c)) for r in range(height) for c in range(width)])
    ice.append(amount)
    paint(berg, berg)
row, col = map(int, input().split())
shark, total = (row - 1, col - 1), 0

for _ in range(turns):
    berg, d = map(int, input().split())
    if ice[berg] == 0:
        continue
    target = choose(shark, berg, HEADINGS[d])
    if target is None:
        continue
    for r, c in route(shark, target):
        sea[r][c] += 1
        total += 1
    shark = target
    moving = chain(shark, berg, HEADINGS[d])
    push(moving, HEADINGS[d])
    melt(moving)
print(total)
print(*ice[1:])

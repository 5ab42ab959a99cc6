from collections import deque

ROCK = -1
STEPS = [(-1, 0), (0, 1), (1, 0), (0, -1)]  # 상, 우, 하, 좌: 지문의 순서


def distances(sea, start):
    """start에서 각 칸까지의 최단 거리. 갈 수 없는 칸은 -1."""
    n = len(sea)
    steps = [[-1] * n for _ in range(n)]
    steps[start[0]][start[1]] = 0
    queue = deque([start])
    while queue:
        row, col = queue.popleft()
        for dr, dc in STEPS:
            r, c = row + dr, col + dc
            if 0 <= r < n and 0 <= c < n and sea[r][c] != ROCK and steps[r][c] == -1:
                steps[r][c] = steps[row][col] + 1  # 지금 표시해야 큐에 한 번만 들어간다
                queue.append((r, c))
    return steps


def choose(sea, shark):
    """1단계. 목표가 있는 칸. 없으면 None."""
    steps = distances(sea, shark)
    keys = []
    for r in range(len(sea)):
        for c in range(len(sea)):
            if sea[r][c] > 0 and steps[r][c] != -1:
                keys.append((steps[r][c], -sea[r][c], -r, c))
    if not keys:
        return None
    _, _, minus_row, col = min(keys)
    return -minus_row, col


def swim(sea, shark, target, most):
    """2단계. 상어가 멈추는 칸."""
    n = len(sea)
    to_go = distances(sea, target)
    row, col = shark
    for _ in range(min(most, to_go[row][col])):
        for dr, dc in STEPS:
            r, c = row + dr, col + dc
            if 0 <= r < n and 0 <= c < n and to_go[r][c] == to_go[row][col] - 1:
                row, col = r, c
                break
    return row, col


def whirl(sea, shark, clockwise):
    """3, 4단계. 새 바다와 상어의 새 위치."""
    top = min(max(shark[0] - 1, 0), len(sea) - 3)
    left = min(max(shark[1] - 1, 0), len(sea) - 3)
    new_sea, new_shark = [row[:] for row in sea], shark
    for r in range(3):
        for c in range(3):
            new_r, new_c = (c, 2 - r) if clockwise else (2 - c, r)
            held = sea[top + r][left + c]
            new_sea[top + new_r][left + new_c] = held - 1 if held > 0 else held
            if (top + r, left + c) == shark:
                new_shark = top + new_r, left + new_c
    return new_sea, new_shark


def turn(sea, shark, most):
    """한 턴 전체. 새 바다, 상어의 새 위치, 얻은 점수."""
    target = choose(sea, shark)
    if target is not None:
        shark = swim(sea, shark, target, most)
    sea = [row[:] for row in sea]
    points = sea[shark[0]][shark[1]]  # 진주에 도착하지 못했으면 0
    sea[shark[0]][shark[1]] = 0
    sea, shark = whirl(sea, shark, clockwise=points > 0)
    return sea, shark, points


n, turns, most = map(int, input().split())
sea = [list(map(int, input().split())) for _ in range(n)]
row, col = map(int, input().split())
shark, score = (row - 1, col - 1), 0
for _ in range(turns):
    sea, shark, points = turn(sea, shark, most)
    score += points
print(score)
print(shark[0] + 1, shark[1] + 1)

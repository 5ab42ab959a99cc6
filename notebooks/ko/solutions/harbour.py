"""17강 부두의 상자. 시험장에서 작성하는 형태의 풀이."""

POST = -1
STEPS = [(-1, 0), (0, 1), (1, 0), (0, -1)]  # ↑ → ↓ ←


def list_crates(grid, k):
    """crates[i]는 i번 상자의 칸들이다. crates[0]은 비워 둔다."""
    crates = [[] for _ in range(k + 1)]
    for row in range(len(grid)):
        for col in range(len(grid[0])):
            if grid[row][col] > 0:
                crates[grid[row][col]].append((row, col))
    return crates


def find_chain(grid, crates, first, d):
    """첫 상자와 거기에 밀리는 상자를 한 번씩 담는다. 아직 옮기지 않는다."""
    h, w = len(grid), len(grid[0])
    dr, dc = STEPS[d]
    chain = [first]
    for i in chain:  # 도중에 추가한 상자도 이 반복문이 방문한다
        for row, col in crates[i]:
            r, c = row + dr, col + dc
            if 0 <= r < h and 0 <= c < w and grid[r][c] > 0 and grid[r][c] not in chain:
                chain.append(grid[r][c])
    return chain


def is_blocked(grid, crates, chain, d):
    """한 칸이라도 기둥에 부딪히거나 격자 밖으로 나가는지 확인한다."""
    h, w = len(grid), len(grid[0])
    dr, dc = STEPS[d]
    for i in chain:
        for row, col in crates[i]:
            r, c = row + dr, col + dc
            if not (0 <= r < h and 0 <= c < w) or grid[r][c] == POST:
                return True
    return False


def move(grid, crates, chain, d):
    """밀리는 상자를 격자에서 전부 지운 뒤에 한 칸 앞에 다시 쓴다."""
    dr, dc = STEPS[d]
    for i in chain:
        for row, col in crates[i]:
            grid[row][col] = 0
    for i in chain:
        crates[i] = [(row + dr, col + dc) for row, col in crates[i]]
        for row, col in crates[i]:
            grid[row][col] = i
    return grid, crates


def carry_off(grid, crates):
    """마지막 열에 걸친 상자를 격자와 리스트 양쪽에서 지운다."""
    last = len(grid[0]) - 1
    for i in range(1, len(crates)):
        if any(col == last for _, col in crates[i]):
            for row, col in crates[i]:
                grid[row][col] = 0
            crates[i] = []  # 다른 상자의 번호가 바뀌지 않도록 자리는 남긴다
    return grid, crates


def solve(k, grid, orders):
    """마지막 명령이 끝난 뒤의 점수와 격자."""
    crates = list_crates(grid, k)
    score = 0
    for first, d in orders:
        if not crates[first]:
            continue
        chain = find_chain(grid, crates, first, d)
        if is_blocked(grid, crates, chain, d):
            continue
        grid, crates = move(grid, crates, chain, d)
        score += len(chain)
        grid, crates = carry_off(grid, crates)
    return score, grid


h, w, k, q = map(int, input().split())
grid = [list(map(int, input().split())) for _ in range(h)]
orders = [tuple(map(int, input().split())) for _ in range(q)]
score, grid = solve(k, grid, orders)
print(score)
for line in grid:
    print(*line)

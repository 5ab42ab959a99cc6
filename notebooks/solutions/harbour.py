"""The crates of lesson 17, as you would write it in the exam."""

POST = -1
STEPS = [(-1, 0), (0, 1), (1, 0), (0, -1)]  # ↑ → ↓ ←


def list_crates(grid, k):
    """crates[i] holds the cells of crate i. crates[0] stays empty."""
    crates = [[] for _ in range(k + 1)]
    for row in range(len(grid)):
        for col in range(len(grid[0])):
            if grid[row][col] > 0:
                crates[grid[row][col]].append((row, col))
    return crates


def find_chain(grid, crates, first, d):
    """The first crate and all that it pushes, each once. Nothing moves yet."""
    h, w = len(grid), len(grid[0])
    dr, dc = STEPS[d]
    chain = [first]
    for i in chain:  # the loop also reaches the crates that it appends
        for row, col in crates[i]:
            r, c = row + dr, col + dc
            if 0 <= r < h and 0 <= c < w and grid[r][c] > 0 and grid[r][c] not in chain:
                chain.append(grid[r][c])
    return chain


def is_blocked(grid, crates, chain, d):
    """Would any cell of the chain hit a post, or leave the grid?"""
    h, w = len(grid), len(grid[0])
    dr, dc = STEPS[d]
    for i in chain:
        for row, col in crates[i]:
            r, c = row + dr, col + dc
            if not (0 <= r < h and 0 <= c < w) or grid[r][c] == POST:
                return True
    return False


def move(grid, crates, chain, d):
    """Erase the whole chain from the grid, and only then write it one cell on."""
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
    """Each crate with a cell in the last column goes, from the grid and from the list."""
    last = len(grid[0]) - 1
    for i in range(1, len(crates)):
        if any(col == last for _, col in crates[i]):
            for row, col in crates[i]:
                grid[row][col] = 0
            crates[i] = []  # its place stays, so that no other crate's number changes
    return grid, crates


def solve(k, grid, orders):
    """The score and the grid after the last order."""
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

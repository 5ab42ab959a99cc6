"""The blizzard (BOJ 21611) as you would write it in the exam: lists, loops and no imports.

The lesson shows these functions, and the exercises are checked against them.
"""


def spiral(n: int) -> list[tuple[int, int]]:
    """The cells that can hold a marble, from the shark's left to the top left."""
    row = col = n // 2
    path = []
    for leg in range(2 * n - 1):
        dr, dc = [(0, -1), (1, 0), (0, 1), (-1, 0)][leg % 4]  # ← ↓ → ↑
        for _ in range(min(leg // 2 + 1, n - 1)):  # 1, 1, 2, 2, ... and n-1 three times
            row, col = row + dr, col + dc
            path.append((row, col))
    return path


def unroll(grid: list[list[int]]) -> list[int]:
    """The marbles as one line, without the empty cells at its end."""
    return [grid[row][col] for row, col in spiral(len(grid)) if grid[row][col] != 0]


def index_table(n: int) -> list[list[int]]:
    """For each cell, its index in the line. The shark's cell has none, and gets -1."""
    index = [[-1] * n for _ in range(n)]
    for i, (row, col) in enumerate(spiral(n)):
        index[row][col] = i
    return index


def shatter(line: list[int], index: list[list[int]], d: int, s: int) -> list[int]:
    """Step 1. The marbles 1 to s cells from the shark, in direction d, become 0."""
    line = list(line)  # a copy, to leave the caller's line alone
    dr, dc = [(-1, 0), (1, 0), (0, -1), (0, 1)][d - 1]  # ↑ ↓ ← →
    centre = len(index) // 2
    for distance in range(1, s + 1):
        i = index[centre + dr * distance][centre + dc * distance]
        if i < len(line):  # the line may end before this cell
            line[i] = 0
    return line


def close_up(line: list[int]) -> list[int]:
    """Step 2. The marbles keep their order, and the gaps go."""
    return [marble for marble in line if marble != 0]


def find_runs(line: list[int]) -> list[tuple[int, int]]:
    """(length, marble) for each run of equal marbles, the last run included."""
    runs = []
    start = 0
    while start < len(line):
        end = start
        while end < len(line) and line[end] == line[start]:
            end += 1
        runs.append((end - start, line[start]))
        start = end
    return runs


def explode(line: list[int]) -> tuple[list[int], int]:
    """Step 3, one wave. Every run of four or more becomes 0s. Return the line and the points."""
    after = []
    points = 0
    for length, marble in find_runs(line):
        if length >= 4:
            after += [0] * length
            points += length * marble
        else:
            after += [marble] * length
    return after, points


def transform(line: list[int], room: int) -> list[int]:
    """Step 4. Each run becomes its length and then its number. Only `room` marbles fit."""
    after = []
    for length, marble in find_runs(line):
        after += [length, marble]
    return after[:room]


def solve(grid: list[list[int]], casts: list[tuple[int, int]]) -> int:
    """The score after the last cast."""
    n = len(grid)
    line, index = unroll(grid), index_table(n)
    score = 0
    for d, s in casts:
        line = shatter(line, index, d, s)
        while True:
            line, points = explode(close_up(line))
            if points == 0:
                break
            score += points
        line = transform(line, n * n - 1)
    return score

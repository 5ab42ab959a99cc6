"""The tornado (BOJ 20057) as you would write it in the exam: lists, loops and no imports.

The lessons show these functions, and the exercises are checked against them.
"""

HEADINGS = [(0, -1), (1, 0), (0, 1), (-1, 0)]  # one step west, south, east, north
PERCENTS = [2, 10, 7, 1, 5, 10, 7, 1, 2]  # the mask, in reading order
# Where those nine shares land when the tornado heads west, and then α.
WEST = [(-2, 0), (-1, -1), (-1, 0), (-1, 1), (0, -2), (1, -1), (1, 0), (1, 1), (2, 0), (0, -1)]


def leg_lengths(n: int) -> list[int]:
    """1, 1, 2, 2, ... up to n-1 twice, and then one more leg of n-1."""
    lengths = []
    for length in range(1, n):
        lengths += [length, length]
    return lengths + [n - 1]


def walk(n: int, lengths: list[int]) -> list[tuple[int, int]]:
    """Start at the centre, head west, and turn left after each leg."""
    row = col = n // 2
    path = [(row, col)]
    for leg, length in enumerate(lengths):
        dr, dc = HEADINGS[leg % 4]
        for _ in range(length):
            row, col = row + dr, col + dc
            path.append((row, col))
    return path


def spiral(n: int) -> list[tuple[int, int]]:
    """Every cell that the tornado stands on, from the centre to the top left."""
    return walk(n, leg_lengths(n))


def turn_left(offset: tuple[int, int]) -> tuple[int, int]:
    """A quarter turn anticlockwise: west, south, east, north."""
    dr, dc = offset
    return -dc, dr


def turn_table(table: list[tuple[int, int]], heading: int) -> list[tuple[int, int]]:
    """The west table, turned to face heading 0, 1, 2 or 3."""
    for _ in range(heading):
        table = [turn_left(offset) for offset in table]
    return table


def split(sand: int) -> list[int]:
    """The nine shares of a pile, each rounded down, and then α: all the rest."""
    shares = [sand * percent // 100 for percent in PERCENTS]
    return shares + [sand - sum(shares)]


def scatter(grid: list[list[int]], row: int, col: int, table: list[tuple[int, int]]) -> int:
    """One step. The sand of (row, col) flies; return how much of it leaves the grid."""
    n = len(grid)
    sand = grid[row][col]
    grid[row][col] = 0
    lost = 0
    for (dr, dc), amount in zip(table, split(sand)):
        r, c = row + dr, col + dc
        if 0 <= r < n and 0 <= c < n:
            grid[r][c] += amount
        else:
            lost += amount
    return lost


def solve(grid: list[list[int]]) -> int:
    """The sand that leaves the grid."""
    grid = [list(row) for row in grid]  # a copy, to leave the caller's grid alone
    tables = [turn_table(WEST, heading) for heading in range(4)]
    path = spiral(len(grid))
    lost = 0
    for (old_row, old_col), (row, col) in zip(path, path[1:]):
        heading = HEADINGS.index((row - old_row, col - old_col))
        lost += scatter(grid, row, col, tables[heading])
    return lost

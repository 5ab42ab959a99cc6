"""The firestorm (BOJ 20058) as you would write it in the exam: lists, loops and no imports.

The lesson shows these functions, and the exercises are checked against them.
"""


def turn_cell(r: int, c: int, size: int) -> tuple[int, int]:
    """Where (r, c) goes when its block turns clockwise. Both count from the block's top left."""
    return c, size - 1 - r


def turn(ice: list[list[int]], level: int) -> list[list[int]]:
    """Phase 1. Every block of side 2 ** level turns a quarter clockwise, in its own place."""
    n, size = len(ice), 2**level
    turned = [[0] * n for _ in range(n)]
    for top in range(0, n, size):
        for left in range(0, n, size):
            for r in range(size):
                for c in range(size):
                    new_r, new_c = turn_cell(r, c, size)
                    turned[top + new_r][left + new_c] = ice[top + r][left + c]
    return turned


def icy_neighbours(ice: list[list[int]], row: int, col: int) -> list[tuple[int, int]]:
    """The side neighbours of (row, col) that hold ice. Nothing wraps."""
    n = len(ice)
    found = []
    for r, c in (row - 1, col), (row + 1, col), (row, col - 1), (row, col + 1):
        if 0 <= r < n and 0 <= c < n and ice[r][c] > 0:
            found.append((r, c))
    return found


def melt(ice: list[list[int]]) -> list[list[int]]:
    """Phase 2. A cell with ice, and fewer than three icy neighbours, loses 1."""
    melted = [list(row) for row in ice]  # read from `ice`, and write to `melted`
    for row in range(len(ice)):
        for col in range(len(ice)):
            if ice[row][col] > 0 and len(icy_neighbours(ice, row, col)) < 3:
                melted[row][col] -= 1
    return melted


def flood(ice: list[list[int]], row: int, col: int) -> list[list[tuple[int, int]]]:
    """The lump of the icy cell (row, col), as waves. Wave k holds the cells k steps away."""
    seen = {(row, col)}
    waves = []
    wave = [(row, col)]
    while wave:
        waves.append(wave)
        next_wave = []
        for r, c in wave:
            for cell in icy_neighbours(ice, r, c):
                if cell not in seen:
                    seen.add(cell)  # at once, so that no other cell of this wave adds it again
                    next_wave.append(cell)
        wave = next_wave
    return waves


def find_lumps(ice: list[list[int]]) -> list[list[tuple[int, int]]]:
    """Every lump, as a list of its cells."""
    seen = set()
    lumps = []
    for row in range(len(ice)):
        for col in range(len(ice)):
            if ice[row][col] > 0 and (row, col) not in seen:
                lump = [cell for wave in flood(ice, row, col) for cell in wave]
                seen.update(lump)
                lumps.append(lump)
    return lumps


def solve(ice: list[list[int]], levels: list[int]) -> tuple[int, int]:
    """The total ice after the last cast, and the number of cells in the largest lump."""
    for level in levels:
        ice = melt(turn(ice, level))
    total = sum(sum(row) for row in ice)
    sizes = [len(lump) for lump in find_lumps(ice)]
    return total, max(sizes, default=0)

"""The rain (BOJ 21610) as you would write it in the exam: lists, loops and no imports.

The lessons show these functions, and the exercises are checked against them.
"""


def direction(d: int) -> tuple[int, int]:
    """One step as (dr, dc), for d from 1 to 8: ← ↖ ↑ ↗ → ↘ ↓ ↙"""
    steps = [(0, -1), (-1, -1), (-1, 0), (-1, 1), (0, 1), (1, 1), (1, 0), (1, -1)]
    return steps[d - 1]


def first_clouds(n: int) -> list[tuple[int, int]]:
    """The 2×2 block at the bottom left."""
    return [(n - 2, 0), (n - 2, 1), (n - 1, 0), (n - 1, 1)]


def move_clouds(clouds: list[tuple[int, int]], d: int, s: int, n: int) -> list[tuple[int, int]]:
    """Phase 1. The row wraps around, and the column wraps around, each on its own."""
    dr, dc = direction(d)
    return [((row + dr * s) % n, (col + dc * s) % n) for row, col in clouds]


def wet_diagonals(water: list[list[int]], row: int, col: int) -> int:
    """How many diagonal neighbours of (row, col) hold water. Nothing wraps."""
    n = len(water)
    count = 0
    for r in row - 1, row + 1:
        for c in col - 1, col + 1:
            if 0 <= r < n and 0 <= c < n and water[r][c] > 0:
                count += 1
    return count


def rain_and_copy(water: list[list[int]], clouds: list[tuple[int, int]]) -> list[list[int]]:
    """Phases 2 and 4. All the rain falls before any copy."""
    water = [list(row) for row in water]  # a copy, to leave the caller's grid alone
    for row, col in clouds:
        water[row][col] += 1
    for row, col in clouds:
        water[row][col] += wet_diagonals(water, row, col)
    return water


def form_clouds(
    water: list[list[int]], barred: list[tuple[int, int]]
) -> tuple[list[list[int]], list[tuple[int, int]]]:
    """Phase 5. A cell that holds 2 or more, and is not barred, pays 2 for a new cloud."""
    water = [list(row) for row in water]
    barred_set = set(barred)  # `in` takes one look at a set, but searches a whole list
    clouds = []
    for row in range(len(water)):
        for col in range(len(water)):
            if water[row][col] >= 2 and (row, col) not in barred_set:
                water[row][col] -= 2
                clouds.append((row, col))
    return water, clouds


def solve(water: list[list[int]], moves: list[tuple[int, int]]) -> int:
    """The total water after the last move."""
    n = len(water)
    clouds = first_clouds(n)
    for d, s in moves:
        rained = move_clouds(clouds, d, s, n)
        water = rain_and_copy(water, rained)
        # Phase 3: the old clouds are gone, and only their cells are remembered.
        water, clouds = form_clouds(water, barred=rained)
    return sum(sum(row) for row in water)

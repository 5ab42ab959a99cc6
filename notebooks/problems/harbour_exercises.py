"""The exercises of lesson 17. Each part is also tried inside the whole solution."""

from collections import deque
from functools import partial
from random import Random

import harbour
from harbour import POST, PROBLEM, STEPS, picture

from shark import exercise
from sharkkit.practice.whole import Whole

TOUR = PROBLEM.read("""
5 7 5 5
0 -1 0 0 0 0 0
1 2 2 4 0 0 0
1 0 0 4 4 0 0
1 1 3 4 0 0 0
0 0 5 5 0 -1 0
1 1
5 0
2 1
4 3
3 0
""")
# Smallest first, so that a wrong function is shown the simplest call that it fails.
SMALL = [
    (1, [[1, 0, 0], [0, 0, 0]], [(1, 1), (1, 1), (1, 3)]),
    (1, [[1, 1, 0, 0], [0, 0, POST, 0]], [(1, 1), (1, 2), (1, 1), (1, 3)]),
    (2, [[1, 2, 0, 0], [0, 0, 0, 0]], [(1, 1), (2, 3), (2, 3), (1, 1), (1, 1), (2, 3)]),
    (2, [[1, 0], [0, 0], [2, 0]], [(1, 0), (2, 2), (1, 2), (1, 2), (2, 0), (2, 0)]),
    (3, [[2, 3, 1, 0, 0], [0, 0, 0, 0, 0]], [(2, 1), (1, 3), (2, 1), (2, 1), (1, 3)]),
    (3, [[3, 1, 0], [3, 2, 0]], [(3, 1), (1, 3), (3, 3)]),  # two go at once
    (4, [[1, 2, 4, 0, 0], [1, 3, 4, 0, 0]], [(1, 1), (4, 3)]),  # it branches and rejoins
    (2, [[1, 1, 1, 0, 0], [1, 2, 1, 0, 0]], [(2, 1), (1, 3)]),  # each pushes the other
    (2, [[1, 0, 2, 0], [0, 0, 0, POST]], [(1, 3), (2, 2), (2, 1)]),
    (1, [[1, 0], [0, 0], [0, 0], [0, 0]], [(1, 2), (1, 2), (1, 2), (1, 2), (1, 1)]),
    TOUR,
]
RANDOM = [harbour.random_case(Random(seed)) for seed in range(40)]
CASES = SMALL + [(k, grid, orders) for k, grid, orders in RANDOM if len(grid) * len(grid[0]) < 50]


def tidy(crates):
    """The order of a crate's cells does not matter."""
    return [sorted(cells) for cells in crates]


def call(grid, *more):
    return grid, harbour.list_crates(grid, max(map(max, grid))), *more


WHOLE = Whole(harbour.solve, PROBLEM.run, watched=[TOUR, *SMALL], more=CASES[len(SMALL) :])
part = partial(exercise, whole=WHOLE)
GRID_AND_LIST = {
    "sort": lambda result: (result[0], tidy(result[1])),
    "draw": lambda result, *_: picture(result[0]),
}

list_crates = part(
    harbour.list_crates, [(grid, k) for k, grid, _ in SMALL], sort=tidy, keeps="grid"
)
find_chain = part(
    harbour.find_chain,
    [call(grid, *orders[0]) for _, grid, orders in SMALL],
    sort=sorted,
    keeps="grid crates",
    draw=lambda chain, grid, crates, first, d: picture(grid, chain, d),
    plug=lambda mine: PROBLEM.Rules(find_chain=mine),
)
is_blocked = part(
    harbour.is_blocked,
    [call([[1, 0, 0], [POST, 0, 0]], [1], d) for d in range(4)],
    keeps="grid crates chain",
)
move = part(
    harbour.move,
    [call([[1, 0, 0], [0, 0, 0]], [1], 1)]
    + [call([[1, 2, 0, 0], [0, 0, 0, 0]], chain, 1) for chain in ([1, 2], [2, 1])],
    keeps="chain",
    plug=lambda mine: PROBLEM.Rules(move=mine),
    **GRID_AND_LIST,
)
carry_off = part(harbour.carry_off, [call([[0, 1, 1], [2, 0, 0]])], **GRID_AND_LIST)
solve = exercise(harbour.solve, CASES, draw=lambda result, *_: picture(result[1]))


def distances(grid, start):
    h, w = len(grid), len(grid[0])
    steps = [[-1] * w for _ in range(h)]
    steps[start[0]][start[1]] = 0
    queue = deque([start])
    while queue:
        row, col = queue.popleft()
        for dr, dc in STEPS:
            r, c = (row + dr) % h, (col + dc) % w
            if grid[r][c] != POST and steps[r][c] == -1:
                steps[r][c] = steps[row][col] + 1
                queue.append((r, c))
    return steps


def random_maze(random):
    h, w = random.randint(3, 6), random.randint(3, 7)
    grid = [[POST * (random.random() < 0.35) for _ in range(w)] for _ in range(h)]
    row, col = random.randrange(h), random.randrange(w)
    grid[row][col] = 0
    return grid, (row, col)


MAZES = [([[0, 0, 0, 0], [0, POST, 0, 0]], (0, 0)), ([[0, 0], [POST, 0], [0, 0], [0, 0]], (3, 1))]
distances = exercise(
    distances, MAZES + [random_maze(Random(seed)) for seed in range(20)], keeps="grid"
)

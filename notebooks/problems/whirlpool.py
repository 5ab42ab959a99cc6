"""The mock exam of lesson 15, declared. It gives the answer away, so try the exam first."""

from collections import deque
from typing import NamedTuple

from shark import Input, Int, Layers, Problem, Row, Table
from sharkkit.translation import tr, tr_later

ROCK = -1
STEPS = [(-1, 0), (0, 1), (1, 0), (0, -1)]  # up, right, down, left


class World(NamedTuple):
    sea: list[list[int]]
    shark: tuple[int, int]
    score: int
    path: tuple = ()  # these two only show what has just happened
    block: tuple = ()


def distances(sea, start):
    """The fewest steps to each cell that can be reached."""
    steps, queue = {start: 0}, deque([start])
    while queue:
        row, col = queue.popleft()
        for r, c in ((row + dr, col + dc) for dr, dc in STEPS):
            is_water = 0 <= r < len(sea) and 0 <= c < len(sea) and sea[r][c] != ROCK
            if is_water and (r, c) not in steps:
                steps[r, c] = steps[row, col] + 1
                queue.append((r, c))
    return steps


def choose(sea, shark):
    steps = distances(sea, shark)
    pearls = [(r, c) for r, c in steps if sea[r][c] > 0]
    return min(pearls, key=lambda at: (steps[at], -sea[at[0]][at[1]], -at[0], at[1]), default=None)


def route(sea, shark, target, most):
    path, to_go = [shark], distances(sea, target)
    for _ in range(min(most, to_go[shark])):
        beside = [(path[-1][0] + dr, path[-1][1] + dc) for dr, dc in STEPS]
        path.append(next(cell for cell in beside if to_go.get(cell) == to_go[path[-1]] - 1))
    return tuple(path)


def swim(sea, shark, target, most):
    return route(sea, shark, target, most)[-1]


def block(n, shark):
    """The whirlpool's cells, by their places in it."""
    top, left = (min(max(place - 1, 0), n - 3) for place in shark)
    return {(r, c): (top + r, left + c) for r in range(3) for c in range(3)}


def whirl(sea, shark, clockwise):
    cells, new_sea, new_shark = block(len(sea), shark), [row[:] for row in sea], shark
    for (r, c), (row, col) in cells.items():
        new_row, new_col = cells[(c, 2 - r) if clockwise else (2 - c, r)]
        new_sea[new_row][new_col] = sea[row][col]
        if (row, col) == shark:
            new_shark = new_row, new_col
    return new_sea, new_shark


def phases(turns, most, sea, start, rules):
    shark, score = (start[0] - 1, start[1] - 1), 0
    yield 0, "start", World(sea, shark, score)
    for turn in range(1, turns + 1):
        path = ()
        if target := rules.choose(sea, shark):
            path, shark = route(sea, shark, target, most), rules.swim(sea, shark, target, most)
            if shark != path[-1]:  # a replaced rule went its own way
                path = path[0], shark
        points, sea[shark[0]][shark[1]] = sea[shark[0]][shark[1]], 0
        score += points
        yield turn, tr("swim"), World(sea, shark, score, path=path)
        turned = tuple(block(len(sea), shark).values())
        sea, shark = rules.whirl(sea, shark, points > 0)
        yield turn, tr("whirl"), World(sea, shark, score, block=turned)
        for r, c in turned:
            if sea[r][c] > 0:
                sea[r][c] -= 1
        yield turn, tr("fade"), World(sea, shark, score, block=turned)


def draw(world):
    sea = [["#" if held == ROCK else held or "" for held in row] for row in world.sea]
    return Layers(sea, things={"@": world.shark}, paths=world.path, outlines=world.block)


def starts_on_water(turns, most, sea, start):
    return sea[start[0] - 1][start[1] - 1] == 0


def random_case(random):
    """Mostly small seas. Some have long walls, so that the way to a pearl winds."""
    n = random.choice([3, 4, 4, 5, 5, 5, 6, 6, 7, 7, random.choice([8, 11, 15, 20, 20])])
    pearls = [random.randint(1, random.choice([3, 9])) for _ in range(random.choice([1, 2, 4]))]
    kinds = [0] * 6 + [ROCK] * random.choice([0, 1, 3]) + pearls
    sea = [random.choices(kinds, k=n) for _ in range(n)]
    row, col = random.randrange(n), random.randrange(n)
    if random.random() < 0.25:
        sea = [[ROCK * (r % 2)] * n for r in range(n)]
        for r in range(1, n, 2):
            sea[r][-(r % 4 == 1)] = 0  # a gap, at each end in turn
        sea[-1][random.randrange(n)], row = 9, 0
    sea[row][col] = 0
    turns = random.choice([1, 2, 3, 4, 6, 100 if n > 6 else 8])
    return turns, random.choice([1, 2, 3, 10, random.randint(4, 9)]), sea, (row + 1, col + 1)


whirlpool = Problem(
    name="whirlpool",
    input=Input(
        [Int("N", 3, 20), Int("K", 1, 100), Int("S", 1, 10)],
        Table("sea", "N", "N", Int("cell", ROCK, 9)),
        Row("shark", Int("r", 1, "N"), Int("c", 1, "N")),
    ),
    promises={tr_later("the shark's cell is 0"): starts_on_water},
    rules=[choose, swim, whirl],
    phases=phases,
    answer=lambda world: [world.score, (world.shark[0] + 1, world.shark[1] + 1)],
    random_case=random_case,
    draw=draw,
    time_limit=2,
)

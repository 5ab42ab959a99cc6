"""The mock exam of lesson 18, declared. It gives the answer away, so try the exam first."""

from collections import deque
from typing import NamedTuple

from shark import Input, Int, Layers, Problem, Row, Rows, Table
from sharkkit.translation import tr, tr_later

ROCK = -1
UP, RIGHT, DOWN, LEFT = HEADINGS = [(-1, 0), (0, 1), (1, 0), (0, -1)]
PREFERRED = [LEFT, RIGHT, UP, DOWN]


class World(NamedTuple):
    ids: list[list[int]]
    sea: list[list[int]]
    ice: list[int]
    shark: tuple[int, int]
    steps: int
    path: tuple = ()  # it only shows what has just happened


def beside(grid, cell, heading):
    return (cell[0] + heading[0]) % len(grid), (cell[1] + heading[1]) % len(grid[0])


def rectangle(sea, berg):
    """The cells of an iceberg, given as its line of the input."""
    row, col, height, width, _ = berg
    return [beside(sea, (row - 1, col - 1), (r, c)) for r in range(height) for c in range(width)]


def cells_of(ids, bergs):
    return [(r, c) for r, row in enumerate(ids) for c, berg in enumerate(row) if berg in bergs]


def distances(sea, ids, start):
    """The fewest steps to each cell that can be reached."""
    steps, queue = {start: 0}, deque([start])
    while queue:
        cell = queue.popleft()
        for r, c in (beside(sea, cell, heading) for heading in HEADINGS):
            if sea[r][c] != ROCK and not ids[r][c] and (r, c) not in steps:
                steps[r, c] = steps[cell] + 1
                queue.append((r, c))
    return steps


def route(sea, ids, shark, berg, heading):
    """From the shark's cell to its target. Empty if it has none."""
    back = -heading[0], -heading[1]
    behind = [beside(sea, cell, back) for cell in cells_of(ids, {berg})]
    steps = distances(sea, ids, shark) if behind else {}
    spots = [(steps[cell], cell) for cell in behind if cell in steps]
    if not spots:
        return ()
    _, target = min(spots)
    path, to_go = [shark], distances(sea, ids, target)
    while path[-1] != target:
        around = [beside(sea, path[-1], step) for step in PREFERRED]
        path.append(next(cell for cell in around if to_go.get(cell) == to_go[path[-1]] - 1))
    return tuple(path)


def chain(sea, ids, shark, berg, heading):
    """The icebergs that a push moves. Empty if it is blocked."""
    moving = {berg}
    while True:
        ahead = [beside(sea, cell, heading) for cell in cells_of(ids, moving)]
        if shark in ahead or any(sea[r][c] == ROCK for r, c in ahead):
            return set()
        touched = {ids[r][c] for r, c in ahead} - {0}
        if touched <= moving:
            return moving
        moving |= touched


def pushed(ids, moving, heading):
    new_ids = [[0 if berg in moving else berg for berg in row] for row in ids]
    for row, col in cells_of(ids, moving):
        r, c = beside(ids, (row, col), heading)
        new_ids[r][c] = ids[row][col]
    return new_ids


def melt(sea, ids, ice, moved):
    under = cells_of(ids, moved)
    for r, c in under:
        ice[ids[r][c] - 1] = max(0, ice[ids[r][c] - 1] - sea[r][c])
        sea[r][c] = 0
    for r, c in under:
        if not ice[ids[r][c] - 1]:
            ids[r][c] = 0


def phases(sea, bergs, start, orders):
    ids, ice = [[0] * len(row) for row in sea], [berg[-1] for berg in bergs]
    for number, berg in enumerate(bergs, 1):
        for r, c in rectangle(sea, berg):
            ids[r][c] = number
    shark, steps = (start[0] - 1, start[1] - 1), 0
    yield 0, "start", World(ids, sea, ice, shark, steps)
    for turn, (berg, direction) in enumerate(orders, 1):
        heading = HEADINGS[direction]
        path = route(sea, ids, shark, berg, heading)
        for r, c in path[1:]:
            sea[r][c] += 1
            shark, steps = (r, c), steps + 1
        yield turn, tr("swim"), World(ids, sea, ice, shark, steps, path)
        moving = chain(sea, ids, shark, berg, heading) if path else set()
        ids = pushed(ids, moving, heading)
        yield turn, tr("push"), World(ids, sea, ice, shark, steps)
        melt(sea, ids, ice, moving)
        yield turn, tr("melt"), World(ids, sea, ice, shark, steps)


def draw(world):
    sea = [["#" if heat == ROCK else heat or "" for heat in row] for row in world.sea]
    bergs = {number: cells_of(world.ids, {number}) for number in range(1, len(world.ice) + 1)}
    return Layers(sea, things={**bergs, "S": world.shark}, paths=world.path)


def are_apart(sea, bergs, start, orders):
    cells = [(start[0] - 1, start[1] - 1), *(at for berg in bergs for at in rectangle(sea, berg))]
    return len(set(cells)) == len(cells) and all(sea[r][c] != ROCK for r, c in cells)


def random_case(random):
    """Mostly small and crowded seas, so that chains fork, join and come all the way round."""
    n, m = random.choice([4, 4, 5, 6]), random.choice([4, 4, 5, 6, 7])
    count, turns = random.randint(2, 8), random.choice([1, 3, 6, 12, 20, 30])
    if random.random() < 0.04:
        n, m = random.choice([(20, 20), (20, 20), (4, 20), (20, 4)])
        count, turns = 30, 100
    kinds = [0] * 10 + [ROCK] * random.choice([0, 0, 1, 3]) + [9, *random.choices(range(1, 9), k=2)]
    sea = [random.choices(kinds, k=m) for _ in range(n)]
    start, bergs = (random.randint(1, n), random.randint(1, m)), []
    sea[start[0] - 1][start[1] - 1] = 0
    for _ in range(10 * count):
        size, ice = random.choices([1, 1, 2, 2, 3], k=2), random.choice([1, 2, 5, 9, 30, 99])
        berg = random.randint(1, n), random.randint(1, m), *size, ice
        if len(bergs) < count and are_apart(sea, [*bergs, berg], start, []):
            bergs.append(berg)
    orders = [(random.randint(1, len(bergs)), random.randrange(4)) for _ in range(turns)]
    return sea, bergs, start, orders


PLACE = Int("r", 1, "N"), Int("c", 1, "M")
icebergs = Problem(
    name="icebergs",
    input=Input(
        [Int("N", 4, 20), Int("M", 4, 20), Int("P", 1, 30), Int("K", 1, 100)],
        Table("sea", "N", "M", Int("cell", ROCK, 9)),
        Rows("bergs", "P", *PLACE, Int("h", 1, 3), Int("w", 1, 3), Int("t", 1, 99)),
        Row("shark", *PLACE),
        Rows("orders", "K", Int("i", 1, "P"), Int("d", 0, 3)),
    ),
    promises={tr_later("the icebergs, the rocks and the shark do not overlap"): are_apart},
    phases=phases,
    answer=lambda world: [world.steps, world.ice],
    random_case=random_case,
    draw=draw,
    time_limit=2,
)

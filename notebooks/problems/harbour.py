"""The crates of lesson 17: first the plain solution, and then the problem's declaration."""

from typing import NamedTuple

from shark import Input, InputError, Int, Layers, Problem, Rows, Table
from sharkkit.translation import tr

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


class World(NamedTuple):
    grid: list[list[int]]
    score: int
    order: tuple = ()  # these two only show what is happening
    chain: tuple = ()


def phases(k, grid, orders, rules):
    crates, score = list_crates(grid, k), 0
    yield 0, "start", World(grid, score)
    for turn, order in enumerate(orders, 1):
        first, d = order
        if not crates[first]:
            yield turn, tr("no such crate"), World(grid, score, order)
            continue
        chain = tuple(sorted(rules.find_chain(grid, crates, first, d)))
        yield turn, tr("find the chain"), World(grid, score, order, chain)
        if rules.is_blocked(grid, crates, chain, d):
            yield turn, tr("cannot move"), World(grid, score, order)
            continue
        grid, crates = rules.move(grid, crates, chain, d)
        score += len(chain)
        yield turn, tr("move the chain"), World(grid, score, order)
        grid, crates = rules.carry_off(grid, crates)
        yield turn, tr("the belt"), World(grid, score, order)


def picture(grid, chain=(), d=0, outlines=None):
    """The harbour, with an arrow on each cell of a chain."""
    floor = [["#" if held == POST else "" for held in row] for row in grid]
    for row in floor:
        row[-1] = row[-1] or "≡"
    ids = [[max(held, 0) for held in row] for row in grid]
    pushed = [(r, c) for r, row in enumerate(grid) for c, held in enumerate(row) if held in chain]
    return Layers(floor, things=ids, arrows=dict.fromkeys(pushed, STEPS[d]), outlines=outlines)


def draw(world):
    return picture(world.grid, world.chain, world.order[1] if world.order else 0)


def require_clear_belt(k, grid, orders):
    if any(row[-1] > 0 for row in grid):
        raise InputError(tr("no crate may start in the last column"))


def random_case(random):
    """Mostly small and crowded harbours, so that chains are long."""
    most, q = random.choice([(4, 2), (5, 4), (6, 8), (7, 8), (7, 20), (20, 100)])
    h, w = (random.choice([most, random.randint(2, most)]) for _ in range(2))
    k = random.choice([min(30, h * w // 3), random.randint(1, min(30, h * w // 3))])
    grid = [[POST * (random.random() < 0.04) for _ in range(w)] for _ in range(h)]
    for i in range(1, k + 1):
        row, col = random.randrange(h), random.randrange(w - 1)
        for _ in range(random.choice([1, 3, 5, 8])):
            if 0 <= row < h and 0 <= col < w - 1 and grid[row][col] == 0:
                grid[row][col] = i
            dr, dc = random.choice(STEPS)
            row, col = row + dr, col + dc
    return k, grid, [(random.randint(1, k), random.choice([0, 1, 1, 2, 3])) for _ in range(q)]


PROBLEM = Problem(
    name="harbour",
    input=Input(
        [Int("H", 2, 20), Int("W", 2, 20), Int("K", 1, 30), Int("Q", 1, 100)],
        Table("grid", "H", "W", Int("cell", POST, "K")),
        Rows("orders", "Q", Int("i", 1, "K"), Int("d", 0, 3)),
        require=require_clear_belt,
    ),
    rules=[find_chain, is_blocked, move, carry_off],
    phases=phases,
    answer=lambda world: [world.score, *world.grid],
    random_case=random_case,
    draw=draw,
)

"""The rules of the tornado (BOJ 20057), one function each, and the loop that applies them.

Edit a rule here, and every run follows it. `check` judges only by the rules as they came.
"""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import NamedTuple

from shark.grid import Cell, Grid, Offset, inside
from shark.tornado.mask import Mask, mask_of
from shark.tornado.plain import HEADINGS, spiral, turn_left

WEST, SOUTH, EAST, NORTH = range(4)

MASK = mask_of("""
    .   .   2   .   .
    .  10   7   1   .
    5   α   y   x   .
    .  10   7   1   .
    .   .   2   .   .
""")


def face(offset: Offset, heading: int) -> Offset:
    """Where an offset of the west mask lies for heading 0, 1, 2 or 3."""
    for _ in range(heading):
        offset = turn_left(offset)
    return offset


def scattered_cell(x: Cell, y: Cell) -> Cell:
    """On a step from x to y, it is the sand of y that flies."""
    return y


def share(sand: int, percent: int) -> int:
    """One share of the sand that y held before the step, rounded down."""
    return sand * percent // 100


def alpha(sand: int, landed: int, fell: int) -> int:
    """α gets what the shares leave, whether they landed on the grid or fell off it."""
    return sand - landed - fell


def land(held: int, amount: int) -> int:
    """Sand adds to what a cell holds."""
    return held + amount


def count_lost(shares_fell: int, alpha_fell: int) -> int:
    """All the sand that falls off the grid counts towards the answer."""
    return shares_fell + alpha_fell


@dataclass(frozen=True)
class Rules:
    """The whole rule book. Replace any rule, as in `Rules(path=my_spiral)`."""

    mask: Mask = MASK
    path: Callable[[int], list[Cell]] = spiral
    face: Callable[[Offset, int], Offset] = face
    scattered_cell: Callable[[Cell, Cell], Cell] = scattered_cell
    share: Callable[[int, int], int] = share
    alpha: Callable[[int, int, int], int] = alpha
    inside: Callable[[Cell, int], bool] = inside
    land: Callable[[int, int], int] = land
    land_alpha: Callable[[int, int], int] = land
    count_lost: Callable[[int, int], int] = count_lost


RULES = Rules()


class Landing(NamedTuple):
    """Some sand arriving on one cell."""

    cell: Cell
    percent: int | None  # None for α
    amount: int
    inside: bool


class Step(NamedTuple):
    """What happened on the way from x to y."""

    x: Cell
    y: Cell
    heading: int
    source: Cell  # the cell whose sand flew
    sand: int  # how much that was
    landings: tuple[Landing, ...]  # the shares, and then α
    lost: int  # what the step adds to the answer


class World(NamedTuple):
    grid: Grid
    fallen: Counter[Cell]  # the sand on each cell off the grid
    lost: int  # the answer so far
    step: Step | None  # what has just happened
    path: Sequence[Cell]  # of the whole run
    reach: int  # of the mask


def steps(grid: Grid, path: Iterable[Cell], rules: Rules) -> Iterator[Step]:
    """Walk the path. Each step changes `grid`, and then says what it did."""
    for x, y in pairwise(path):
        heading = HEADINGS.index((y[0] - x[0], y[1] - x[1]))
        source = rules.scattered_cell(x, y)
        sand = int(grid[source])
        grid[source] = 0

        landings = []
        landed = fell = 0
        for offset, percent in [*rules.mask.shares, (rules.mask.alpha, None)]:
            dr, dc = rules.face(offset, heading)
            cell = y[0] + dr, y[1] + dc
            if percent is None:
                amount, lands = rules.alpha(sand, landed, fell), rules.land_alpha
            else:
                amount, lands = rules.share(sand, percent), rules.land
            stays = rules.inside(cell, len(grid))
            if stays:
                grid[cell] = lands(grid[cell], amount)
                landed += amount
            else:
                fell += amount
            landings.append(Landing(cell, percent, amount, stays))

        alpha_fell = 0 if landings[-1].inside else landings[-1].amount
        lost = rules.count_lost(fell - alpha_fell, alpha_fell)
        yield Step(x, y, heading, source, sand, tuple(landings), lost)


def phases(grid: Grid, rules: Rules) -> Iterator[tuple[int, str, World]]:
    """(steps taken, phase, world) at the start, and after each step."""
    grid = grid.astype(object)  # Python's own integers: changed rules may make sand without end
    path, reach = rules.path(len(grid)), rules.mask.reach
    fallen: Counter[Cell] = Counter()
    lost = 0
    yield 0, "start", World(grid, fallen, lost, None, path, reach)
    for number, step in enumerate(steps(grid, path, rules), 1):
        for landing in step.landings:
            if not inside(landing.cell, len(grid)) and not landing.inside:
                fallen[landing.cell] += landing.amount
        lost += step.lost
        yield number, "step", World(grid, fallen, lost, step, path, reach)

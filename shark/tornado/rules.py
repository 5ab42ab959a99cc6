"""The rules of the tornado (BOJ 20057), one function each."""

from collections.abc import Callable
from dataclasses import dataclass

from shark.grid import Cell, Offset, inside, turn_left
from shark.tornado.kit.mask import Mask, read_mask

WEST, SOUTH, EAST, NORTH = range(4)
HEADINGS = [(0, -1), (1, 0), (0, 1), (-1, 0)]  # one step west, south, east, north
HEADING_NAMES = ["west", "south", "east", "north"]

MASK = read_mask("""
    .   .   2   .   .
    .  10   7   1   .
    5   α   y   x   .
    .  10   7   1   .
    .   .   2   .   .
""")


def leg_lengths(n: int) -> list[int]:
    """1, 1, 2, 2, ... up to n-1 twice, and then one more leg of n-1."""
    lengths = []
    for length in range(1, n):
        lengths += [length, length]
    return lengths + [n - 1]


def spiral(n: int) -> list[Cell]:
    """Every cell that the tornado stands on, from the centre to the top left."""
    return walk(n, leg_lengths(n))


def walk(n: int, lengths: list[int]) -> list[Cell]:
    """Start at the centre, head west, and turn left after each leg."""
    row = col = n // 2
    path = [(row, col)]
    for leg, length in enumerate(lengths):
        dr, dc = HEADINGS[leg % 4]
        for _ in range(length):
            row, col = row + dr, col + dc
            path.append((row, col))
    return path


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

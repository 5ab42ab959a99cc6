"""The rules of the firestorm (BOJ 20058), one function each, and the loop that applies them.

Edit a rule here, and every run follows it. `check` judges only by the rules as they came.
"""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from shark.firestorm import plain
from shark.grid import Cell, Grid


class World(NamedTuple):
    ice: Grid
    level: int  # of the latest cast
    lumps: list[list[Cell]]  # empty until the search that follows the last cast


def turn(ice: Grid, level: int) -> Grid:
    """Phase 1. Every block of side 2 ** level turns a quarter clockwise, in its own place."""
    n, size = len(ice), 2**level
    blocks = ice.reshape(n // size, size, n // size, size)  # block's row, r, block's column, c
    return np.rot90(blocks, -1, axes=(1, 3)).reshape(n, n)


def count_icy_neighbours(ice: Grid) -> Grid:
    """For each cell, how many side neighbours hold ice. Nothing wraps."""
    icy = np.zeros((len(ice) + 2, len(ice) + 2), np.int8)  # with a bare border
    icy[1:-1, 1:-1] = ice > 0
    return icy[:-2, 1:-1] + icy[2:, 1:-1] + icy[1:-1, :-2] + icy[1:-1, 2:]  # ↑ ↓ ← →


def melt(ice: Grid) -> Grid:
    """Phase 2. A cell with ice, and fewer than three icy neighbours, loses 1."""
    return ice - ((ice > 0) & (count_icy_neighbours(ice) < 3))


def find_lumps(ice: Grid) -> list[list[Cell]]:
    """Every lump, as a list of its cells. A flood fill is no shorter with arrays."""
    return plain.find_lumps(ice.tolist())


@dataclass(frozen=True)
class Rules:
    """The whole rule book. Replace any rule, as in `Rules(melt=lambda ice: ice)`."""

    turn: Callable[[Grid, int], Grid] = turn
    melt: Callable[[Grid], Grid] = melt
    find_lumps: Callable[[Grid], list[list[Cell]]] = find_lumps


RULES = Rules()


def phases(ice: Grid, levels: Iterable[int], rules: Rules) -> Iterator[tuple[int, str, World]]:
    """(cast, phase, world) at the start, after each turn and each melt, and with the lumps."""
    cast = level = 0
    yield cast, "start", World(ice, level, [])
    for cast, level in enumerate(levels, 1):
        ice = rules.turn(ice, level)
        yield cast, "turn", World(ice, level, [])
        ice = rules.melt(ice)
        yield cast, "melt", World(ice, level, [])
    yield cast, "lumps", World(ice, level, rules.find_lumps(ice))


def answer(world: World) -> tuple[int, int]:
    """The total ice, and the number of cells in the largest lump."""
    return int(world.ice.sum()), max(map(len, world.lumps), default=0)

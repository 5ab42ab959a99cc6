"""The rules of the rain (BOJ 21610), one function each, and the loop that applies them.

Water is a grid of numbers. Clouds are a grid of flags, True where there is a cloud.
Edit a rule here, and every run follows it. `check` judges only by the rules as they came.
"""

from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from types import MappingProxyType
from typing import NamedTuple

import numpy as np

from shark.grid import Cell, Grid, Offset, flags
from shark.rain.plain import first_clouds

BOJ = MappingProxyType({
    1: (0, -1), 2: (-1, -1), 3: (-1, 0), 4: (-1, 1),  # ← ↖ ↑ ↗
    5: (0, 1), 6: (1, 1), 7: (1, 0), 8: (1, -1),  # → ↘ ↓ ↙
})  # fmt: skip
CODETREE = MappingProxyType({d: (dr, -dc) for d, (dr, dc) in BOJ.items()})  # → ↗ ↑ ↖ ← ↙ ↓ ↘


def wrap(position: int, n: int) -> int:
    """Bring one row number, or one column number, back into 0 ... n-1."""
    return position % n


def move_clouds(clouds: Grid, direction: Offset, distance: int) -> Grid:
    """Phase 1. Rows wrap around, and columns wrap around, each on their own."""
    n = len(clouds)
    dr, dc = direction
    down, right = wrap(dr * distance, n), wrap(dc * distance, n)
    return np.roll(clouds, (down, right), axis=(0, 1))


def rain_on(water: Grid, clouds: Grid) -> Grid:
    """Phase 2. Each cell under a cloud gains 1."""
    return water + clouds


def bar(barred_before: Grid, started: Grid, reached: Grid) -> Grid:
    """Phase 3. The clouds vanish. The cells that they reached are barred, for this move only."""
    return reached


def wet_diagonals(water: Grid) -> Grid:
    """For each cell, how many diagonal neighbours hold water. Nothing wraps."""
    wet = np.pad(water > 0, 1).astype(int)  # 1 where there is water, inside a dry border
    return wet[:-2, :-2] + wet[:-2, 2:] + wet[2:, :-2] + wet[2:, 2:]  # ↖ ↗ ↙ ↘


def copy_water(water: Grid, rained: Grid) -> Grid:
    """Phase 4. Each cell that was rained on gains 1 for each wet diagonal neighbour."""
    return water + wet_diagonals(water) * rained


def form_clouds(water: Grid, barred: Grid, threshold: int) -> tuple[Grid, Grid]:
    """Phase 5. A cell that holds 2 or more, and is not barred, pays 2 for a new cloud."""
    clouds = (water >= threshold) & ~barred
    return water - clouds * threshold, clouds


@dataclass(frozen=True)
class Rules:
    """The whole rule book. Replace any rule, as in `Rules(threshold=3)`."""

    directions: Mapping[int, Offset] = field(default_factory=lambda: BOJ)
    first_clouds: Callable[[int], list[Cell]] = first_clouds
    move_clouds: Callable[[Grid, Offset, int], Grid] = move_clouds
    rain_on: Callable[[Grid, Grid], Grid] = rain_on
    bar: Callable[[Grid, Grid, Grid], Grid] = bar
    copy_water: Callable[[Grid, Grid], Grid] = copy_water
    threshold: int = 2
    form_clouds: Callable[[Grid, Grid, int], tuple[Grid, Grid]] = form_clouds


RULES = Rules()


class World(NamedTuple):
    water: Grid
    clouds: Grid
    barred: Grid
    wind: tuple[Offset, int] = (0, 0), 0  # this move's direction and distance


def phases(
    water: Grid, moves: Iterable[tuple[int, int]], rules: Rules
) -> Iterator[tuple[int, int, World]]:
    """(move, phase, world) at the start, and after each of every move's five phases."""
    n = len(water)
    clouds = flags(rules.first_clouds(n), n)
    barred = nowhere = flags([], n)
    yield 0, 0, World(water, clouds, nowhere)
    for move, (d, s) in enumerate(moves, 1):
        wind = rules.directions[d], s
        reached = rules.move_clouds(clouds, *wind)
        yield move, 1, World(water, reached, nowhere, wind)
        water = rules.rain_on(water, reached)
        yield move, 2, World(water, reached, nowhere, wind)
        barred = rules.bar(barred, clouds, reached)
        yield move, 3, World(water, nowhere, barred, wind)
        water = rules.copy_water(water, reached)
        yield move, 4, World(water, nowhere, barred, wind)
        water, clouds = rules.form_clouds(water, barred, rules.threshold)
        yield move, 5, World(water, clouds, barred, wind)

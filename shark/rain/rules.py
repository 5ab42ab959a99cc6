"""The rules of the rain (BOJ 21610), one function each.

Water is a grid of numbers. Clouds are a grid of flags, True where there is a cloud.
"""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from types import MappingProxyType

import numpy as np

from shark.grid import Cell, Grid, Offset

BOJ = MappingProxyType({
    1: (0, -1), 2: (-1, -1), 3: (-1, 0), 4: (-1, 1),  # ← ↖ ↑ ↗
    5: (0, 1), 6: (1, 1), 7: (1, 0), 8: (1, -1),  # → ↘ ↓ ↙
})  # fmt: skip
CODETREE = MappingProxyType({d: (dr, -dc) for d, (dr, dc) in BOJ.items()})  # → ↗ ↑ ↖ ← ↙ ↓ ↘


def first_clouds(n: int) -> list[Cell]:
    """The 2×2 block at the bottom left."""
    return [(n - 2, 0), (n - 2, 1), (n - 1, 0), (n - 1, 1)]


def wrap(position: int, n: int) -> int:
    """Bring one row number, or one column number, back into 0 ... n-1."""
    return position % n


def move_clouds(clouds: Grid, direction: Offset, distance: int) -> Grid:
    """Phase 1. Rows wrap around, and columns wrap around, each on their own."""
    n = len(clouds)
    dr, dc = direction
    top = wrap(-dr * distance, n)  # the row that arrives at the top
    left = wrap(-dc * distance, n)  # the column that arrives at the left
    if top:
        clouds = np.concatenate((clouds[top:], clouds[:top]))
    if left:
        clouds = np.concatenate((clouds[:, left:], clouds[:, :left]), axis=1)
    return clouds


def rain_on(water: Grid, clouds: Grid) -> Grid:
    """Phase 2. Each cell under a cloud gains 1."""
    return water + clouds


def bar(barred_before: Grid, started: Grid, reached: Grid) -> Grid:
    """Phase 3. The clouds vanish. The cells that they reached are barred, for this move only."""
    return reached


def wet_diagonals(water: Grid) -> Grid:
    """For each cell, how many diagonal neighbours hold water. Nothing wraps."""
    n = len(water)
    wet = np.zeros((n + 2, n + 2), np.int8)  # the border stays dry
    wet[1:-1, 1:-1] = water > 0
    above_and_below = wet[:-2] + wet[2:]
    return above_and_below[:, :-2] + above_and_below[:, 2:]


def copy_water(water: Grid, rained: Grid) -> Grid:
    """Phase 4. Each cell that was rained on gains 1 for each wet diagonal neighbour."""
    return water + wet_diagonals(water) * rained


def form_clouds(water: Grid, barred: Grid, threshold: int) -> tuple[Grid, Grid]:
    """Phase 5. A cell that holds 2 or more, and is not barred, pays 2 for a new cloud."""
    clouds = (water >= threshold) & ~barred
    return water - clouds.astype(water.dtype) * threshold, clouds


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

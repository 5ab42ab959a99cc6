"""The ways in which a program may keep an n×n grid: with a border, flat, or column by column."""

from collections.abc import Iterator
from itertools import product
from typing import Any, NamedTuple

import numpy as np

from shark.grid import Grid

WIDEST_BORDER = 5


class Layout(NamedTuple):
    n: int
    top: int = 0
    left: int = 0
    width: int = 0  # of a row in a flat list; 0 for a table
    transposed: bool = False

    def grid(self, value: Any) -> Grid | None:
        """The grid inside a recorded value, or None if the value has another shape."""
        if not (isinstance(value, list) and value and is_table(value) == (self.width == 0)):
            return None
        if self.width:
            value = [value[at : at + self.width] for at in range(0, len(value), self.width)]
        rows = [row[self.left : self.left + self.n] for row in value[self.top :][: self.n]]
        if len(rows) < self.n or any(len(row) < self.n for row in rows):
            return None
        grid = np.nan_to_num(rows)
        return grid.T if self.transposed else grid


def is_table(value: Any) -> bool:
    return isinstance(value, list) and all(isinstance(row, list) for row in value)


def layout_of(value: Any, grid: Grid) -> Layout | None:
    """How this value holds this grid, if it does."""
    if not isinstance(value, list):
        return None
    numbers = [number for row in value for number in row] if is_table(value) else value
    if len(numbers) < grid.size or not set(grid.flat) <= set(numbers):
        return None
    fitting = (each for each in _layouts(value, len(grid)) if _holds(each, value, grid))
    return next(fitting, None)


def _holds(layout: Layout, value: Any, grid: Grid) -> bool:
    found = layout.grid(value)
    return found is not None and bool((found == grid).all())


def _layouts(value: Any, n: int) -> Iterator[Layout]:
    widths = [0] if is_table(value) else range(n, n + 2 * WIDEST_BORDER + 1)
    borders = range(WIDEST_BORDER + 1)
    for transposed, width, top, left in product([False, True], widths, borders, borders):
        yield Layout(n, top, left, width, transposed)

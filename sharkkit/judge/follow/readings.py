"""The ways to read a variable as a grid of numbers: a table, a line, or things that have a cell."""

from collections.abc import Iterator, Sequence
from itertools import product
from typing import Any, NamedTuple

import numpy as np

from shark.grid import Cell, Grid
from sharkkit.judge.follow.layouts import Layout

DEEPEST = 3  # as in grid[r][c][i]
MOST_FIELDS = 9
Record = list[int]


class Table(NamedTuple):
    """Plain numbers, in rows or flat, perhaps inside a border."""

    layout: Layout

    def grid(self, value: Any) -> Grid | None:
        rows = value if self.layout.width == 0 else [value]
        fits = isinstance(rows, list) and all(map(is_numbers, rows))
        return self.layout.grid(value) if fits else None


class AlongPath(NamedTuple):
    """A list of any length that is laid along a path, after `skip` unused places."""

    n: int
    path: tuple[Cell, ...]
    skip: int

    def grid(self, value: Any) -> Grid | None:
        if not is_numbers(value) or any(value[self.skip + len(self.path) :]):
            return None
        grid = np.zeros((self.n, self.n), int)
        for cell, number in zip(self.path, value[self.skip :]):
            grid[cell] = number
        return grid


class Tally(NamedTuple):
    """Things that are counted or added up, cell by cell. See `records` for their fields."""

    n: int
    depth: int
    row: int  # which field is the row. The next one is the column
    first: int  # the number of the first row and column
    factors: tuple[int, ...]  # the fields whose product a thing adds. With none, it adds 1

    def grid(self, value: Any) -> Grid | None:
        return self.of_records(records(value, self.depth))

    def of_records(self, things: list[Record] | None) -> Grid | None:
        if things is None or (things and len(things[0]) <= max([self.row + 1, *self.factors])):
            return None
        grid = np.zeros((self.n, self.n), int)
        if things:
            fields = np.array(things)
            rows, cols = (fields[:, self.row : self.row + 2].T - self.first) % self.n
            np.add.at(grid, (rows, cols), fields[:, self.factors].prod(axis=1))
        return grid


Reading = Table | AlongPath | Tally


def is_numbers(value: Any) -> bool:
    return isinstance(value, list) and all(type(part) is int for part in value)


def records(value: Any, depth: int) -> list[Record] | None:
    """What lies `depth` levels down, each thing after the indexes and keys that lead to it.

    At depth 3, grid[1][2] = [(m, s, d)] gives [1, 2, 0, m, s, d]. None unless all are alike.
    """
    if depth == 0:
        if type(value) is int:
            return [[value]]
        return [value] if is_numbers(value) else None
    if value is None:
        return []
    if not isinstance(value, list | dict):
        return None
    found = []
    for key, part in (value["pairs"] or []) if isinstance(value, dict) else enumerate(value):
        keys, things = records(key, 0), [] if part in (None, []) else records(part, depth - 1)
        if keys is None or things is None:
            return None
        found += [keys[0] + thing for thing in things]
    return found if len(set(map(len, found))) <= 1 else None


def grids_in(value: Any, n: int, path: Sequence[Cell]) -> Iterator[tuple[Reading, Grid]]:
    """Every way to read this value, the plainest first."""
    plain: list[Reading] = [AlongPath(n, tuple(path), skip) for skip in (0, 1) if path]
    for border in 0, 1, 2:
        widths = {0, n + border, n + 2 * border}
        plain += [Table(Layout(n, border, border, width)) for width in sorted(widths)]
    for reading in plain:
        if (grid := reading.grid(value)) is not None:
            yield reading, grid
    for depth in range(1, DEEPEST + 1):
        things = records(value, depth)
        size = len(things[0]) if things else 0
        if size > MOST_FIELDS:
            continue
        for row, first in product(range(size - 1), [0, 1]):
            others = [(field,) for field in range(size) if field not in (row, row + 1)]
            for factors in (), *others, (size - 2, size - 1):
                tally = Tally(n, depth, row, first, factors)
                if (grid := tally.of_records(things)) is not None:
                    yield tally, grid

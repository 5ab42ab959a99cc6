"""The ways to read a recorded value as a grid: a table, a line, or things that have a cell."""

from collections.abc import Iterator, Sequence
from itertools import pairwise, product
from typing import NamedTuple, TypeAlias

import numpy as np

from shark.grid import Cell, Grid

Shape: TypeAlias = tuple[int, ...]

MOST_FIELDS = 10


class Table(NamedTuple):
    """Plain numbers, perhaps inside a border. A flat list has the `width` of its rows."""

    shape: Shape
    border: int = 0
    width: int = 0
    transposed: bool = False

    def grid(self, value: object) -> Grid | None:
        if not isinstance(value, list):
            return None
        if self.width:
            value = [value[at : at + self.width] for at in range(0, len(value), self.width)]
        height, width = (self.border + size for size in self.shape)
        rows = [row[self.border : width] for row in value[self.border : height] if _is_row(row)]
        if [len(row) for row in rows] != [self.shape[1]] * self.shape[0]:
            return None
        return np.array(rows).T if self.transposed else np.array(rows)


class Line(NamedTuple):
    """A list of any length that is laid along a path, after `skip` unused places."""

    shape: Shape
    path: tuple[Cell, ...]
    skip: int

    def grid(self, value: object) -> Grid | None:
        if not (isinstance(value, list) and _is_row(value)):
            return None
        grid = np.zeros(self.shape)
        for cell, number in zip(self.path, value[self.skip :]):
            grid[cell] = number
        return grid


class Tally(NamedTuple):
    """Things that are counted or added up, cell by cell. See `records` for their fields."""

    shape: Shape
    depth: int
    place: tuple[int, ...]  # the fields of the row and the column, or the one of r * width + c
    factors: tuple[int, ...]  # the fields whose product a thing adds. With none, it adds 1
    first: int  # the number of the first row and column
    wraps: bool  # whether row 0 is row N
    margin: int = 0  # the columns of a border, which r * width + c counts in its width

    def grid(self, value: object) -> Grid | None:
        return self.of_records(records(value, self.depth))

    def of_records(self, things: Grid | None) -> Grid | None:
        grid = np.zeros(self.shape)
        if things is not None and not len(things):
            return grid
        if things is None or things.shape[1] <= max(self.place + self.factors):
            return None
        cells = things[:, self.place].astype(int)
        if self.margin:
            cells = np.hstack(divmod(cells, self.shape[1] + self.margin))
        cells = cells - self.first
        if cells.shape[1] == 1:
            cells = np.hstack(divmod(cells, self.shape[1]))
        if self.wraps:
            cells %= self.shape
        inside = ((cells >= 0) & (cells < self.shape)).all(axis=1)
        np.add.at(grid, tuple(cells[inside].T), things[inside][:, self.factors].prod(axis=1))
        return grid


class Point(NamedTuple):
    """Not a grid, but a number or a cell, which may be counted from 1."""

    shape: Shape
    first: int

    def grid(self, value: object) -> Grid | None:
        fits = _is_row(value) if self.shape else isinstance(value, int | float)
        return (
            np.array(value) - self.first if fits and np.array(value).shape == self.shape else None
        )


Reading: TypeAlias = Table | Line | Tally | Point


def grids_in(
    value: object,
    shape: Shape,
    path: Sequence[Cell] = (),
    wraps: bool = False,
    total: float | None = None,
) -> Iterator[tuple[Reading, Grid]]:
    """Every way to read a value, the plainest first. `total` skips tallies with another sum."""
    plain: list[Reading] = [Point(shape, first) for first in range(len(shape) + 1)]
    if len(shape) == 2:
        plain = [Line(shape, tuple(path), skip) for skip in (0, 1) if path]
        for border in 0, 1, 2:
            widths = sorted({0, shape[1] + border, shape[1] + 2 * border})
            plain += [Table(shape, border, width) for width in widths]
            plain += [Table(shape, border, transposed=True)] if shape[0] == shape[1] else []
    for reading in plain:
        if (grid := reading.grid(value)) is not None:
            yield reading, grid
    for depth in (1, 2, 3) if len(shape) == 2 else ():
        things = records(value, depth)
        if things is not None and len(things) and things.shape[1] <= MOST_FIELDS:
            for tally in _tallies(things, shape, depth, wraps, total):
                if (grid := tally.of_records(things)) is not None:
                    yield tally, grid


def _tallies(
    things: Grid, shape: Shape, depth: int, wraps: bool, total: float | None
) -> Iterator[Tally]:
    fields = range(things.shape[1])
    sums = [(), *((field,) for field in fields), tuple(fields[-2:])]
    sums = [each for each in sums if total is None or things[:, each].prod(axis=1).sum() == total]
    pairs = list(pairwise(fields if depth == 1 else fields[:3]))  # what holds a thing places it
    places = [*pairs, *(pair[::-1] for pair in pairs), (0,)]
    for place, factors in product(places, sums):
        if set(place).isdisjoint(factors):
            yield Tally(shape, depth, place, factors, 0, False)
            for margin in range(3 if len(place) == 1 else 1):
                yield Tally(shape, depth, place, factors, 1, wraps, margin)


def records(value: object, depth: int) -> Grid | None:
    """What lies `depth` levels down, each thing after the indexes and keys that lead to it.

    At depth 3, grid[1][2] = [(m, s, d)] gives [1, 2, 0, m, s, d]. None unless all are alike.
    """
    found: list[tuple[list[object], object]] = [([], value)]
    for _ in range(depth):
        if not all(isinstance(holder, list | dict) for _, holder in found):
            return None
        found = [(keys + _fields(key), part) for keys, each in found for key, part in _items(each)]
    things = [keys + _fields(thing) for keys, thing in found]
    return (
        np.array(things) if len(set(map(len, things))) <= 1 and all(map(_is_row, things)) else None
    )


def _items(holder: object) -> list[tuple[object, object]]:
    assert isinstance(holder, list | dict)
    items = holder.items() if isinstance(holder, dict) else enumerate(holder)
    return [(key, part) for key, part in items if part is not None and part != []]


def _fields(thing: object) -> list[object]:
    """A field that is no number, such as a list of the thing's own, counts as 0."""
    if not isinstance(thing, list | tuple):
        return [thing]
    return [field if isinstance(field, int | float) else 0 for field in thing]


def _is_row(value: object) -> bool:
    return isinstance(value, list) and {int, float, bool}.issuperset(map(type, value))

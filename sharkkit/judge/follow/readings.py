"""Which of a program's variables hold a grid: as a table, a line, or things that have a cell."""

from collections.abc import Iterator
from itertools import pairwise, product
from typing import NamedTuple, TypeAlias

import numpy as np

from shark.grid import Cell, Grid
from sharkkit.judge.follow.guide import Guide, Stage
from sharkkit.judge.record import Outline, Recording, Variable

Shape: TypeAlias = tuple[int, ...]

MOST_FIELDS = 10


class Table(NamedTuple):
    """Plain numbers, perhaps inside a border. A flat list has the `width` of its rows."""

    shape: Shape
    border: int
    width: int = 0
    transposed: bool = False

    def grid(self, value: object) -> Grid | None:
        value = value if isinstance(value, list) else []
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
    """Things that are counted or added up, cell by cell. See `_records` for their fields."""

    shape: Shape
    depth: int
    place: tuple[int, ...]  # the fields of the row and the column, or the one of r * width + c
    factors: tuple[int, ...]  # the fields whose product a thing adds. With none, it adds 1
    first: int  # the number of the first row and column
    wraps: bool  # whether row 0 is row N, if nothing is in row or column N itself
    margin: int = 0  # the columns of a border, which r * width + c counts in its width

    def grid(self, value: object) -> Grid | None:
        things = _records(value, self.depth)
        if things is None or not len(things):
            return None if things is None else np.zeros(self.shape)
        return self.added_up(things) if things.shape[1] > max(self.place + self.factors) else None

    def added_up(self, things: Grid) -> Grid:
        grid, cells = np.zeros(self.shape), things[:, self.place].astype(int)
        if self.margin:
            cells = np.hstack(divmod(cells, self.shape[1] + self.margin))
        cells = cells - self.first
        if cells.shape[1] == 1:
            cells = np.hstack(divmod(cells, self.shape[1]))
        if self.wraps and not (cells == np.subtract(self.shape, 1)).any():
            cells = np.where(cells == -1, cells + self.shape, cells)
        inside = ((cells >= 0) & (cells < self.shape)).all(axis=1)
        np.add.at(grid, tuple(cells[inside].T), things[inside][:, self.factors].prod(axis=1))
        return grid


class Point(NamedTuple):
    """Not a grid, but a number or a cell, which may be counted from 1."""

    shape: Shape
    first: int

    def grid(self, value: object) -> Grid | None:
        fits = _is_row(value if self.shape else [value]) and np.array(value).shape == self.shape
        return np.array(value) - self.first if fits else None


Reading: TypeAlias = Table | Line | Tally | Point


class Holder(NamedTuple):
    """A variable, and how to read it. A second is a column, or the count of places in use."""

    variables: tuple[Variable, ...]
    reading: Reading
    spare: int = 0  # places in use beyond that count, in an array that is counted from 1

    @property
    def name(self) -> str:
        named = self.variables if isinstance(self.reading, Point) else self.variables[:1]
        return ", ".join(variable.name for variable in named)


class Film:
    """A recorded run, whose outline is empty if it is of printed grids. A time indexes a moment."""

    def __init__(self, recording: Recording, outline: Outline, guide: Guide, size: int) -> None:
        self.moments, self.end, _, self.ended_at = recording
        self.outline, self.guide, self.path = outline, guide, guide.path(size)
        self.last = len(self.moments) - 1
        self._read: dict[object, Grid | None] = {}

    def look(self, holder: Holder, time: int) -> Grid | None:
        values = [self.moments[time].variables.get(each) for each in holder.variables]
        key = holder.reading, holder.spare, *map(id, values)
        if key not in self._read:
            value: object = values if len(values) > 1 else values[0]
            match values:
                case [list(array), int(count)]:
                    value = array[: max(count + holder.spare, 0)]
            self._read[key] = holder.reading.grid(value)
        return self._read[key]

    def changed(self, time: int) -> list[Variable]:
        """The variables that are new at this time, after the first, or have a new value."""
        before, now = self.moments[time - 1].variables, self.moments[time].variables
        return [name for name in now if before.get(name) is not now[name]]

    def readings(self, name: Variable, time: int, stage: Stage) -> Iterator[tuple[Holder, Grid]]:
        """Every way to read a variable in this stage's shape, the plainest first."""
        value, shape = self.moments[time].variables[name], stage.value.shape
        plain: list[Reading] = [Point(shape, first) for first in range(len(shape) + 1)]
        if len(shape) == 2:
            plain = [Line(shape, tuple(self.path), skip) for skip in (0, 1) if self.path]
            for border in (0, 1, 2) if isinstance(value, list) else ():
                widths = sorted({0, shape[1] + border, shape[1] + 2 * border})
                plain += [Table(shape, border, width) for width in widths]
                plain += [Table(shape, border, transposed=True)] if shape[0] == shape[1] else []
        for reading in plain:
            if (grid := reading.grid(value)) is not None:
                yield Holder((name,), reading), grid
        for depth in (1, 2, 3) if len(shape) == 2 else ():
            things = _records(value, depth)
            if things is not None and len(things) and things.shape[1] <= MOST_FIELDS:
                for tally in _tallies(things, depth, stage.value, self.guide.wraps):
                    yield Holder((name,), tally), tally.added_up(things)

    def holders(self, stage: Stage, time: int) -> Iterator[Holder]:
        """For each variable, only those of the plainest kind: a table is also a tally."""
        variables = self.moments[time].variables
        numbers = [name for name, value in variables.items() if isinstance(value, int)]
        pairs = [*pairwise(numbers), *pairwise(reversed(numbers))]
        for pair, first in product(pairs, (0, 1)) if stage.value.shape == (2,) else ():
            if stage.is_in(self.look(holder := Holder(pair, Point((2,), first)), time)):
                yield holder
        for name, value in variables.items():
            ways = [each.reading for each, g in self.readings(name, time, stage) if stage.is_in(g)]
            places = value if ways and isinstance(value, list) else []
            used = max(
                (at for at, part in enumerate(places, 1) if any(numbers_in(part))), default=0
            )
            for way in (way for way in ways if type(way) is type(ways[0])):
                if isinstance(way, Line) and used > way.skip + len(way.path):
                    continue  # it holds more than the grid does
                yield Holder((name,), way)
                # A list of things with no place to spare grows, so a count must not cut it short.
                is_array = isinstance(way, Tally) and way.depth == 1 and used < len(places)
                counts = numbers if used and (is_array or isinstance(way, Line)) else []
                for count, spare in product(counts, (0, 1)):
                    if variables[count] == used - spare:
                        yield Holder((name, count), way, spare)


def is_same(one: Grid | None, other: Grid | None) -> bool:
    return one is not None and other is not None and (one is other or np.array_equal(one, other))


def numbers_in(value: object) -> Iterator[object]:
    """All that it holds at any depth, but for zeros."""
    if isinstance(value, list | tuple | dict):
        for part in value.items() if isinstance(value, dict) else value:
            yield from numbers_in(part)
    elif value:
        yield value


def _tallies(things: Grid, depth: int, like: Grid, wraps: bool) -> Iterator[Tally]:
    """Those that have this grid's shape and, unless it is of flags, its sum."""
    fields, total = range(things.shape[1]), like.sum()
    sums = [(), *((field,) for field in fields), tuple(fields[-2:])]
    sums = [s for s in sums if like.dtype == bool or things[:, s].prod(axis=1).sum() == total]
    pairs = list(pairwise(fields if depth == 1 else fields[:3]))  # what holds a thing places it
    places = [*pairs, *(pair[::-1] for pair in pairs), (0,)]
    for place, factors in product(places, sums):
        if set(place).isdisjoint(factors):
            yield Tally(like.shape, depth, place, factors, 0, False)
            for margin in range(3 if len(place) == 1 else 1):
                yield Tally(like.shape, depth, place, factors, 1, wraps, margin)


def _records(value: object, depth: int) -> Grid | None:
    """What lies `depth` levels down, each thing after the indexes and keys that lead to it.

    At depth 3, grid[1][2] = [(m, s, d)] gives [1, 2, 0, m, s, d]. None unless all are alike.
    """
    found: list[tuple[list[object], object]] = [([], value)]
    for _ in range(depth):
        holders, found = found, []
        for keys, holder in holders:
            if not isinstance(holder, list | dict):
                return None
            items = holder.items() if isinstance(holder, dict) else enumerate(holder)
            found += [(keys + _fields(key), part) for key, part in items if part not in (None, [])]
    things = [keys + _fields(thing) for keys, thing in found]
    are_alike = len(set(map(len, things))) <= 1 and all(map(_is_row, things))
    return np.array(things) if are_alike else None


def _fields(thing: object) -> list[object]:
    """A field that is no number, such as a list of the thing's own, counts as 0."""
    if not isinstance(thing, list | tuple):
        return [thing]
    return [field if isinstance(field, int | float) else 0 for field in thing]


def _is_row(value: object) -> bool:
    return isinstance(value, list) and {int, float, bool}.issuperset(map(type, value))

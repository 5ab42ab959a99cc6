"""What counts as a good number, and the same checks for grids given as lists or arrays."""

import math
from collections.abc import Collection, Mapping, Set
from numbers import Number
from typing import Any, NamedTuple

import numpy as np

from shark.grid import Cell, Grid
from sharkkit.translation import tr, tr_later


class InputError(ValueError):
    """Bad input. The message says where and why. It is translated and filled in, as by `tr`."""

    def __init__(self, message: str = "", /, **fields: object) -> None:
        super().__init__(tr(message, **fields))

    def _render_traceback_(self) -> list[str]:
        return [f"InputError: {self}"]  # what a notebook shows instead of our own call stack


class OutOfRange(InputError, IndexError):
    """A state or a move that a run does not have."""


class Limit(NamedTuple):
    """The whole numbers that one value may take."""

    name: str  # marked with tr_later, if it has words
    low: float = -math.inf
    high: float = math.inf
    odd: bool = False

    def allows(self, number: int) -> bool:
        return self.low <= number <= self.high and (number % 2 == 1 or not self.odd)

    def check(self, value: object, where: str) -> int:
        """The value as an int, or an InputError that starts with `where`."""
        if type(value) is int and self.allows(value):
            return value
        whole = _whole(value) if isinstance(value, Number | np.bool_) else None
        if whole is not None and self.allows(whole):
            return whole

        if not isinstance(value, Number | np.bool_):
            fault = tr_later("{where}: {name} must be a number, not {value!r:.40}")
        elif whole is None:
            fault = tr_later("{where}: {name} must be a whole number, not {value}")
        else:
            value = f"{whole:,}" if abs(whole) < 10**30 else tr("a number of over 30 digits")
            if whole < 0 <= self.low:
                fault = tr_later("{where}: {name} cannot be negative, but is {value}")
            elif self.low <= whole <= self.high:
                fault = tr_later("{where}: {name} must be odd, not {value}")
            else:
                fault = tr_later("{where}: {name} must be from {low} to {high:,}, not {value}")
        raise InputError(
            fault, where=where, name=tr(self.name), low=self.low, high=self.high, value=value
        )


SEED = Limit(tr_later("the seed"), 0, 2**32 - 1)
MOST = Limit("`most`", 0, 10**9)
ROW_OR_COLUMN = Limit(tr_later("a row or a column"))
FLAG = Limit(tr_later("a flag"), 0, 1)


def _whole(value: Any) -> int | None:
    try:
        return int(value.real) if int(value.real) == value else None
    except (ValueError, OverflowError):  # NaN, infinity
        return None


def length(rows: object, where: str) -> int:
    """How many items a list, tuple or array has."""
    if isinstance(rows, str):
        fault = tr_later("{where} must be a list or an array, not str (for text, call read first)")
        raise InputError(fault, where=where)
    no_list = isinstance(rows, bytes | Mapping | Set) or getattr(rows, "ndim", 1) == 0
    if no_list or not isinstance(rows, Collection):
        kind = "None" if rows is None else type(rows).__name__  # not shown
        raise InputError("{where} must be a list or an array, not {kind}", where=where, kind=kind)
    return len(rows)


def pair(value: object, limit: Limit, where: str) -> Cell:
    """A cell or an offset as a tuple of two ints."""
    match value.tolist() if isinstance(value, np.ndarray) else value:
        case [first, second]:
            return limit.check(first, where), limit.check(second, where)
    fault = tr_later("{where}: expected a pair of whole numbers, not {value!r:.40}")
    raise InputError(fault, where=where, value=value)


def cell_on(height: int, width: int, value: object, name: str) -> Cell:
    """A reader's (row, col), or one sentence on why it is not a cell of the grid."""
    row, col = pair(value, ROW_OR_COLUMN, name)
    if not (0 <= row < height and 0 <= col < width):
        fault = tr_later("{name}: {cell} is not on the {height}×{width} grid")
        raise InputError(fault, name=name, cell=(row, col), height=height, width=width)
    return row, col


def cells_on(cells: Any, where: str, n: int, width: int = 0) -> list[Cell]:
    """Any collection of cells of a grid, which is n×n or n×width, as a list of tuples."""
    several = np.iterable(cells) and not isinstance(cells, str)
    listed = list(cells) if several else []
    if not several or any(isinstance(cell, Number) for cell in listed):
        fault = tr_later("{where} must be a list of (row, column) cells, not {cells!r:.40}")
        raise InputError(fault, where=where, cells=cells)
    return [cell_on(n, width or n, cell, where) for cell in listed]


def square(rows: object, where: str, n: int, limit: Limit) -> Grid:
    return table(rows, n, [limit] * n, where)


def table(rows: Any, height: int, columns: list[Limit], name: str) -> Grid:
    """Rows of numbers as a new int64 array, with each column held to its limit."""
    if (found := length(rows, name)) != height:
        fault = tr_later("{where} must be a grid of {n} rows, not {found}")
        raise InputError(fault, where=name, n=height, found=found)
    try:
        values = np.array(rows)
    except ValueError:  # its rows differ in length
        values = np.empty(0)
    if values.ndim != 2 or not all_fit(values, bounds(columns)):  # name the value that is wrong
        values = np.array([row_of(row, columns, f"{name}[{r}]") for r, row in enumerate(rows)])
    return values.astype(np.int64, copy=False).reshape(len(rows), len(columns))


def row_of(row: Any, columns: list[Limit], where: str) -> list[int]:
    if (found := length(row, where)) != len(columns):
        fault = tr_later("{where}: expected {count} numbers, found {found}")
        raise InputError(fault, where=where, count=len(columns), found=found)
    return [columns[c].check(value, f"{where}[{c}]") for c, value in enumerate(row)]


def bounds(columns: list[Limit]) -> Grid:
    """Three rows: each column's lowest value, its highest, and whether it must be odd."""
    return np.array([(each.low, each.high, each.odd) for each in columns]).reshape(-1, 3).T


def all_fit(values: Grid, limits: Grid) -> bool:
    """Is there a whole number for every column, within its `bounds`?"""
    low, high, odd = limits
    if values.shape[-1] != len(low) or values.dtype.kind not in "biuf" or odd.any():
        return False
    if values.dtype.kind == "f" and (values != np.floor(values)).any():
        return False
    return bool(((low <= values) & (values <= high)).all())


def seeded(seed: object, where: str) -> "np.random.RandomState":
    """The old generator, since its numbers are the same on every machine and in every NumPy."""
    return np.random.RandomState(SEED.check(seed, where))

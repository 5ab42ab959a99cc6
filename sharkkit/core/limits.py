"""What counts as a good number, and the same checks for grids given as lists or arrays."""

import math
from collections.abc import Collection, Mapping, Set
from numbers import Number
from typing import Any, NamedTuple

import numpy as np

from shark.grid import Cell, Grid
from sharkkit.core.translation import tr, tr_later


class InputError(ValueError):
    """Bad input. The message says where and why."""

    def _render_traceback_(self) -> list[str]:
        return [f"InputError: {self}"]  # what a notebook shows instead of our own call stack


class OutOfRange(InputError, IndexError):
    """A state or a move that a run does not have."""


class Limit(NamedTuple):
    """The whole numbers that one value may take."""

    name: str  # marked with tr_later, if it has words
    low: float = -math.inf
    high: float = math.inf

    def check(self, value: object, where: str) -> int:
        """The value as an int, or an InputError that starts with `where`."""
        if type(value) is int and self.low <= value <= self.high:
            return value
        whole = _whole(value) if isinstance(value, Number | np.bool_) else None
        if whole is not None and self.low <= whole <= self.high:
            return whole

        if not isinstance(value, Number | np.bool_):
            fault = tr_later("{where}: {name} must be a number, not {value!r:.40}")
        elif whole is None:
            fault = tr_later("{where}: {name} must be a whole number, not {value}")
        else:
            value = f"{whole:,}" if abs(whole) < 10**30 else tr("a number of over 30 digits")
            if whole < 0 <= self.low:
                fault = tr_later("{where}: {name} cannot be negative, but is {value}")
            else:
                fault = tr_later("{where}: {name} must be from {low} to {high:,}, not {value}")
        raise InputError(
            tr(fault, where=where, name=tr(self.name), low=self.low, high=self.high, value=value)
        )


MAX_N = 5001
AMOUNT = Limit(tr_later("an amount"), 0, 10**9)
SEED = Limit(tr_later("the seed"), 0, 2**32 - 1)
MOST = Limit("`most`", 0, AMOUNT.high)
ROW_OR_COLUMN = Limit(tr_later("a row or a column"))
FLAG = Limit(tr_later("a flag"), 0, 1)


def _whole(value: Any) -> int | None:
    try:
        return int(value.real) if int(value.real) == value else None
    except (ValueError, OverflowError):  # NaN, infinity
        return None


def odd(n: int, where: str) -> int:
    """The N of a spell that starts at the centre."""
    if n % 2 == 0:
        fault = tr_later("{where}: N must be odd, so that there is a centre, not {n}")
        raise InputError(tr(fault, where=where, n=n))
    return n


def require_work(formula: str, work: int, most: int, where: str) -> None:
    """Refuse sizes that each fit their limit, but together would take too long."""
    if work > most:
        fault = tr_later("{where}: {formula} must be at most {most:,}, not {work:,}")
        raise InputError(tr(fault, where=where, formula=formula, most=most, work=work))


def length(rows: object, where: str) -> int:
    """How many items a list, tuple or array has."""
    if isinstance(rows, str):
        fault = tr_later("{where} must be a list or an array, not str (for text, call read first)")
        raise InputError(tr(fault, where=where))
    no_list = isinstance(rows, bytes | Mapping | Set) or getattr(rows, "ndim", 1) == 0
    if no_list or not isinstance(rows, Collection):
        kind = "None" if rows is None else type(rows).__name__  # not shown
        raise InputError(
            tr("{where} must be a list or an array, not {kind}", where=where, kind=kind)
        )
    return len(rows)


def pair(value: object, limit: Limit, where: str) -> Cell:
    """A cell or an offset as a tuple of two ints."""
    match value.tolist() if isinstance(value, np.ndarray) else value:
        case [first, second]:
            return limit.check(first, where), limit.check(second, where)
    raise InputError(
        tr("{where}: expected a pair of whole numbers, not {value!r:.40}", where=where, value=value)
    )


def cell_on(height: int, width: int, value: object, name: str) -> Cell:
    """A reader's (row, col), or one sentence on why it is not a cell of the grid."""
    row, col = pair(value, ROW_OR_COLUMN, name)
    if not (0 <= row < height and 0 <= col < width):
        fault = tr_later("{name} {cell} is not on the {height}×{width} grid")
        raise InputError(tr(fault, name=name, cell=(row, col), height=height, width=width))
    return row, col


def table(rows: Any, columns: list[Limit], name: str) -> Grid:
    """Rows of numbers as a new int64 array, with each column held to its limit."""
    width = len(columns)
    low, high = bounds(columns)
    if isinstance(rows, np.ndarray) and rows.ndim == 2 and all_fit(rows, low, high):
        return np.array(rows, np.int64)
    array = np.empty((len(rows), width), np.int64)
    for r, row in enumerate(rows):
        where = f"{name}[{r}]"
        if (found := length(row, where)) != width:
            fault = tr_later("{where}: expected {count} numbers, found {found}")
            raise InputError(tr(fault, where=where, count=width, found=found))
        try:
            values = np.array(list(row))
        except ValueError:  # it holds lists of different lengths
            values = np.empty(0)
        if values.ndim == 1 and all_fit(values, low, high):
            array[r] = values
        else:  # one value at a time, to name the one that is wrong
            array[r] = [columns[c].check(value, f"{where}[{c}]") for c, value in enumerate(row)]
    return array


def bounds(columns: list[Limit]) -> tuple[Grid, Grid]:
    """The lowest and the highest value of each column."""
    return np.array([each.low for each in columns]), np.array([each.high for each in columns])


def all_fit(values: Grid, low: Grid, high: Grid) -> bool:
    """Is there a whole number for every column, within its bounds?"""
    if values.shape[-1] != len(low) or values.dtype.kind not in "biuf":
        return False
    if values.dtype.kind == "f" and (values != np.floor(values)).any():
        return False
    return bool(((low <= values) & (values <= high)).all())

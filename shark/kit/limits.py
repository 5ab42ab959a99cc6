"""What counts as a good number, and the same checks for grids given as lists or arrays."""

import struct
from collections.abc import Sized
from numbers import Number
from typing import Any, NamedTuple

import numpy as np

from shark.grid import Grid


class InputError(ValueError):
    """Bad input. The message says where and why."""

    def _render_traceback_(self) -> list[str]:
        return [f"InputError: {self}"]  # what a notebook shows instead of our own call stack


class Limit(NamedTuple):
    """The whole numbers that one value of the input may take."""

    name: str
    low: int
    high: int

    def check(self, value: Any, where: str) -> int:
        """The value as an int, or an InputError that starts with `where`."""
        if not isinstance(value, Number | np.bool_):
            raise InputError(f"{where}: {self.name} must be a number, not {value!r:.40}")
        whole = _whole(value)
        if whole is None:
            raise InputError(f"{where}: {self.name} must be a whole number, not {value}")
        if not self.low <= whole <= self.high:
            shown = f"{whole:,}" if abs(whole) < 10**30 else "a number of over 30 digits"
            if whole < 0:
                raise InputError(f"{where}: {self.name} cannot be negative, but is {shown}")
            span = f"{self.low} to {self.high:,}"
            raise InputError(f"{where}: {self.name} must be from {span}, not {shown}")
        return whole


MAX_N = 5001
AMOUNT = Limit("an amount", 0, 10**9)


def _whole(value: Any) -> int | None:
    try:
        return int(value.real) if int(value.real) == value else None
    except (ValueError, OverflowError):  # NaN, infinity
        return None


def length(rows: Any, where: str) -> int:
    """How many items a list, tuple or array has."""
    listlike = isinstance(rows, Sized) and not isinstance(rows, str | bytes | dict | set)
    if not listlike or getattr(rows, "ndim", 1) == 0:
        hint = " (for text, call read first)" if isinstance(rows, str) else ""
        raise InputError(f"{where} must be a list or an array, not {type(rows).__name__}{hint}")
    return len(rows)


def table(rows: Any, columns: list[Limit], name: str) -> Grid:
    """Rows of numbers as an int64 array, with each column held to its limit."""
    width = len(columns)
    for index, row in enumerate(rows):
        if (found := length(row, f"{name}[{index}]")) != width:
            raise InputError(f"{name}[{index}]: expected {width} numbers, found {found}")
    try:
        if isinstance(rows, np.ndarray):
            array = np.asarray(rows).astype(np.int64, casting="same_kind", copy=False)
        else:  # struct is three times as fast as np.array, and refuses all but integers
            pack = struct.Struct(f"{width}q").pack
            array = np.frombuffer(b"".join([pack(*row) for row in rows]), np.int64)
            array = array.reshape(len(rows), width)
        low, high = zip(*[(limit.low, limit.high) for limit in columns])
        if array.ndim == 2 and ((array.min(0) >= low) & (array.max(0) <= high)).all():
            return array
    except (TypeError, ValueError, struct.error):  # not integers, or no rows
        pass
    return _table_slowly(rows, columns, name)


def _table_slowly(rows: Any, columns: list[Limit], name: str) -> Grid:
    """Take whole numbers of any type, and name the first value that is not one."""
    array = np.empty((len(rows), len(columns)), np.int64)
    low, high = np.array([(limit.low, limit.high) for limit in columns]).T
    for r, row in enumerate(rows):
        with np.errstate(invalid="ignore"):
            if all(issubclass(kind, int | float | np.floating) for kind in set(map(type, row))):
                values = np.array(row)
                if np.all((values >= low) & (values <= high) & (values % 1 == 0)):
                    array[r] = values
                    continue
        array[r] = [columns[c].check(value, f"{name}[{r}][{c}]") for c, value in enumerate(row)]
    return array

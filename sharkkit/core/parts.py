"""What an input is made of: whole numbers with their limits, by themselves or in rows."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from math import inf
from typing import TypeAlias

import numpy as np

from shark.grid import Grid
from sharkkit.core.limits import InputError, Limit, row_of, table
from sharkkit.core.reading import Lines
from sharkkit.translation import tr, tr_later

# A number, the name of an earlier one, or a function of earlier ones: 9, "N", lambda N: N // 2.
Bound: TypeAlias = int | str | Callable[..., int]
Known: TypeAlias = Mapping[str, int]  # the numbers so far, by name


def names_in(bound: Bound) -> Sequence[str]:
    if isinstance(bound, int | str):
        return [bound] if isinstance(bound, str) else []
    if not hasattr(bound, "__code__"):
        raise InputError(
            "a limit or a size is a whole number, a name or a function, not {bound:.40}",
            bound=repr(bound),
        )
    return bound.__code__.co_varnames[: bound.__code__.co_argcount]


def value_of(bound: Bound, known: Known) -> int:
    if isinstance(bound, int | str):
        return known[bound] if isinstance(bound, str) else bound
    return bound(*(known[name] for name in names_in(bound)))


@dataclass(frozen=True)
class Int:
    """A whole number from `low` to `high`. `wide` is a looser pair, for `solve` and `run`."""

    name: str
    low: Bound
    high: Bound
    odd: bool = False
    wide: tuple[Bound, Bound] | None = None

    @property
    def bounds(self) -> list[Bound]:
        return [self.low, self.high, *(self.wide or ())]

    def limit(self, known: Known, wide: bool = False) -> Limit:
        """A bound that depends on a number that is not yet known is left out."""
        low, high = self.wide if wide and self.wide else (self.low, self.high)
        return Limit(self.name, _if_known(low, known, -inf), _if_known(high, known, inf), self.odd)


def _if_known(bound: Bound, known: Known, otherwise: float) -> float:
    if isinstance(bound, int):
        return bound
    return value_of(bound, known) if all(name in known for name in names_in(bound)) else otherwise


class Part:
    """Lines of numbers under one name. With a `width`, its one column is repeated."""

    each = tr_later("row")  # what an error calls one of its lines

    def __init__(
        self, name: str, height: Bound | None, width: Bound | None, columns: Sequence[Int]
    ) -> None:
        if not columns or not all(isinstance(column, Int) for column in columns):
            fault = tr_later('{name} needs the limits of its numbers, such as Int("x", 0, 9)')
            raise InputError(fault, name=name)
        self.name, self.height, self.width, self.columns = name, height, width, columns
        self.sizes = [size for size in (height, width) if size is not None]
        self.size_names = [name for size in self.sizes for name in names_in(size)]
        self.bounds = [*self.sizes, *(bound for column in columns for bound in column.bounds)]

    def shape(self, known: Known, wide: bool = False) -> tuple[int, list[Limit]]:
        """Its number of lines, and the limits of one line."""
        height, width = (value_of(1 if s is None else s, known) for s in (self.height, self.width))
        return height, [column.limit(known, wide) for column in self.columns] * width

    def read(self, text: Lines, known: Known, wide: bool) -> object:
        height, limits = self.shape(known, wide)
        if self.height is None:
            return self.from_rows([text.row(limits, tr(self.each))])
        try:
            return self.from_rows(text.table(height, limits, tr(self.each)))
        except InputError as error:
            if not callable(self.height):
                raise
            # People write the side where an exponent belongs.
            numbers = ", ".join(f"{name}={number}" for name, number in known.items())
            fault = tr_later("{error}. With {numbers}, that has {height} rows")
            raise InputError(fault, error=error, numbers=numbers, height=height) from None

    def checked(self, value: object, known: Known, wide: bool) -> object:
        height, limits = self.shape(known, wide)
        if self.height is None:
            return self.from_rows([row_of(value, limits, self.name)])
        if self._is_a_column:
            return row_of(value, limits * height, self.name)
        return self.from_rows(table(value, height, limits, self.name))

    def rows_of(self, value: object) -> list[list[int]]:
        """A value that has been checked, as lines of numbers."""
        lines = np.asarray(value, np.int64)
        if self.height is None:
            return [lines.tolist()]
        return (lines[:, None] if self._is_a_column else lines).tolist()

    def from_rows(self, rows: Grid | list[list[int]]) -> object:
        lines = rows.tolist() if isinstance(rows, np.ndarray) else rows
        if self.height is None:
            return tuple(lines[0]) if self.width is None else lines[0]
        if self.width is None:
            return [line[0] if self._is_a_column else tuple(line) for line in lines]
        return lines

    @property
    def _is_a_column(self) -> bool:
        return self.width is None and len(self.columns) == 1


class Table(Part):
    """A grid, as a list of lists or, with `array`, as an array."""

    def __init__(
        self, name: str, height: Bound, width: Bound, cell: Int, *, array: bool = False
    ) -> None:
        super().__init__(name, height, width, [cell])
        self.array = array

    def from_rows(self, rows: Grid | list[list[int]]) -> object:
        return np.asarray(rows) if self.array else super().from_rows(rows)


class Rows(Part):
    """`count` lines of the same numbers: a list of tuples or, for one number a line, of ints."""

    def __init__(self, name: str, count: Bound, *columns: Int, each: str = Part.each) -> None:
        super().__init__(name, count, None, columns)
        self.each = each


class Row(Part):
    """One line: a tuple of these numbers or, with `count`, a list of that many."""

    def __init__(
        self, name: str, *columns: Int, count: Bound | None = None, each: str = ""
    ) -> None:
        super().__init__(name, None, count, columns)
        self.each = each or name

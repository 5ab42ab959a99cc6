"""Figures that belong to no spell."""

from collections.abc import Iterable, Mapping, Sequence
from numbers import Real
from typing import Any

from matplotlib.axes import Axes

from shark.display.board import WINDOW, Board
from shark.display.picture import Picture, drawn
from shark.display.plots import Chart
from shark.grid import Cell
from shark.kit.limits import ROW_OR_COLUMN, InputError, Limit, pair
from shark.kit.translation import tr, tr_later


def coordinates(n: int, cell: Cell) -> Picture:
    """One cell, named as the problem statement names it and as a program does."""
    n = Limit("N", 1, WINDOW).check(n, tr("to draw every number"))
    marked = [cell_on(n, n, cell, tr("the cell"))]
    boards = []
    for first, title in (1, tr("The statement counts from 1")), (0, tr("Our code counts from 0")):
        names = {(r, c): f"{r + first},{c + first}" for r in range(n) for c in range(n)}
        boards.append(Board(title, range(n), range(n), names, first=first, n=n))
        boards[-1].marks["look here"] = marked  # not shown
    return Picture(*boards, title=tr("Row first, then column"))


def chart(
    title: str,
    xs: Iterable[float],
    lines: Mapping[str, Iterable[float]],
    xlabel: str,
    ylabel: str,
    log: bool = False,
    *,
    ax: Axes | None = None,
) -> Picture | Axes:
    """Named lines over the same x values."""
    if not isinstance(lines, Mapping) or not lines:
        raise InputError(tr('give the lines by name, as in {"mine": [1, 4, 9]}'))
    across = _numbers(xs, "xs")
    listed = {name: _numbers(ys, tr("the line {name!r}", name=name)) for name, ys in lines.items()}
    for name, ys in listed.items():
        if len(ys) != len(across):
            fault = tr_later("the line {name!r} has {found} numbers, but xs has {count}")
            raise InputError(tr(fault, name=name, found=len(ys), count=len(across)))
    return drawn(Chart("", across, listed, xlabel, ylabel, log), title=title, ax=ax)


def _numbers(values: Iterable[float], name: str) -> list[float]:
    numbers = list(values) if isinstance(values, Iterable) else []
    if not numbers or not all(isinstance(number, Real) for number in numbers):
        raise InputError(tr("{name} must be a list of numbers", name=name))
    return numbers


def table_board(title: str, rows: Sequence[Sequence[Any]], **more: Any) -> Board:
    """Rows of anything, as a plain board."""
    values = {(r, c): value for r, row in enumerate(rows) for c, value in enumerate(row)}
    width = max(map(len, rows), default=0)
    return Board(title, range(max(len(rows), 1)), range(max(width, 1)), values, **more)


def cell_on(height: int, width: int, value: object, name: str) -> Cell:
    """A reader's (row, col), or one sentence on why it is not a cell of the grid."""
    row, col = pair(value, ROW_OR_COLUMN, name)
    if not (0 <= row < height and 0 <= col < width):
        fault = tr_later("{name} {cell} is not on the {height}×{width} grid")
        raise InputError(tr(fault, name=name, cell=(row, col), height=height, width=width))
    return row, col

"""Figures that belong to no spell."""

from collections.abc import Iterable, Mapping, Sequence
from numbers import Real
from typing import Any

from matplotlib.axes import Axes

from shark.display.board import WINDOW, Board
from shark.display.picture import Picture, drawn
from shark.display.plots import Chart
from shark.grid import Cell
from shark.kit.limits import InputError, Limit, pair


def coordinates(n: int, cell: Cell) -> Picture:
    """One cell, named as the problem statement names it and as a program does."""
    n = Limit("N", 1, WINDOW).check(n, "to draw every number")
    marked = [cell_on(n, n, cell, "the cell")]
    boards = []
    for first, title in (1, "The statement counts from 1"), (0, "Our code counts from 0"):
        names = {(r, c): f"{r + first},{c + first}" for r in range(n) for c in range(n)}
        boards.append(Board(title, range(n), range(n), names, first=first, n=n))
        boards[-1].marks["look here"] = marked
    return Picture(*boards, title="Row first, then column")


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
        raise InputError('give the lines by name, as in {"mine": [1, 4, 9]}')
    across = _numbers(xs, "xs")
    listed = {name: _numbers(ys, f"the line {name!r}") for name, ys in lines.items()}
    for name, ys in listed.items():
        if len(ys) != len(across):
            raise InputError(f"the line {name!r} has {len(ys)} numbers, but xs has {len(across)}")
    return drawn(Chart("", across, listed, xlabel, ylabel, log), title=title, ax=ax)


def _numbers(values: Iterable[float], name: str) -> list[float]:
    numbers = list(values) if isinstance(values, Iterable) else []
    if not numbers or not all(isinstance(number, Real) for number in numbers):
        raise InputError(f"{name} must be a list of numbers")
    return numbers


def table_board(title: str, rows: Sequence[Sequence[Any]], **more: Any) -> Board:
    """Rows of anything, as a plain board."""
    values = {(r, c): value for r, row in enumerate(rows) for c, value in enumerate(row)}
    width = max(map(len, rows), default=0)
    return Board(title, range(max(len(rows), 1)), range(max(width, 1)), values, **more)


def cell_on(height: int, width: int, value: object, name: str) -> Cell:
    """A reader's (row, col), or one sentence on why it is not a cell of the grid."""
    row, col = pair(value, Limit("a row or a column"), name)
    if not (0 <= row < height and 0 <= col < width):
        raise InputError(f"{name} {(row, col)} is not on the {height}×{width} grid")
    return row, col

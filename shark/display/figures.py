"""Figures that belong to no spell."""

from collections.abc import Iterable, Mapping
from numbers import Real

from matplotlib.axes import Axes

from shark.grid import Cell
from sharkkit.core import InputError, cell_on, tr, tr_later
from sharkkit.draw.board import Board, drawn_size
from sharkkit.draw.picture import Picture, drawn
from sharkkit.draw.plots import Chart


def coordinates(n: int, cell: Cell) -> Picture:
    """One cell, named as the problem statement names it and as a program does."""
    n = drawn_size(n, least=1)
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
        raise InputError('give the lines by name, as in {"mine": [1, 4, 9]}')
    across = _numbers(xs, "xs")
    listed = {name: _numbers(ys, tr("the line {name!r}", name=name)) for name, ys in lines.items()}
    for name, ys in listed.items():
        if len(ys) != len(across):
            fault = tr_later("the line {name!r} has {found} numbers, but xs has {count}")
            raise InputError(fault, name=name, found=len(ys), count=len(across))
    return drawn(Chart("", across, listed, xlabel, ylabel, log), title=title, ax=ax)


def _numbers(values: Iterable[float], name: str) -> list[float]:
    numbers = list(values) if isinstance(values, Iterable) else []
    if not numbers or not all(isinstance(number, Real) for number in numbers):
        raise InputError("{name} must be a list of numbers", name=name)
    return numbers

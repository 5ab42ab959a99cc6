"""Figures that belong to no spell."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from shark.display.board import Board, Chart
from shark.display.picture import Picture
from shark.display.style import CLOUD, FOLLOW, INK, LOST
from shark.grid import Cell


def coordinates(n: int, cell: Cell) -> Picture:
    """One cell, named as the problem statement names it and as a program does."""
    boards = [
        Board(
            title,
            range(n),
            range(n),
            {(r, c): f"{r + first},{c + first}" for r in range(n) for c in range(n)},
            marks={"look here": [cell]},
            first=first,
            n=n,
        )
        for first, title in [(1, "The statement counts from 1"), (0, "Our code counts from 0")]
    ]
    return Picture(*boards, title="Row first, then column")


def chart(
    title: str,
    xs: Iterable[float],
    lines: Mapping[str, Iterable[float]],
    xlabel: str,
    ylabel: str,
    log: bool = False,
) -> Picture:
    """Up to four named lines over the same x values."""
    across, colours = list(xs), [INK, FOLLOW, CLOUD, LOST]
    styled = {name: (across, list(ys), c) for (name, ys), c in zip(lines.items(), colours)}
    return Picture(Chart("", xlabel, ylabel, styled, log), title=title)


def table_board(title: str, rows: Sequence[Sequence[Any]], **more: Any) -> Board:
    """Rows of anything, as a plain board."""
    values = {(r, c): value for r, row in enumerate(rows) for c, value in enumerate(row)}
    width = max(map(len, rows), default=0)
    return Board(title, range(len(rows)), range(max(width, 1)), values, **more)

"""Where a program first goes wrong: in words, as two grids, and as JSON."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Generic, NamedTuple, TypeVar

from shark.grid import Cell, Grid
from sharkkit.core import side_by_side, tr, tr_later, widest

Trial = TypeVar("Trial")

MOST_CELLS_TOLD = 3


class Frame(NamedTuple):
    """A right grid, beside the one that the program had at that moment."""

    title: str
    right: Grid
    yours: Grid
    wrong: Sequence[Cell]
    state: int  # its number in the right run


@dataclass(frozen=True, kw_only=True)
class FirstWrong(Generic[Trial]):
    trial: Trial  # the input that was followed
    words: str
    state: int = 0
    turn: int = 0
    lines: Sequence[int]
    suspects: Sequence[tuple[int, int]]
    frames: Sequence[Frame] = ()
    opening: int | None = None  # the index of the frame that shows the fault, if any does
    legend: str = ""  # what the frames' numbers are, and which are not compared
    shades: str = "sand"  # a key of SHADES in pictures.py

    def as_dict(self) -> dict[str, object]:
        cells = []
        if self.opening is not None:
            _, right, yours, wrong, _ = self.frames[self.opening]
            cells = [[*cell, number(right[cell]), number(yours[cell])] for cell in wrong]
        return {
            "state": self.state,
            "turn": self.turn,
            "cells": cells,
            "lines": list(self.lines),
            "suspects": [list(lines) for lines in self.suspects],
        }

    def grids(self, width: int = 80) -> str:
        """Side by side if they fit in this width, or else one above the other."""
        if self.opening is None or not self.frames[self.opening].wrong:
            return ""
        title, right, yours, wrong, _ = self.frames[self.opening]
        size = max(len(str(number(value))) for value in [*right.flat, *yours.flat])
        both = [[name, *_rows(grid, wrong, size)] for name, grid in zip(names(), (right, yours))]
        if widest(both[0]) > width:
            return tr("The window is too narrow for the two grids.")
        heading = tr("{title}, with the wrong cells in brackets:", title=title)
        return heading + side_by_side(both, width)


def wrong_cells(frame: Frame, before: Grid, reasons: Mapping[Cell, str]) -> Iterator[str]:
    """The first few, and how many there are. `reasons` say why cells should change from before."""
    for cell in frame.wrong[:MOST_CELLS_TOLD]:
        old, due, got = (number(grid[cell]) for grid in (before, frame.right, frame.yours))
        told = tr_later("Cell {cell} should go from {old} to {due} ({reason}). Yours holds {got}.")
        if cell not in reasons:
            told = tr_later("Cell {cell} should then hold {due}. Yours holds {got}.")
        yield tr(told, cell=cell, old=old, due=due, reason=reasons.get(cell), got=got)
    if len(frame.wrong) > MOST_CELLS_TOLD:
        yield tr("In all, {count} cells are wrong.", count=len(frame.wrong))
    yield tr("Cells are (row, column), counted from 0.")


def names() -> tuple[str, str]:
    """The headings of the two grids."""
    return tr("right"), tr("yours")


def number(value: float) -> float:
    """Whole, if it can be."""
    return int(value) if float(value).is_integer() else float(f"{value:.6g}")


def _rows(grid: Grid, marked: Sequence[Cell], size: int) -> Iterator[str]:
    for row, values in enumerate(grid):
        texts = [str(number(value)).rjust(size) for value in values]
        yield "".join(f"[{t}]" if (row, c) in marked else f" {t} " for c, t in enumerate(texts))

"""A reader's own grids, of any simulation, as states that can be drawn like a spell's."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from math import isfinite
from numbers import Real
from typing import Any

import numpy as np

from shark.grid import Cell, Grid
from sharkkit.core.limits import InputError
from sharkkit.core.translation import tr, tr_later
from sharkkit.draw.board import Board, window
from sharkkit.draw.plots import HeatMap
from sharkkit.draw.style import DEEP_SAND, PAPER, SAND, WALL_FILL, tint


@dataclass(frozen=True, eq=False)
class State:
    title: str
    grid: Grid
    changed: Grid  # True where it differs from the grid before it
    shades: Sequence[str] = tuple(SAND)

    @property
    def cell(self) -> Cell:
        """Where to look on a big grid: the first cell that changed, or else the top left."""
        row, col = divmod(int(self.changed.argmax()), self.changed.shape[1])
        return row, col

    @property
    def caption(self) -> str:
        if count := self.changed.sum():
            return tr("{title}. Cells that changed: {count}.", title=self.title, count=count)
        return f"{self.title}." if self.title else tr("The grid.")


def is_rows(value: Any) -> bool:
    if isinstance(value, np.ndarray):
        return value.ndim > 0 and len(value) > 0
    return isinstance(value, Sequence) and not isinstance(value, str | bytes) and len(value) > 0


def as_grid(rows: Any, name: str) -> Grid:
    """A copy of rows of numbers or text. A row may also be a string, with a letter to a cell."""
    if not is_rows(rows) or not all(is_rows(row) or isinstance(row, str) and row for row in rows):
        raise InputError(tr("{name} must be rows of cells, such as [[1, 2], [3, 4]]", name=name))
    for index, row in enumerate(rows):
        if len(row) != len(rows[0]):
            fault = tr_later(
                "the rows of {name} differ in length: "
                "row 0 has {width} cells, but row {row} has {found}"
            )
            raise InputError(tr(fault, name=name, width=len(rows[0]), row=index, found=len(row)))
    if isinstance(rows, np.ndarray) and rows.ndim == 2:
        return np.array(rows)
    return np.array([np.fromiter(row, object, len(row)) for row in rows])


def states_of(grids: Iterable[Any]) -> list[State]:
    states: list[State] = []
    for number, rows in enumerate(grids):
        grid = as_grid(rows, tr("grid {number}", number=number))
        comparable = states and states[-1].grid.shape == grid.shape
        changed = _unequal(grid, states[-1].grid) if comparable else np.zeros(grid.shape, bool)
        states.append(State(tr("Grid {number}", number=number), grid, changed))
    return states


def amounts(state: State) -> Grid:
    """The grid's numbers, with 0 for whatever is not one."""
    if state.grid.dtype.kind in "biu":
        return state.grid
    return np.vectorize(_amount, otypes=[float])(state.grid)


def differences(state: State, other: State) -> Grid:
    """The cells in which two states differ, a (row, col) to a row."""
    if state.grid.shape != other.grid.shape:
        raise InputError(tr("two grids can be compared only if they have the same size"))
    return np.argwhere(_unequal(state.grid, other.grid))


def board(state: State, centre: Cell, most: float, differing: list[Cell] | None) -> Board:
    height, width = state.grid.shape
    rows, cols = window(centre[0], range(height)), window(centre[1], range(width))
    held = {(row, col): state.grid[row, col] for row in rows for col in cols}
    values = {cell: _text(value) for cell, value in held.items()}
    fills = {cell: tint(_amount(value), most, state.shades) for cell, value in held.items()}
    fills |= {cell: WALL_FILL for cell, text in values.items() if text == "#"}
    drawing = Board(state.title, rows, cols, values, fills, n=height, width=width)
    if differing is None:
        drawing.marks["changed"] = [cell for cell in held if state.changed[cell]]
    else:
        drawing.marks["differs"] = differing
    return drawing


def overview(state: State) -> HeatMap:
    return HeatMap(state.title, amounts(state), [PAPER, DEEP_SAND])


def _unequal(grid: Grid, other: Grid) -> Grid:
    both_nan = (grid != grid) & (other != other)
    return (grid != other) & ~both_nan


def _amount(value: Any) -> float:
    if isinstance(value, str) and len(value) == 1 and value.isdecimal():  # from a row of letters
        return int(value)
    is_number = isinstance(value, Real | np.bool_)
    return float(value) if is_number and isfinite(value) else 0


def _text(value: Any) -> str:
    if isinstance(value, bool | np.bool_):
        return str(int(value))
    if isinstance(value, float | np.floating):
        return f"{value:.6g}"
    return "" if value is None else str(value)

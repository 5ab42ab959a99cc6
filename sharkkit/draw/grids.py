"""A reader's own grids, of any simulation, as states that can be drawn like a spell's."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from math import isfinite
from numbers import Real
from typing import Any

import numpy as np

from shark.grid import Cell, Grid
from sharkkit.core import states
from sharkkit.core.limits import InputError
from sharkkit.core.translation import tr, tr_later
from sharkkit.draw.board import Board, Drawable, window
from sharkkit.draw.colours import SAND, WALL_FILL, tint


@dataclass(frozen=True, eq=False)
class State(Drawable):
    title: str
    grid: Grid
    changed: Grid  # True where it differs from the grid before it
    shades: Sequence[str] = tuple(SAND)
    named: Mapping[str, Cell] = field(default_factory=dict)  # cells that a world keeps by name

    @property
    def cell(self) -> Cell:
        """The first cell that changed, or else the top left."""
        row, col = divmod(int(self.changed.argmax()), self.changed.shape[1])
        return row, col

    @property
    def caption(self) -> str:
        if count := self.changed.sum():
            return tr("{title}. Cells that changed: {count}.", title=self.title, count=count)
        return f"{self.title}." if self.title else tr("The grid.")

    @property
    def amounts(self) -> Grid:
        """The grid's numbers, with 0 for whatever is not one."""
        if self.grid.dtype.kind in "biu":
            return self.grid
        return np.vectorize(_amount, otypes=[float])(self.grid)

    def differences(self, other: "State") -> Grid:
        if self.grid.shape != other.grid.shape:
            raise InputError(tr("two grids can be compared only if they have the same size"))
        unequal = _unequal(self.grid, other.grid)
        for _, cell in self.named.items() ^ other.named.items():
            unequal[cell] = True
        return np.argwhere(unequal)

    def board(self, centre: Cell, most: float, differing: list[Cell] | None) -> Board:
        height, width = self.grid.shape
        rows, cols = window(centre[0], range(height)), window(centre[1], range(width))
        held = {(row, col): self.grid[row, col] for row in rows for col in cols}
        values = {cell: _text(value) for cell, value in held.items()}
        fills = {cell: tint(_amount(value), most, self.shades) for cell, value in held.items()}
        fills |= {cell: WALL_FILL for cell, text in values.items() if text == "#"}
        drawing = Board(self.title, rows, cols, values, fills, n=height, width=width)
        if self.named:
            drawing.notes = {cell: name for name, cell in self.named.items()}
            drawing.marks["look here"] = list(self.named.values())
        if differing is None:
            drawing.marks["changed"] = [cell for cell in held if self.changed[cell]]
        else:
            drawing.marks["differs"] = differing
        return drawing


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
    made: list[State] = []
    for number, rows in enumerate(grids):
        grid = as_grid(rows, tr("grid {number}", number=number))
        comparable = made and made[-1].grid.shape == grid.shape
        changed = _unequal(grid, made[-1].grid) if comparable else np.zeros(grid.shape, bool)
        made.append(State(tr("Grid {number}", number=number), grid, changed))
    return made


def of_world(state: states.State[Any]) -> State:
    """A declared problem's state: what its `draw` gives, or its first grid and its cells."""
    *_, now = states_of(_drawn(state.draw, world) for world in (state.before, state.world))
    named = {}
    for name, part in {} if state.draw else states.parts_of(state.world).items():
        match part:
            case (int(row), int(col)) if 0 <= row < len(now.grid) and 0 <= col < len(now.grid[0]):
                named[name] = row, col
    return replace(now, title=state.title, named=named)


def _drawn(draw: Callable[[Any], object] | None, world: object) -> Grid:
    if draw:
        return as_grid(draw(world), tr("what draw returns"))
    for part in filter(states.is_grid, states.parts_of(world).values()):
        return as_grid(part, tr("the grid"))
    raise InputError(tr("this world has no grid; give the problem a `draw` that makes one"))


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

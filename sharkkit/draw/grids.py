"""A reader's own grids, of any simulation, as states that can be drawn like a spell's."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from math import ceil, isfinite, sqrt
from numbers import Real
from typing import Any

import numpy as np

from shark.grid import Cell, Grid
from sharkkit.core import InputError, blaming, states, tr
from sharkkit.draw.board import Board, window
from sharkkit.draw.colours import DEEP_SAND, PAPER, SAND, WALL_FILL, of_id, tint
from sharkkit.draw.layers import NOTHING, Layers, as_layers, ids_in, words_in
from sharkkit.draw.layers import as_grid as as_grid

MOST_WORDS = 9  # in one cell


@dataclass(frozen=True, eq=False)
class State:
    """One grid, with what a spell's Drawable has."""

    title: str
    grid: Grid
    changed: Grid  # True where it differs from the grid before it
    shades: Sequence[str] = tuple(SAND)
    layers: Layers = Layers([[0]])
    deep, trail = DEEP_SAND, ()

    @property
    def cell(self) -> Cell:
        """The end of a path, the first cell that changed, the first thing, or else the top left."""
        ends = [end for path in self.layers.paths for end in path[-1:]]
        changed = [(row, col) for row, col in np.argwhere(self.changed)[:1].tolist()]
        return [*ends, *changed, *self.layers.things, (0, 0)][0]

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

    def differences(self, other: Any) -> Grid:
        if self.grid.shape != other.grid.shape:
            raise InputError("two grids can be compared only if they have the same size")
        unequal = _unequal(self.grid, other.grid)
        for cell, _ in self.layers.contents() ^ other.layers.contents():
            unequal[cell] = True
        return np.argwhere(unequal)

    def board(self, centre: Cell, most: float, differing: list[Cell] | None) -> Board:
        height, width = self.grid.shape
        rows, cols = window(centre[0], range(height)), window(centre[1], range(width))
        held = {(row, col): self.grid[row, col] for row in rows for col in cols}
        values = {cell: _packed(words_in(value)) for cell, value in held.items()}
        fills = {cell: self._fill(value, most) for cell, value in held.items()}
        drawing = Board(self.title, rows, cols, values, fills, n=height, width=width)
        over = self.layers
        if things := {cell: here for cell, here in over.things.items() if cell in held}:
            below = {cell: " ".join(words_in(held[cell])) for cell in things}
            drawing.notes = {cell: text for cell, text in below.items() if text not in NOTHING}
            drawing.values = values | {cell: _packed(here) for cell, here in things.items()}
        drawing.things, drawing.regions, drawing.pointers = over.things, over.outlines, over.arrows
        drawing.arrows = [step for step in over.steps() if any(map(drawing.shows, step))]
        drawing.mark_changes([cell for cell in held if self.changed[cell]], differing)
        return drawing

    def _fill(self, held: object, most: float) -> str:
        if words_in(held) == ["#"]:
            return WALL_FILL
        if self.layers.ids:
            return next(map(of_id, ids_in(held)), PAPER)
        return tint(_amount(held), most, self.shades)


def states_of(titled: Iterable[tuple[str, object]]) -> list[State]:
    made: list[State] = []
    for title, rows in titled:
        layers = as_layers(rows, title)
        grid = layers.grid
        before = made[-1].grid if made and made[-1].grid.shape == grid.shape else grid
        made.append(State(title, grid, _unequal(grid, before), layers=layers))
    return made


def of_world(state: states.State[Any]) -> State:
    """A declared problem's state, as its `draw` shows it."""
    draw, name = blaming("draw")(state.draw or _first_grid), tr("what draw returns")
    worlds = state.before, state.world
    return states_of((state.title, as_layers(draw(world), name)) for world in worlds)[1]


def _first_grid(world: object) -> Layers:
    """With each part that is one of its cells standing on it, by name."""
    parts = states.parts_of(world)
    grid = next(filter(states.is_grid, parts.values()), None)
    if grid is None:
        raise InputError("this world has no grid; give the problem a `draw` that makes one")
    things = {}
    for name, part in parts.items():
        match part:
            case (int(row), int(col)) if 0 <= row < len(grid) and 0 <= col < len(grid[0]):
                things[name] = row, col
    return Layers(grid, things=things)


def _unequal(grid: Grid, other: Grid) -> Grid:
    both_nan = (grid != grid) & (other != other)
    return (grid != other) & ~both_nan


def _amount(held: object) -> float:
    """A digit in a row of letters counts. Of several things, it is how many they are."""
    if isinstance(held, int) or isinstance(held, str) and len(held) == 1 and held.isdecimal():
        return int(held)
    if isinstance(held, list):
        return len(held)
    return float(held) if isinstance(held, Real | np.bool_) and isfinite(held) else 0


def _packed(words: list[str]) -> str:
    """In lines, so that they fill a square."""
    if len(words) < 2:
        return "".join(words)
    if len(words) > MOST_WORDS:
        words = [*words[: MOST_WORDS - 1], "…"]
    across = ceil(sqrt(len(words))) if max(map(len, words)) <= 2 else ceil(len(words) / 4)
    return "\n".join(" ".join(words[at : at + across]) for at in range(0, len(words), across))

"""A reader's own grids, with what is drawn over them, as states that are drawn like a spell's."""

from collections import deque
from collections.abc import Collection, Iterable, Mapping, Sequence, Set
from dataclasses import dataclass
from itertools import pairwise
from math import ceil, isfinite, sqrt
from numbers import Real
from typing import Any, TypeGuard

import numpy as np

from shark.grid import Cell, Grid, Offset
from sharkkit.core import InputError, Limit, blaming, cell_on, cells_on, pair, states, tr, tr_later
from sharkkit.draw.board import Board, window
from sharkkit.draw.colours import DEEP_SAND, PAPER, SAND, WALL_FILL, of_id, tint

MOST_WORDS = 9  # in one cell
STEP = Limit(tr_later("each of dr and dc"), -1, 1)
OVER_THE_EDGE = 0.86  # of a step, so that its arrow stops short of the rows' numbers
NOTHING = "", " ", ".", "0"  # in a grid of ids


class Layers:
    """A grid with more drawn on it. It stands wherever a grid may. Cells count from 0.

    ids       True if the grid holds ids, and not amounts. Each id gets a colour.
    things    What stands on the grid: {id: a cell or cells}, or a second grid, of ids.
    outlines  The cells of a region, or a list of regions.
    paths     The cells of a path in order, or a list of paths. A step may wrap round the edge.
    arrows    Which way things face: {cell: (dr, dc)}, or a list of (cell, (dr, dc)).

    A cell of either grid may be a list of several things. Everything is copied at once.
    """

    def __init__(
        self,
        grid: object,
        *,
        ids: bool = False,
        things: object = None,
        outlines: object = None,
        paths: object = None,
        arrows: object = None,
    ) -> None:
        if not isinstance(ids, bool):
            raise InputError("ids must be True or False; give a second grid as things=")
        if isinstance(grid, Layers):
            raise InputError("this grid has its Layers already; give all the keywords there")
        self.grid, self.ids = as_grid(grid, tr("the grid")), ids
        self.things = {} if things is None else self._things(things)
        self.outlines = self._groups(outlines, "outlines")
        self.paths = self._groups(paths, "paths")
        self.arrows = [] if arrows is None else self._arrows(arrows)

    def __repr__(self) -> str:
        return "<Layers {}×{}>".format(*self.grid.shape)

    def steps(self) -> list[tuple[Any, Any]]:
        """Of all the paths. One that wraps is two: off one edge, and in over the other."""
        steps: list[tuple[Any, Any]] = []
        for path in self.paths:
            for (row, col), (r, c) in pairwise(path):
                dr, dc = map(_wrapped, (r - row, c - col), self.grid.shape)
                if (dr, dc) != (r - row, c - col) and max(abs(dr), abs(dc)) == 1:
                    y, x = OVER_THE_EDGE * dr, OVER_THE_EDGE * dc
                    steps += [((row, col), (row + y, col + x)), ((r - y, c - x), (r, c))]
                else:
                    steps.append(((row, col), (r, c)))
        return steps

    def contents(self) -> set[tuple[Cell, object]]:
        """All that lies over the grid, cell by cell, so that two can be compared."""
        return {
            *((cell, tuple(sorted(here))) for cell, here in self.things.items()),
            *((cell, "outline") for region in self.outlines for cell in region),
            *((cell, "path") for path in self.paths for cell in path),
            *self.arrows,
        }

    def _things(self, things: object) -> dict[Cell, list[str]]:
        found: dict[Cell, list[str]] = {}
        if isinstance(things, Mapping):
            for name, place in things.items():
                for cell in self._cells([place] if _depth(place) == 1 else place, "things"):
                    found.setdefault(cell, []).append(str(name))
        elif is_rows(things) and (grid := as_grid(things, "things")).shape == self.grid.shape:
            found = {(r, c): ids_in(held) for (r, c), held in np.ndenumerate(grid)}
        else:
            raise InputError(
                "things must be a grid of the same size, or a dict such as {1: (0, 2)}"
            )
        return {cell: here for cell, here in found.items() if here}

    def _arrows(self, arrows: object) -> list[tuple[Cell, Offset]]:
        listed = list(arrows.items()) if isinstance(arrows, Mapping) else arrows
        if not (_is_several(listed) and all(_depth(one) == 2 and len(one) == 2 for one in listed)):
            raise InputError("give arrows as {cell: (dr, dc)}, such as {(0, 2): (1, 0)}")
        facing = [(self._cell(at, "arrows"), pair(step, STEP, "arrows")) for at, step in listed]
        return [(cell, step) for cell, step in facing if any(step)]

    def _groups(self, given: Any, name: str) -> list[list[Cell]]:
        return [self._cells(cells, name) for cells in (given if _depth(given) > 2 else [given])]

    def _cells(self, cells: object, name: str) -> list[Cell]:
        return [] if cells is None else cells_on(cells, name, *self.grid.shape)

    def _cell(self, cell: object, name: str) -> Cell:
        height, width = self.grid.shape
        return cell_on(height, width, cell, name)


def as_layers(thing: object, name: str = "") -> Layers:
    return thing if isinstance(thing, Layers) else Layers(as_grid(thing, name or tr("the grid")))


def is_rows(value: object) -> TypeGuard[Sequence[Any]]:
    return isinstance(value, Sequence | np.ndarray) and _is_several(value) and len(value) > 0


def as_grid(rows: object, name: str) -> Grid:
    """A copy of rows of numbers or text. A row may also be a string, with a letter to a cell."""
    if isinstance(rows, Layers):
        return rows.grid
    if not is_rows(rows) or not all(is_rows(row) or isinstance(row, str) and row for row in rows):
        raise InputError("{name} must be rows of cells, such as [[1, 2], [3, 4]]", name=name)
    for index, row in enumerate(rows):
        if len(row) != len(rows[0]):
            fault = tr_later(
                "the rows of {name} differ in length: row 0 has {width} cells, but row {row} has"
                " {found}"
            )
            raise InputError(fault, name=name, width=len(rows[0]), row=index, found=len(row))
    if isinstance(rows, np.ndarray) and rows.ndim == 2:
        return np.array(rows)
    return np.array([np.fromiter(_settled(row), object, len(row)) for row in rows])


def words_in(held: object) -> list[str]:
    """What a cell holds, as a word for each thing."""
    if isinstance(held, list):
        return [word for each in held for word in words_in(each)]
    if isinstance(held, bool | np.bool_):
        return [str(int(held))]
    if isinstance(held, float | np.floating):
        return [f"{held:.6g}"]
    return [] if held is None else [str(held)]


def ids_in(held: object) -> list[str]:
    words = words_in(held)
    return words if isinstance(held, list) else [word for word in words if word not in NOTHING]


def _settled(row: Sequence[object]) -> Sequence[object]:
    """Several things in a cell become a new list. A tuple is one thing, such as (id, direction)."""
    if set(map(type, row)) <= {int, str}:  # most rows, quickly
        return row
    several = list, deque, np.ndarray
    row = [sorted(held, key=str) if isinstance(held, Set) else held for held in row]
    return [[*held] if isinstance(held, several) and _is_several(held) else held for held in row]


def _is_several(value: object) -> TypeGuard[Collection[Any]]:
    is_one = isinstance(value, str | bytes) or getattr(value, "ndim", 1) == 0
    return isinstance(value, Collection) and not is_one


def _depth(value: object) -> int:
    """1 for a cell, 2 for cells or none, and 3 for lists of cells."""
    if not _is_several(value):
        return 0
    return 1 + max(map(_depth, value), default=1)


def _wrapped(change: int, size: int) -> int:
    """From one edge to the other is one step the other way."""
    return -change // abs(change) if abs(change) == size - 1 > 1 else change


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

"""Whatever a reader hands to a view, as states, and those states as boards."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import islice
from typing import Any, TypeAlias

import numpy as np

from shark.grid import Cell, Grid
from sharkkit.core import InputError, Limit, Run, State, cell_on, tr, tr_later
from sharkkit.draw import grids
from sharkkit.draw.board import WINDOW, Board, Drawable
from sharkkit.draw.colours import PAPER
from sharkkit.draw.grids import Layers, as_layers, is_rows
from sharkkit.draw.plots import HeatMap

Shown: TypeAlias = State[Any] | grids.State
States: TypeAlias = Sequence[Shown]  # a run, or a list of states of one kind
MOST_LISTED = 100_000


def drawable(state: Shown) -> Drawable[Any] | grids.State:
    return state if isinstance(state, Drawable | grids.State) else grids.of_world(state)


def as_states(thing: Any) -> States:
    """A run, a state, a grid, several states or grids, or a dict of grids by their titles."""
    if isinstance(thing, Run):
        return thing
    if isinstance(thing, State):
        return [thing]
    if isinstance(thing, Mapping) and thing:
        return grids.states_of(zip(map(str, thing), thing.values()))
    if isinstance(thing, Iterator):  # copy each grid as it comes: it may then change in place
        items = islice(thing, MOST_LISTED + 1)
        thing = [each if isinstance(each, State) else as_layers(each) for each in items]
    if not (is_rows(thing) or isinstance(thing, Layers)):
        fault = tr_later("expected a run, a state, a grid or a list of grids, not {thing!r:.40}")
        raise InputError(fault, thing=thing)
    if isinstance(thing, Layers) or not _is_frame(thing[0]):
        return grids.states_of([("", thing)])
    if len(thing) > MOST_LISTED:
        raise InputError("a list may hold at most {most:,} grids", most=MOST_LISTED)
    if not isinstance(thing[0], State):
        return grids.states_of((tr("Grid {number}", number=n), g) for n, g in enumerate(thing))
    if len(set(map(type, thing))) > 1:
        raise InputError("a list of states must all be of one spell")
    return list(thing)


def _is_frame(thing: object) -> bool:
    """Is this a state or a whole grid, and not a row?"""
    return isinstance(thing, State | Layers) or is_rows(thing) and is_rows(thing[0])


def first_difference(run: States, other: States) -> int | None:
    if isinstance(run, Run) and isinstance(other, Run):
        return run.first_difference(other)
    for number, (mine, theirs) in enumerate(zip(run, other)):
        if len(drawable(mine).differences(drawable(theirs))):
            return number
    return None if len(run) == len(other) else min(len(run), len(other))


class Camera:
    """Draws the states of one or two runs. On a big grid it follows the action, or a fault."""

    def __init__(self, *runs: object, centre: Cell | None, first: int, names: object = None):
        self.runs = [as_states(run) for run in runs]
        self.count = max(map(len, self.runs))
        start, *others = (drawable(run[0]) for run in self.runs)
        height, width = shape = start.amounts.shape
        if any(type(each) is not type(start) or each.amounts.shape != shape for each in others):
            fault = tr_later(
                "two runs can stand side by side only if they share a spell and a size"
            )
            raise InputError(fault)
        self.names = _two(names) if others else []
        self.first = Limit("first", 0, 1).check(first, tr("to number the rows"))
        layered = isinstance(start, grids.State) and (start.layers.ids or start.layers.contents())
        self.fixed = centre is not None
        self.needs_overview = max(height, width) > WINDOW and not layered
        self.centre = None if centre is None else cell_on(height, width, centre, "centre")
        scaled_on = [start] if isinstance(self.runs[0], Run) else self.runs[0]
        self.most = max(float(drawable(state).amounts.max()) for state in scaled_on)

    def move(self, move: int, instead_of: object) -> range:
        """The numbers of its states."""
        if instead_of is not None:
            raise InputError("give a move, or the states' numbers, but not both")
        if not isinstance(longest := max(self.runs, key=len), Run):
            raise InputError("only a run has moves; for a list, give the states' numbers")
        return longest.numbers_of_move(move)

    def states(self, numbers: Sequence[int]) -> Iterator[States]:
        """Those of all the runs, in step. A run that has ended stays at its last state."""

        def of_one(run: States) -> Iterable[Shown]:
            reached = [min(number, len(run) - 1) for number in numbers]
            return run.states(reached) if isinstance(run, Run) else [run[n] for n in reached]

        return zip(*map(of_one, self.runs))

    def overview(self, shown: Shown) -> HeatMap:
        state = drawable(shown)
        return HeatMap(state.title, state.amounts, [PAPER, state.deep], state.trail, self.first)

    def boards(self, shown: States) -> list[Board]:
        states = [drawable(state) for state in shown]
        action, differing = states[0].cell, None
        everywhere = states[0].differences(states[1]) if len(states) == 2 else np.empty((0, 2))
        if len(everywhere):
            action = tuple(everywhere[_distance(everywhere, action).argmin()].tolist())
        # A window that moved in every frame would be hard to follow.
        if self.centre is None or (not self.fixed and _distance(action, self.centre) > 4):
            self.centre = action
        if len(states) == 2:
            near = everywhere[_distance(everywhere, self.centre) < WINDOW]
            differing = [(row, col) for row, col in near.tolist()]
        boards = [state.board(self.centre, self.most, differing) for state in states]
        for name, board in zip(self.names, boards):
            board.title = f"{name.upper()}\n{board.title}".strip()
        for board in boards:
            board.first = None if board.first is None else self.first
        return boards


def _two(names: object) -> list[str]:
    if names is None:
        return [tr("standard"), tr("variant")]
    if not isinstance(names, list | tuple) or len(names) != 2:
        raise InputError('give two names, as in names=("right", "mine")')
    return [str(name) for name in names]


def _distance(cells: Any, other: Cell) -> Grid:
    """In king's moves, from one cell or from each of an array of cells."""
    return np.abs(np.subtract(cells, other)).max(axis=-1)

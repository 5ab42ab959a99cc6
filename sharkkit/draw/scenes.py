"""Whatever a reader hands to a view, as states, and those states as boards."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import islice
from typing import Any, TypeAlias

import numpy as np

from shark.grid import Cell, Grid
from sharkkit.core import InputError, Limit, Run, State, cell_on, tr, tr_later
from sharkkit.draw import grids
from sharkkit.draw.board import WINDOW, Board, Drawable
from sharkkit.draw.colours import PAPER
from sharkkit.draw.grids import as_layers
from sharkkit.draw.layers import Layers, is_rows
from sharkkit.draw.plots import HeatMap

Shown: TypeAlias = State[Any] | grids.State
States: TypeAlias = Sequence[Shown]  # a run, or a list of states of one kind
MOST_LISTED = 100_000


def drawable(state: Shown) -> Drawable[Any] | grids.State:
    return state if isinstance(state, Drawable | grids.State) else grids.of_world(state)


def is_state(thing: object) -> bool:
    return isinstance(thing, grids.State | State)


def as_states(thing: Any) -> States:
    """A run, a state, a grid, several states or grids, or a dict of grids by their titles."""
    if isinstance(thing, Run):
        return thing
    if is_state(thing):
        return [thing]
    if isinstance(thing, Mapping) and thing:
        states = grids.states_of(thing.values())
        return [replace(state, title=str(title)) for title, state in zip(thing, states)]
    if isinstance(thing, Iterator):  # copy each grid as it comes: it may then change in place
        items = islice(thing, MOST_LISTED + 1)
        thing = [each if is_state(each) else as_layers(each, tr("a grid")) for each in items]
    if not (is_rows(thing) or isinstance(thing, Layers)):
        fault = tr_later("expected a run, a state, a grid or a list of grids, not {thing!r:.40}")
        raise InputError(fault, thing=thing)
    if isinstance(thing, Layers) or not _is_frame(thing[0]):
        (state,) = grids.states_of([as_layers(thing, tr("the grid"))])
        return [replace(state, title="")]
    if len(thing) > MOST_LISTED:
        raise InputError("a list may hold at most {most:,} grids", most=MOST_LISTED)
    if not is_state(thing[0]):
        return grids.states_of(thing)
    if len(set(map(type, thing))) > 1:
        raise InputError("a list of states must all be of one spell")
    return list(thing)


def _is_frame(thing: object) -> bool:
    """Is this a state or a whole grid, and not a row?"""
    return is_state(thing) or isinstance(thing, Layers) or is_rows(thing) and is_rows(thing[0])


def side_by_side(run: object, other: object) -> list[States]:
    pair = [as_states(run), as_states(other)]
    if len({(type(each[0]), drawable(each[0]).amounts.shape) for each in pair}) > 1:
        raise InputError("two runs can stand side by side only if they share a spell and a size")
    return pair


def together(runs: Sequence[States], numbers: Sequence[int]) -> Iterator[States]:
    """The states of all the runs, in step. A run that has ended stays at its last state."""

    def states(run: States) -> Iterable[Shown]:
        reached = [min(number, len(run) - 1) for number in numbers]
        return run.states(reached) if isinstance(run, Run) else [run[n] for n in reached]

    return zip(*map(states, runs))


def first_difference(run: States, other: States) -> int | None:
    if isinstance(run, Run) and isinstance(other, Run):
        return run.first_difference(other)
    for number, (mine, theirs) in enumerate(zip(run, other)):
        if len(drawable(mine).differences(drawable(theirs))):
            return number
    return None if len(run) == len(other) else min(len(run), len(other))


class Camera:
    """Draws the states of one or two runs. On a big grid it follows the action, or a fault."""

    def __init__(
        self, runs: Sequence[States], centre: Cell | None, first: int, names: Sequence[str] = ()
    ) -> None:
        start = drawable(runs[0][0])
        self.names, self.first = names, Limit("first", 0, 1).check(first, tr("to number the rows"))
        height, width = start.amounts.shape
        layered = isinstance(start, grids.State) and (start.layers.ids or start.layers.contents())
        self.needs_overview = max(height, width) > WINDOW and not layered
        scaled_on = [start] if isinstance(runs[0], Run) else runs[0]
        self.most = max(float(drawable(state).amounts.max()) for state in scaled_on)
        self.fixed = centre is not None
        self.centre = None if centre is None else cell_on(height, width, centre, "centre")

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


def _distance(cells: Any, other: Cell) -> Grid:
    """In king's moves, from one cell or from each of an array of cells."""
    return np.abs(np.subtract(cells, other)).max(axis=-1)

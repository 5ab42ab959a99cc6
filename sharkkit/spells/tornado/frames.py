"""One state of a tornado run, as a board or a heat map, for filmstrips and players."""

import numpy as np

from shark.grid import Cell, Grid, inside
from sharkkit.draw.board import WINDOW, Board, amounts_board
from sharkkit.draw.plots import HeatMap
from sharkkit.draw.style import DEEP_SAND, PAPER, SAND
from sharkkit.spells.tornado.guards import MAX_REACH
from sharkkit.spells.tornado.runs import State

MOST_DIFFERENCES = 22  # one step's worth in each run; more marks would hide the picture


def amounts(state: State) -> Grid:
    return state.grid


def differences(state: State, other: State) -> Grid:
    """The cells in which two states differ, a (row, col) to a row."""
    border = max(state.border, other.border)
    mine, theirs = (np.pad(each.board, border - each.border) for each in (state, other))
    cells = np.argwhere(mine != theirs) - border
    if state.cell != other.cell:
        return np.vstack([cells, state.cell, other.cell])
    if not len(cells) and state.step and state.lost != other.lost:  # only the count differs
        fell = [each.cell for each in state.step.landings if each.amount and not each.inside]
        return np.array(fell or [state.cell])
    return cells


def board(state: State, centre: Cell, most: float, differing: list[Cell] | None) -> Board:
    border = state.border if differing is None else MAX_REACH  # two runs show the same cells
    drawing = amounts_board(state.title, state.grid, SAND, most, centre, border)
    differing = list(filter(drawing.shows, differing or []))
    if len(differing) > MOST_DIFFERENCES:
        differing = []
    around = [(r, c) for r in drawing.rows for c in drawing.cols if not drawing.has((r, c))]
    fallen = {cell: held(state, cell) for cell in around if held(state, cell) or cell in differing}
    drawing.values = {**drawing.values, **fallen}

    landings = state.step.landings if state.step else ()
    landings = tuple(each for each in landings if each.amount or each.cell in differing)
    gains = dict.fromkeys((each.cell for each in landings), 0)
    for each in landings:
        gains[each.cell] += each.amount
    alpha = [each.cell for each in landings if each.percent is None]
    drawing.notes = {at: f"α:+{gain}" if at in alpha else f"+{gain}" for at, gain in gains.items()}
    drawing.marks = {
        "tornado": [state.cell],
        "off the grid": {*fallen, *(each.cell for each in landings if not each.inside)},
        "differs": differing,
    }
    recent = range(max(state.number - WINDOW**2, 0), state.number + 1)
    drawing.trail = [state.path[number] for number in recent]
    return drawing


def overview(state: State) -> HeatMap:
    last_lap = range(max(state.number - 4 * len(state.grid), 0), state.number + 1)
    trail = [state.path[number] for number in last_lap]
    return HeatMap(state.title, state.grid, [PAPER, DEEP_SAND], trail)


def held(state: State, cell: Cell) -> int:
    """The sand on a cell, whether that is on the grid or off it."""
    at = cell[0] + state.border, cell[1] + state.border
    return int(state.board[at]) if inside(at, len(state.board)) else 0

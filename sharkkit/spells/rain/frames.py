"""One state of a rain run, as a board or a heat map, for filmstrips and players."""

import numpy as np

from shark.grid import Cell, Grid
from sharkkit.draw.board import Board, amounts_board
from sharkkit.draw.plots import HeatMap
from sharkkit.draw.style import DEEP_WATER, PAPER, WATER
from sharkkit.spells.rain.runs import State


def amounts(state: State) -> Grid:
    return state.water


def differences(state: State, other: State) -> Grid:
    """The cells in which two states differ, a (row, col) to a row."""
    sky = (state.clouds != other.clouds) | (state.barred != other.barred)
    return np.argwhere(sky | (state.water != other.water))


def board(state: State, centre: Cell, most: float, differing: list[Cell] | None) -> Board:
    drawing = amounts_board(state.title, state.water, WATER, max(most, 8), centre)

    def where(flags: Grid) -> list[Cell]:
        return [cell for cell in drawing.values if flags[cell]]

    changed = where(state.water != state.before.water)
    drawing.notes = {cell: f"{state.water[cell] - state.before.water[cell]:+}" for cell in changed}
    drawing.marks = {"cloud": where(state.clouds), "barred": where(state.barred)}
    if state.phase == 1:
        drawing.marks["cloud was here"] = where(state.before.clouds)
    if differing is None:
        drawing.marks["changed"] = changed
    else:
        drawing.marks["differs"] = differing
    return drawing


def overview(state: State) -> HeatMap:
    return HeatMap(state.title, state.water, [PAPER, DEEP_WATER])

"""One state of a firestorm run, as a board or a heat map, for filmstrips and players."""

from collections.abc import Sequence

import numpy as np

from shark.grid import Cell, Grid
from sharkkit.draw.board import Board, amounts_board
from sharkkit.draw.plots import HeatMap
from sharkkit.draw.style import DEEP_ICE, ICE, PAPER
from sharkkit.spells.firestorm.runs import State


def amounts(state: State) -> Grid:
    return state.world.ice


def differences(state: State, other: State) -> Grid:
    """The cells that differ in their ice, or in the size of their lump."""
    return np.argwhere((state.ice != other.ice) | (_lump_sizes(state) != _lump_sizes(other)))


def board(state: State, centre: Cell, most: float, differing: list[Cell] | None) -> Board:
    drawing = amounts_board(state.title, state.ice, ICE, max(most, 4), centre)
    drawing.notes = {cell: f"{state.ice[cell] - state.before.ice[cell]:+}" for cell in state.melted}
    if state.phase == "turn":
        drawing.walls = block_walls(drawing, 2**state.level)
    drawing.marks["largest lump"] = state.largest_lump
    if differing is None:
        drawing.marks["changed"] = state.melted
    else:
        drawing.marks["differs"] = differing
    return drawing


def overview(state: State) -> HeatMap:
    return HeatMap(state.title, state.ice, [PAPER, DEEP_ICE])


def block_walls(drawing: Board, size: int) -> Sequence[tuple[Cell, Cell]]:
    """The lines that cut a board into blocks of this side."""
    shown = [(r, c) for r in drawing.rows for c in drawing.cols]
    across = [((r - 1, c), (r, c)) for r, c in shown if r % size == 0]
    down = [((r, c - 1), (r, c)) for r, c in shown if c % size == 0]
    return across + down


def _lump_sizes(state: State) -> Grid:
    sizes = np.zeros_like(state.ice)
    for lump in state.lumps:
        for cell in lump:
            sizes[cell] = len(lump)
    return sizes

"""One state of a blizzard run, as a board or a heat map. A small grid has its line under it."""

from collections.abc import Collection

import numpy as np

from shark.blizzard.plain import index_table
from shark.grid import Cell, Grid
from sharkkit.draw.board import Board
from sharkkit.draw.plots import HeatMap
from sharkkit.draw.style import MARBLES, PAPER
from sharkkit.spells.blizzard.boards import LARGEST_WITH_LIST, both_board, grid_board
from sharkkit.spells.blizzard.runs import State


def marks_of(state: State) -> dict[str, Collection[int]]:
    return {"shattered" if state.phase == "shatter" else "exploded": state.removed}


def amounts(state: State) -> Grid:
    return state.grid


def differences(state: State, other: State) -> Grid:
    """The cells in which two states differ, a (row, col) to a row."""
    return np.argwhere(state.grid != other.grid)


def board(state: State, centre: Cell, most: float, differing: list[Cell] | None) -> Board:
    n, line, marks = state.world.n, state.world.line.tolist(), marks_of(state)
    index = index_table(n)
    marks["differs"] = [index[row][col] for row, col in differing or []]
    if n <= LARGEST_WITH_LIST:
        return both_board(state.title, line, n, marks)
    return grid_board(state.title, line, n, marks, centre)


def overview(state: State) -> HeatMap:
    return HeatMap(state.title, state.grid, [PAPER, MARBLES[-1]])

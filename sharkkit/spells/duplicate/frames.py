"""One state of a duplicate run, as a board, for filmstrips and players."""

from collections.abc import Collection

import numpy as np
from matplotlib.axes import Axes
from matplotlib.patheffects import withStroke

from shark.duplicate.plain import DC, DR, Counts, Rows, per_cell
from shark.duplicate.rules import N
from shark.grid import Cell, Grid
from sharkkit.draw.board import Board
from sharkkit.draw.style import FISH
from sharkkit.draw.text import CellText
from sharkkit.spells.duplicate.runs import State, short

CELLS = [(row, col) for row in range(N) for col in range(N)]
SMELLS = {1: "smell, timer 1", 2: "smell, timer 2", 3: "smell, timer 3"}  # not shown


class Sea(Board):
    """A long count is wider than the shark's fin. A rim keeps the fin's lines off its digits."""

    def draw_text(self, ax: Axes, cell: Cell, value: str, note: str) -> list[CellText]:
        texts = super().draw_text(ax, cell, value, note)
        if len(value) > 2:
            texts[0].set_path_effects([withStroke(linewidth=4, foreground=FISH)])
        return texts


def sea(title: str, fish: Counts, shark: Cell | None = None, smell: Rows | None = None) -> Board:
    """Each cell's number of fish, with an arrowhead for each way that they face."""
    crowd = per_cell(fish)
    values = {(r, c): short(crowd[r][c]) if crowd[r][c] else "" for r, c in CELLS}
    board = Sea(title, range(N), range(N), values, n=N)
    board.fills = {(row, col): FISH for row, col, _ in fish}
    board.pointers = [((row, col), (DR[d], DC[d])) for row, col, d in fish]
    board.marks["shark"] = [shark] if shark else []
    if smell:
        board.marks |= smell_marks({(row, col): smell[row][col] for row, col in CELLS})
    return board


def smell_marks(timers: dict[Cell, int]) -> dict[str, Collection[Cell]]:
    """As many waves as the timer says, up to three."""
    return {
        name: [cell for cell, timer in timers.items() if min(timer, 3) == waves]
        for waves, name in SMELLS.items()
    }


def amounts(state: State) -> Grid:
    """The fish on each cell. Counts beyond 64 bits stay Python's integers."""
    return np.array(per_cell(state.fish), np.int64 if state.total < 2**63 else object)


def differences(state: State, other: State) -> Grid:
    """The cells in which two states differ, a (row, col) to a row."""
    differing = {(row, col) for (row, col, _), _ in state.fish.items() ^ other.fish.items()}
    differing |= {(r, c) for r, c in CELLS if state.smell[r][c] != other.smell[r][c]}
    differing |= set(state.path) ^ set(other.path)
    differing |= {state.shark} ^ {other.shark}
    return np.array(sorted(differing), int).reshape(-1, 2)


def board(state: State, centre: Cell, most: float, differing: list[Cell] | None) -> Board:
    drawing = sea(state.title, state.fish, state.shark, state.smell)
    drawing.roomy = True  # so that long counts stay clear of the arrowheads
    drawing.marks["copies wait"] = [(row, col) for row, col, _ in state.copies]
    if state.path:
        drawing.arrows = [[state.before.shark, *state.path]]
    drawing.marks["differs"] = differing or []
    return drawing

"""Ice on a board."""

from collections.abc import Collection, Mapping, Sequence
from typing import Any

import numpy as np

from shark.grid import Cell, cells
from sharkkit.draw.board import Board, amounts_board
from sharkkit.draw.colours import ICE

Marks = Mapping[str, Collection[Cell]]


def ice_board(title: str, ice: Any, marks: Marks | None = None) -> Board:
    board = amounts_board(title, np.array(ice), ICE, most=max(np.max(ice), 4))
    board.marks = dict(marks or {})
    return board


def wave_board(title: str, ice: Any, waves: Sequence[Sequence[Cell]]) -> Board:
    """A cell that has been reached shows the number of its wave, and other ice shows a dot."""
    board = ice_board(title, 2 * (np.array(ice) > 0))
    reached = {cell: number for number, wave in enumerate(waves) for cell in wave}
    board.values = {**dict.fromkeys(cells(np.array(ice)), "•"), **reached}
    return board


def block_walls(drawing: Board, size: int) -> Sequence[tuple[Cell, Cell]]:
    """The lines that cut a board into blocks of this side."""
    shown = [(r, c) for r in drawing.rows for c in drawing.cols]
    across = [((r - 1, c), (r, c)) for r, c in shown if r % size == 0]
    down = [((r, c - 1), (r, c)) for r, c in shown if c % size == 0]
    return across + down

"""A run of the firestorm: its states, in words and as boards, and what its rules must return."""

from collections.abc import Collection, Mapping, Sequence
from functools import partial
from typing import Any, Self

import numpy as np

from shark.firestorm import plain
from shark.firestorm.rules import World
from shark.grid import Cell, Grid, cells, flags
from sharkkit.core import Check, Limit, cells_on, length, square, tr, tr_later
from sharkkit.draw.board import Board, Drawable, amounts_board
from sharkkit.draw.colours import DEEP_ICE, ICE
from sharkkit.spells.runs import SpellRun, edited_files

TITLES = {
    "start": tr_later("Start"),
    "turn": tr_later("Cast {cast}: turn, L = {level}"),
    "melt": tr_later("Cast {cast}: melt"),
    "lumps": tr_later("The lumps at the end"),
}
CAPTIONS = {
    "start": tr_later("Start. Total ice: {total}."),
    "turn": tr_later(
        "Cast {cast}, level {level}. Each {size}×{size} block turned. Total ice: {total}."
    ),
    "melt": tr_later("Cast {cast}. Cells that melted: {melted}. Total ice: {total}."),
    "lumps": tr_later(
        "The end. Lumps: {lumps}. Total ice: {total}. Cells in the largest lump: {largest}."
    ),
}
AMOUNT = Limit(tr_later("an amount of ice"), 0, 10**11)


def ice_board(title: str, ice: Any, marks: Mapping[str, Collection[Cell]] = {}) -> Board:
    board = amounts_board(title, np.array(ice), ICE, most=max(np.max(ice), 4))
    board.marks = dict(marks)
    return board


def neighbours_board(title: str, ice: Any, cell: Cell, found: Sequence[Cell]) -> Board:
    """An arrow from each neighbour that was found."""
    (row, col), board = cell, ice_board(title, ice, {"look here": [cell]})
    board.mark_strays([(row - 1, col), (row + 1, col), (row, col - 1), (row, col + 1)], border=True)
    board.arrows = [[neighbour, cell] for neighbour in found]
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


class FirestormState(Drawable[World]):
    """The world after the phase "start", "turn", "melt" or "lumps". A move is a cast."""

    titles, captions, deep = TITLES, CAPTIONS, DEEP_ICE

    @property
    def largest_lump(self) -> list[Cell]:
        return max(self.world.lumps, key=len, default=[])

    @property
    def cell(self) -> Cell:
        """Where to look on a big grid: at the largest lump, or the corner that always melts."""
        return min(self.largest_lump, default=(0, 0))

    def facts(self) -> dict[str, object]:
        cast = {"cast": self.move, "level": self.level, "size": 2**self.level}
        lumps = {"lumps": len(self.lumps), "largest": len(self.largest_lump)}
        return {"total": self.total, "melted": (self.ice != self.before.ice).sum(), **cast, **lumps}

    def differences(self, other: Self) -> Grid:
        """The cells that differ in their ice, or in the size of their lump."""
        resized = [cell for cell, _ in self._lump_sizes().items() ^ other._lump_sizes().items()]
        return np.argwhere((self.ice != other.ice) | flags(resized, len(self.ice)))

    def board(self, centre: Cell, most: float, differing: list[Cell] | None) -> Board:
        drawing = amounts_board(self.title, self.ice, ICE, max(most, 4), centre)
        unmelted = self.before.ice if self.phase == "melt" else self.ice
        drawing.mark_gains(unmelted, self.ice, differing)
        if self.phase == "turn":
            drawing.walls = block_walls(drawing, 2**self.level)
        drawing.marks["largest lump"] = self.largest_lump
        return drawing

    def _lump_sizes(self) -> dict[Cell, int]:
        """A wrong search may put a cell in two lumps. The larger counts."""
        return {cell: len(lump) for lump in sorted(self.lumps, key=len) for cell in lump}


class FirestormRun(SpellRun[World]):
    state, edited, plain_solve = FirestormState, edited_files("firestorm"), plain.solve

    def _likeness(self, world: World) -> object:
        return world.ice.tolist(), sorted(map(sorted, world.lumps))  # their order means nothing

    def _returns(self) -> Mapping[str, Check]:
        ice = partial(square, n=len(self.grid), limit=AMOUNT)
        return {"turn": ice, "melt": ice, "find_lumps": self._lumps}

    def _lumps(self, lumps: Any, where: str) -> list[list[Cell]]:
        length(lumps, where)
        where = tr("each lump in {where}", where=where)
        return [cells_on(lump, where, len(self.grid)) for lump in lumps]

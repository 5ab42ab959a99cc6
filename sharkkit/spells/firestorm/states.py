"""One state of the firestorm, in words and as a board."""

from typing import Self

import numpy as np

from shark.firestorm.rules import World, answer
from shark.grid import Cell, Grid, cells
from sharkkit.core.states import State
from sharkkit.core.translation import tr, tr_later
from sharkkit.draw.board import Board, Drawable, amounts_board
from sharkkit.draw.colours import DEEP_ICE, ICE
from sharkkit.spells.firestorm.boards import block_walls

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


class FirestormState(Drawable, State[World]):
    """The world after the phase "start", "turn", "melt" or "lumps". A move is a cast."""

    deep = DEEP_ICE
    phase: str

    @property
    def amounts(self) -> Grid:
        return self.world.ice

    @property
    def total(self) -> int:
        return int(self.ice.sum())

    @property
    def melted(self) -> list[Cell]:
        """The cells whose ice changed, if this phase was a melt."""
        return cells(self.ice != self.before.ice) if self.phase == "melt" else []

    @property
    def largest_lump(self) -> list[Cell]:
        return max(self.world.lumps, key=len, default=[])

    @property
    def cell(self) -> Cell:
        """Where to look on a big grid: at the largest lump, or the corner that always melts."""
        return min(self.largest_lump, default=(0, 0))

    @property
    def title(self) -> str:
        return tr(TITLES[self.phase], cast=self.move, level=self.level)

    @property
    def caption(self) -> str:
        total, largest = answer(self.world)
        counts = {"melted": len(self.melted), "lumps": len(self.lumps), "largest": largest}
        return tr(
            CAPTIONS[self.phase],
            cast=self.move,
            level=self.level,
            size=2**self.level,
            total=total,
            **counts,
        )

    def differences(self, other: Self) -> Grid:
        """The cells that differ in their ice, or in the size of their lump."""
        return np.argwhere((self.ice != other.ice) | (self._lump_sizes() != other._lump_sizes()))

    def board(self, centre: Cell, most: float, differing: list[Cell] | None) -> Board:
        drawing = amounts_board(self.title, self.ice, ICE, max(most, 4), centre)
        drawing.notes = {
            cell: f"{self.ice[cell] - self.before.ice[cell]:+}" for cell in self.melted
        }
        if self.phase == "turn":
            drawing.walls = block_walls(drawing, 2**self.level)
        drawing.marks["largest lump"] = self.largest_lump
        if differing is None:
            drawing.marks["changed"] = self.melted
        else:
            drawing.marks["differs"] = differing
        return drawing

    def _lump_sizes(self) -> Grid:
        sizes = np.zeros_like(self.ice)
        for lump in self.lumps:
            for cell in lump:
                sizes[cell] = len(lump)
        return sizes

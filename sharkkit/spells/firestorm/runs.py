"""A run of the firestorm under any rules, with the state after every phase."""

from collections.abc import Iterator
from functools import partial
from itertools import chain
from typing import Any

from shark.firestorm.rules import RULES, Rules, World, answer, phases
from shark.grid import Cell, cells, frozen, inside
from sharkkit.core.guards import cell_list, guarded, square
from sharkkit.core.limits import InputError, Limit, length
from sharkkit.core.phased import PhasedRun, PhasedState
from sharkkit.core.progress import progress
from sharkkit.core.runs import kept
from sharkkit.core.translation import tr, tr_later
from sharkkit.spells.firestorm.inputs import checked, exponent

ICE = Limit(tr_later("an amount of ice"), -(10**11), 10**11)  # a wrong melt may go below 0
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


class State(PhasedState[World]):
    """The world after the phase "start", "turn", "melt" or "lumps". A move is a cast."""

    spell = "firestorm"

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


class FirestormRun(PhasedRun[State]):
    spell = "firestorm"
    state = State

    def __init__(self, grid: object, levels: object, rules: Rules = RULES) -> None:
        ice, self.levels = checked(grid, levels)
        self.grid, self.rules, self.n = frozen(ice), rules, len(ice)
        same_size = partial(square, n=self.n, limit=ICE)
        self._rules = guarded(
            rules, RULES, "firestorm", turn=same_size, melt=same_size, find_lumps=self._lumps
        )

    def __repr__(self) -> str:
        return tr("<firestorm run: N={n}, Q={q}>", n=exponent(self.n), q=len(self.levels))

    @kept
    def answer(self) -> tuple[int, int]:
        return answer(self._last_world())

    def _phases(self) -> Iterator[tuple[int, str, World]]:
        return phases(self.grid, progress(self.levels, tr("casts")), self._rules)

    def _history(self) -> Iterator[object]:
        for _, _, world in self._phases():
            yield world.ice.tolist(), sorted(map(sorted, world.lumps))  # their order means nothing

    def _lumps(self, lumps: Any, where: str) -> list[list[Cell]]:
        length(lumps, where)
        listed = [cell_list(lump, tr("each lump in {where}", where=where)) for lump in lumps]
        for cell in chain(*listed):
            if not inside(cell, self.n):
                raise InputError(
                    tr("{where} holds {cell}, which is off the grid", where=where, cell=cell)
                )
        return listed


def solve(grid: object, levels: object) -> tuple[int, int]:
    """The total ice after the last cast, and the number of cells in the largest lump."""
    return FirestormRun(grid, levels).answer

"""A run of the firestorm, and what its rules must return."""

from collections.abc import Mapping
from functools import partial
from typing import Any

from shark.firestorm import plain
from shark.firestorm.rules import World
from shark.grid import Cell
from sharkkit.core import Check, Limit, cells_on, length, square, tr, tr_later
from sharkkit.spells.firestorm.drawing import FirestormState
from sharkkit.spells.runs import SpellRun, edited_files

ICE = Limit(tr_later("an amount of ice"), 0, 10**11)


class FirestormRun(SpellRun[World]):
    state, edited, plain_solve = FirestormState, edited_files("firestorm"), plain.solve

    def _likeness(self, world: World) -> object:
        return world.ice.tolist(), sorted(map(sorted, world.lumps))  # their order means nothing

    def _returns(self) -> Mapping[str, Check]:
        ice = partial(square, n=len(self.grid), limit=ICE)
        return {"turn": ice, "melt": ice, "find_lumps": self._lumps}

    def _lumps(self, lumps: Any, where: str) -> list[list[Cell]]:
        length(lumps, where)
        where = tr("each lump in {where}", where=where)
        return [cells_on(lump, where, len(self.grid)) for lump in lumps]

"""One state of the rain, in words and as a board."""

from typing import Self

import numpy as np

from shark.grid import ARROWS, Cell, Grid, cells, frozen
from shark.rain.rules import World
from sharkkit.core.states import State
from sharkkit.core.translation import tr, tr_later, tr_n
from sharkkit.draw.board import Board, Drawable, amounts_board
from sharkkit.draw.colours import DEEP_WATER, WATER

TITLES = [  # by phase
    tr_later("Start"),
    tr_later("Move {move}, phase 1: move {heading}"),
    tr_later("Move {move}, phase 2: rain"),
    tr_later("Move {move}, phase 3: vanish"),
    tr_later("Move {move}, phase 4: copy"),
    tr_later("Move {move}, phase 5: new clouds"),
]


class RainState(Drawable, State[World]):
    """The world after one phase (1 to 5) of one move (1 to M). The start is move 0, phase 0."""

    deep = DEEP_WATER
    phase: int  # the statement numbers them

    @property
    def amounts(self) -> Grid:
        return self.world.water

    @property
    def heading(self) -> str:
        """Of this move, such as "↖ 3"."""
        direction, distance = self.world.wind
        return f"{ARROWS.get(direction, direction)} {distance}"

    @property
    def gained(self) -> Grid:
        """The change in water during this phase."""
        return frozen(self.world.water - self.before.water)

    @property
    def total(self) -> int:
        return int(self.world.water.sum())

    @property
    def cell(self) -> Cell:
        """Where to look on a big grid: the busy cell nearest to the middle."""
        middle = len(self.water) // 2
        busy = cells(self.barred if self.barred.any() else self.clouds) or [(middle, middle)]
        return min(busy, key=lambda cell: abs(cell[0] - middle) + abs(cell[1] - middle))

    @property
    def title(self) -> str:
        return tr(TITLES[self.phase], move=self.move, heading=self.heading)

    @property
    def caption(self) -> str:
        when = tr("Move {move}, phase {phase}.", move=self.move, phase=self.phase)
        total = tr("Total water: {total}.", total=self.total)
        return " ".join([when if self.phase else tr("Start."), self._what_happened(), total])

    def _what_happened(self) -> str:
        count, change = int(self.clouds.sum()), self.total - int(self.before.water.sum())
        if self.phase == 0:
            return tr_n("The sky has {count} cloud.", "The sky has {count} clouds.", count)
        if self.phase == 1:
            return tr_n(
                "{count} cloud went {heading}.",
                "{count} clouds went {heading}.",
                count,
                heading=self.heading,
            )
        if self.phase == 2:
            return tr_n(
                "It rained {amount} from {count} cloud.",
                "It rained {amount} from {count} clouds.",
                count,
                amount=change,
            )
        if self.phase == 3:
            return tr("The clouds vanished; barred cells: {count}.", count=self.barred.sum())
        if self.phase == 4:
            return tr("The water copy added {amount}.", amount=change)
        return tr_n(
            "{count} cloud formed, using {amount} water.",
            "{count} clouds formed, using {amount} water.",
            count,
            amount=-change,
        )

    def differences(self, other: Self) -> Grid:
        sky = (self.clouds != other.clouds) | (self.barred != other.barred)
        return np.argwhere(sky | (self.water != other.water))

    def board(self, centre: Cell, most: float, differing: list[Cell] | None) -> Board:
        drawing = amounts_board(self.title, self.water, WATER, max(most, 8), centre)

        def where(flags: Grid) -> list[Cell]:
            return [cell for cell in drawing.values if flags[cell]]

        changed = where(self.water != self.before.water)
        drawing.notes = {
            cell: f"{self.water[cell] - self.before.water[cell]:+}" for cell in changed
        }
        drawing.marks = {"cloud": where(self.clouds), "barred": where(self.barred)}
        if self.phase == 1:
            drawing.marks["cloud was here"] = where(self.before.clouds)
        if differing is None:
            drawing.marks["changed"] = changed
        else:
            drawing.marks["differs"] = differing
        return drawing

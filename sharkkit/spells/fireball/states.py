"""One state of the fireball, in words and as a board."""

from typing import Self

import numpy as np

from shark.fireball.plain import Ball, group
from shark.fireball.rules import MASS, World
from shark.grid import Cell, Grid
from sharkkit.core.translation import tr_later
from sharkkit.draw.board import Board, Drawable
from sharkkit.draw.colours import DEEP_FIRE
from sharkkit.spells.fireball.boards import balls_board

TITLES = {
    "start": tr_later("Start"),
    "move": tr_later("Turn {turn}: move"),
    "collide": tr_later("Turn {turn}: merge and split"),
    "vanish": tr_later("Turn {turn}: vanish"),
}
CAPTIONS = {
    "start": tr_later("Start. Fireballs: {count:,}. Total mass: {total:,}."),
    "move": tr_later("Turn {turn}. Every fireball moved. Cells with two or more: {crowds:,}."),
    "collide": tr_later(
        "Turn {turn}. Cells that had two or more: {split:,}. Total mass: {total:,}."
    ),
    "vanish": tr_later(
        "Turn {turn}. Pieces of mass 0 that vanished: {gone:,}. Fireballs left: {count:,}."
    ),
}


def listed(balls: Grid) -> list[Ball]:
    """A table of fireballs as plain.py keeps them."""
    return [(r, c, m, s, d) for r, c, m, s, d in balls.tolist()]


def crowds(balls: Grid) -> list[Cell]:
    """The cells that hold two or more."""
    places, counts = np.unique(balls[:, :2], axis=0, return_counts=True)
    return [(row, col) for row, col in places[counts >= 2].tolist()]


class FireballState(Drawable[World]):
    """The fireballs after one phase of one turn. The turn's number is `move`."""

    titles, captions = TITLES, CAPTIONS
    deep = DEEP_FIRE

    @property
    def amounts(self) -> Grid:
        """The mass on each cell."""
        masses, balls = np.zeros((self.n, self.n), np.int64), self.world.balls
        balls = balls[((balls[:, :2] >= 0) & (balls[:, :2] < self.n)).all(axis=1)]
        np.add.at(masses, (balls[:, 0], balls[:, 1]), balls[:, MASS])
        return masses

    @property
    def fireballs(self) -> list[Ball]:
        """As plain.py keeps them, in reading order."""
        return sorted(listed(self.world.balls))

    @property
    def total(self) -> int:
        return int(self.world.balls[:, MASS].sum())

    @property
    def cell(self) -> Cell:
        """Where to look on a big grid: the first crowd, or else the first fireball."""
        return min(crowds(self.world.balls) or group(self.fireballs), default=(0, 0))

    def facts(self) -> dict[str, object]:
        now, before = self.world.balls, self.before.balls
        counts = {"count": len(now), "crowds": len(crowds(now)), "split": len(crowds(before))}
        return {"turn": self.move, "total": self.total, "gone": len(before) - len(now), **counts}

    def differences(self, other: Self) -> Grid:
        mine, theirs = group(self.fireballs), group(other.fireballs)
        differing = [cell for cell in sorted(mine | theirs) if mine.get(cell) != theirs.get(cell)]
        return np.array(differing, int).reshape(-1, 2)

    def board(self, centre: Cell, most: float, differing: list[Cell] | None) -> Board:
        drawing = balls_board(self.title, self.fireballs, self.n, centre)
        emptied = group(listed(self.before.balls)).keys() - group(self.fireballs).keys()
        if self.phase == "move":
            drawing.marks["fireball was here"] = emptied
        changed = crowds(self.before.balls) if self.phase == "collide" else []
        drawing.mark_changes(emptied if self.phase == "vanish" else changed, differing)
        return drawing

"""A run of the fireball under any rules, with the state after every phase."""

from collections.abc import Iterator

from shark.fireball.plain import Ball, group
from shark.fireball.rules import MASS, RULES, Rules, World, phases
from shark.grid import Cell, Grid, frozen
from sharkkit.core.guards import guarded
from sharkkit.core.limits import Limit, length, table
from sharkkit.core.phased import PhasedRun, PhasedState
from sharkkit.core.runs import kept
from sharkkit.core.translation import tr, tr_later
from sharkkit.spells.fireball.inputs import SIZE, checked, columns, listed

COUNT = Limit(tr_later("the number of fireballs"), 0, 4 * SIZE.high**2)
LARGEST = 10**11  # with COUNT, it keeps a cell's total exact in bincount's floats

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


def crowds(balls: Grid) -> list[Cell]:
    """The cells that hold two or more."""
    return sorted(cell for cell, here in group(listed(balls)).items() if len(here) >= 2)


class State(PhasedState[World]):
    """The fireballs after one phase of one turn. The turn's number is `move`."""

    spell = "fireball"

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
        busy = crowds(self.world.balls) or list(group(self.fireballs))
        return busy[0] if busy else (0, 0)

    @property
    def title(self) -> str:
        return tr(TITLES[self.phase], turn=self.move)

    @property
    def caption(self) -> str:
        now, before = self.world.balls, self.before.balls
        return tr(
            CAPTIONS[self.phase],
            turn=self.move,
            count=len(now),
            total=self.total,
            crowds=len(crowds(now)),
            split=len(crowds(before)),
            gone=len(before) - len(now),
        )


class FireballRun(PhasedRun[State]):
    spell = "fireball"
    state = State

    def __init__(self, n: object, fireballs: object, k: object, rules: Rules = RULES) -> None:
        self.n, balls, self.k = checked(n, fireballs, k)
        self.fireballs, self.rules = frozen(balls), rules
        self._rules = self._guarded(rules)

    def __repr__(self) -> str:
        return tr("<fireball run: N={n}, M={m}, K={k}>", n=self.n, m=len(self.fireballs), k=self.k)

    @kept
    def answer(self) -> int:
        return int(self._last_world().balls[:, MASS].sum())

    def _guarded(self, rules: Rules) -> Rules:
        def balls(rows: object, where: str) -> Grid:
            COUNT.check(length(rows, where), where)
            return table(rows, columns(self.n, first=0, most=LARGEST), where)

        return guarded(rules, RULES, "fireball", move=balls, collide=balls, vanish=balls)

    def _phases(self) -> Iterator[tuple[int, str, World]]:
        return phases(self.n, self.fireballs, self.k, self._rules)

    def _history(self) -> Iterator[object]:
        for _, _, world in self._phases():
            yield sorted(world.balls.tolist())  # their order means nothing


def solve(n: object, fireballs: object, k: object) -> int:
    """The total mass after k turns. Each fireball is (r, c, m, s, d), as in the input."""
    return FireballRun(n, fireballs, k).answer

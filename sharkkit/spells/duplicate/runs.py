"""A run of the duplicate under any rules, with the state after every phase."""

from collections.abc import Iterator
from decimal import Decimal
from itertools import pairwise

from shark.duplicate.rules import RULES, N, Rules, World, phases
from shark.grid import ARROWS, Cell
from sharkkit.core.phased import PhasedRun, PhasedState
from sharkkit.core.runs import kept
from sharkkit.core.translation import tr, tr_later
from sharkkit.spells.duplicate.guards import checked_rules
from sharkkit.spells.duplicate.inputs import checked

TITLES = {
    "start": tr_later("Start"),
    "copy": tr_later("Round {move}: copy"),
    "swim": tr_later("Round {move}: fish move"),
    "eat": tr_later("Round {move}: shark {steps}"),
    "fade": tr_later("Round {move}: smells fade"),
    "appear": tr_later("Round {move}: copies appear"),
}
CAPTIONS = {
    "start": tr_later("Start. Fish: {total}."),
    "copy": tr_later("Round {move}, phase 1. Every fish was noted. Copies waiting: {waiting}."),
    "swim": tr_later("Round {move}, phase 2. The fish moved, but not their copies. Fish: {total}."),
    "eat": tr_later(
        "Round {move}, phase 3. The shark's path: {steps}. Eaten: {eaten}. Fish: {total}."
    ),
    "fade": tr_later(
        "Round {move}, phase 4. Every smell counted down. Cells that smell: {smelly}."
    ),
    "appear": tr_later("Round {move}, phase 5. Copies that appeared: {appeared}. Fish: {total}."),
}


def spelled(start: Cell, path: list[Cell]) -> str:
    """A path as arrows, such as "↑ ← ↓". A step to a cell that is no neighbour is a dot."""
    steps = [(r - row, c - col) for (row, col), (r, c) in pairwise([start, *path])]
    return " ".join(ARROWS.get(step, "·") for step in steps) or "·"


def short(count: int) -> str:
    """A count that fits in a cell or a caption."""
    return str(count) if count < 10**7 else f"{Decimal(count):.1e}"


class State(PhasedState[World]):
    """The world after one phase of one round. The round's number is `move`."""

    spell = "duplicate"

    @property
    def total(self) -> int:
        """The fish on the grid. Copies that wait are not among them."""
        return sum(self.world.fish.values())

    @property
    def cell(self) -> Cell:
        return self.world.shark

    @property
    def title(self) -> str:
        steps = spelled(self.before.shark, self.world.path)
        return tr(TITLES[self.phase], move=self.move, steps=steps)

    @property
    def caption(self) -> str:
        gained = self.total - sum(self.before.fish.values())
        return tr(
            CAPTIONS[self.phase],
            move=self.move,
            total=short(self.total),
            waiting=short(sum(self.world.copies.values())),
            steps=spelled(self.before.shark, self.world.path),
            eaten=short(-gained),
            smelly=sum(timer > 0 for row in self.world.smell for timer in row),
            appeared=short(gained),
        )


class DuplicateRun(PhasedRun[State]):
    spell = "duplicate"
    state = State
    n = N

    def __init__(self, fish: object, rounds: object, shark: object, rules: Rules = RULES) -> None:
        self.fish, self.rounds, self.shark = checked(fish, rounds, shark)
        self.rules, self._rules = rules, checked_rules(rules)

    def __repr__(self) -> str:
        return tr("<duplicate run: M={m}, S={s}>", m=len(self.fish), s=self.rounds)

    @kept
    def answer(self) -> int:
        return sum(self._last_world().fish.values())

    def _phases(self) -> Iterator[tuple[int, str, World]]:
        return phases(self.fish, self.rounds, self.shark, self._rules)


def solve(fish: object, rounds: object, shark: object) -> int:
    """The exact number of fish at the end, however many. Cells are as in the input, from 1."""
    return DuplicateRun(fish, rounds, shark).answer

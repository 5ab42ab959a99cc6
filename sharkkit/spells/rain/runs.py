"""A run of the rain under any rules, with the state after every phase."""

from collections import deque
from collections.abc import Iterator
from typing import NamedTuple

from shark.grid import ARROWS, Cell, Grid, cells, frozen
from shark.rain.rules import BOJ, CODETREE, RULES, Rules, phases
from sharkkit.core.limits import InputError, Limit, OutOfRange
from sharkkit.core.phased import PhasedRun, PhasedState
from sharkkit.core.progress import progress
from sharkkit.core.runs import kept
from sharkkit.core.translation import tr, tr_later, tr_n
from sharkkit.spells.rain.guards import checked_rules
from sharkkit.spells.rain.inputs import checked

DIRECTIONS = {"boj": BOJ, "codetree": CODETREE}
TITLES = [  # by phase
    tr_later("Start"),
    tr_later("Move {move}, phase 1: move {heading}"),
    tr_later("Move {move}, phase 2: rain"),
    tr_later("Move {move}, phase 3: vanish"),
    tr_later("Move {move}, phase 4: copy"),
    tr_later("Move {move}, phase 5: new clouds"),
]


class World(NamedTuple):
    water: Grid
    clouds: Grid
    barred: Grid
    heading: str  # of the current move, such as "↖ 3"


class State(PhasedState[World]):
    """The world after one phase (1 to 5) of one move (1 to M). The start is move 0, phase 0."""

    spell = "rain"
    phase: int  # type: ignore[assignment]  # the statement numbers them

    @kept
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


class RainRun(PhasedRun[State]):
    spell = "rain"
    state = State

    def __init__(self, grid: object, moves: object, rules: Rules = RULES) -> None:
        water, self.moves = checked(grid, moves)
        self.grid, self.rules, self.n = frozen(water), rules, len(water)
        self._rules = checked_rules(rules, self.n, self.moves)

    def __repr__(self) -> str:
        return f"<rain run: N={self.n}, M={len(self.moves)}>"  # not shown

    @kept
    def answer(self) -> int:
        return int(self._last_world().water.sum())

    def after(self, move: int, phase: int = 5) -> State:
        """The state after a phase of a move, both counted from 1."""
        numbers = self.numbers_of_move(move)
        phase = Limit(tr_later("the phase")).check(phase, tr("in this run"))
        if not 1 <= phase <= 5:
            raise OutOfRange(
                tr("this run has phases 1 to 5, so there is no phase {phase}", phase=phase)
            )
        return self[numbers[phase]]

    def _rules_for_a_pass(self) -> Rules:
        """A mistake whose rules remember something makes them afresh here."""
        return self._rules

    def _phases(self) -> Iterator[tuple[int, int, World]]:  # type: ignore[override]
        grids = phases(self.grid, self.moves, self._rules_for_a_pass())
        yield 0, 0, World(*next(grids), heading="")
        for move, (d, s) in enumerate(progress(self.moves, tr("moves")), 1):
            direction = self._rules.directions[d]
            heading = f"{ARROWS.get(direction, direction)} {s}"
            for phase in range(1, 6):
                yield move, phase, World(*next(grids), heading)

    @kept
    def _moves(self) -> list[int]:
        """Every move has five phases, so this needs no pass."""
        return [0] + [move for move in range(1, len(self.moves) + 1) for _ in range(5)]

    def _history(self) -> Iterator[object]:
        for _, _, (water, clouds, barred, _) in self._phases():
            yield water.tobytes(), clouds.tobytes(), barred.tobytes()  # lists would be too big


def solve(grid: object, moves: object, directions: str = "boj") -> int:
    """The total water after the last move."""
    if isinstance(directions, Rules):
        raise InputError(tr("solve takes no rules; use rain.run(grid, moves, rules).answer"))
    water, pairs = checked(grid, moves)
    grids = phases(water, progress(pairs, tr("moves")), numbered(directions))
    water, _, _ = deque(grids, maxlen=1).pop()
    return int(water.sum())


def numbered(directions: str) -> Rules:
    """The true rules, with the direction numbers of "boj" or of "codetree"."""
    if not isinstance(directions, str) or directions not in DIRECTIONS:
        raise InputError(
            tr("directions must be 'boj' or 'codetree', not {given!r:.40}", given=directions)
        )
    return Rules(directions=DIRECTIONS[directions])

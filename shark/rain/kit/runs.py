"""A run of the rain under any rules, with the state after every phase."""

from collections import deque
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field

from shark.grid import ARROWS, Cell, Grid, cells, frozen
from shark.kit.limits import InputError
from shark.kit.progress import progress
from shark.kit.runs import Run, SpellState, counted, kept
from shark.rain.kit.guards import checked_rules
from shark.rain.kit.inputs import checked
from shark.rain.rules import BOJ, CODETREE, RULES, Rules, phases

DIRECTIONS = {"boj": BOJ, "codetree": CODETREE}
PHASES = ["start", "move", "rain", "vanish", "copy", "new clouds"]


@dataclass(frozen=True, eq=False)
class State(SpellState):
    """The world after one phase (1 to 5) of one move (1 to M). The start is move 0, phase 0."""

    spell = "rain"

    number: int
    move: int
    phase: int
    heading: str  # such as "↖ 3"
    water: Grid = field(repr=False)
    clouds: Grid = field(repr=False)
    barred: Grid = field(repr=False)
    gained: Grid = field(repr=False)  # the change in water during this phase
    clouds_before: Grid = field(repr=False)

    @property
    def total(self) -> int:
        return int(self.water.sum())

    @property
    def cell(self) -> Cell:
        """Where to look on a big grid: the busy cell nearest to the middle."""
        middle = len(self.water) // 2
        busy = cells(self.barred if self.barred.any() else self.clouds) or [(middle, middle)]
        return min(busy, key=lambda cell: abs(cell[0] - middle) + abs(cell[1] - middle))

    @property
    def title(self) -> str:
        if self.phase == 0:
            return "Start"
        what = f"move {self.heading}" if self.phase == 1 else PHASES[self.phase]
        return f"Move {self.move}, phase {self.phase}: {what}"

    @property
    def caption(self) -> str:
        count, gained = int(self.clouds.sum()), int(self.gained.sum())
        clouds = "1 cloud" if count == 1 else f"{count} clouds"
        happened = [
            f"The sky has {clouds}",
            f"{clouds} went {self.heading}",
            f"It rained {gained} from {clouds}",
            f"The clouds vanished; barred cells: {self.barred.sum()}",
            f"The water copy added {gained}",
            f"{clouds} formed, using {-gained} water",
        ][self.phase]
        when = f"Move {self.move}, phase {self.phase}" if self.phase else "Start"
        return f"{when}. {happened}. Total water: {self.total}."


class RainRun(Run[State]):
    spell = "rain"

    def __init__(self, grid: object, moves: object, rules: Rules = RULES) -> None:
        water, self.moves = checked(grid, moves)
        self.grid, self.rules, self.n = frozen(water), rules, len(water)
        self._rules = checked_rules(rules, self.n, self.moves)

    def __len__(self) -> int:
        return 5 * len(self.moves) + 1

    def __repr__(self) -> str:
        return f"<rain run: N={self.n}, M={len(self.moves)}>"

    @kept
    def answer(self) -> int:
        return final_total(self._phases())

    def numbers_of_move(self, move: int) -> range:
        move = counted(move, "move", len(self.moves))
        return range(5 * (move - 1), 5 * move + 1)

    def after(self, move: int, phase: int = 5) -> State:
        """The state after a phase of a move, both counted from 1."""
        return self[self.numbers_of_move(move)[counted(phase, "phase", 5)]]

    def _one_pass(self, numbers: Iterable[int]) -> Iterator[State]:
        later = self._phases()
        before = now = next(later)
        done = 0
        for number in numbers:
            while done < number:
                before, now, done = now, next(later), done + 1
            move, phase, heading = 0, 0, ""
            if number:
                move, phase = (number - 1) // 5 + 1, (number - 1) % 5 + 1
                d, s = self.moves[move - 1]
                direction = self._rules.directions[d]
                heading = f"{ARROWS.get(direction, direction)} {s}"
            (water, clouds, barred), (water_before, clouds_before, _) = now, before
            grids = water, clouds, barred, water - water_before, clouds_before
            yield State(number, move, phase, heading, *map(frozen, grids))

    def _history(self) -> Iterator[object]:
        for grids in self._phases():
            yield [grid.tobytes() for grid in grids]

    def _phases(self) -> Iterator[tuple[Grid, Grid, Grid]]:
        return phases(self.grid, progress(self.moves, "moves"), self._rules)


def solve(grid: object, moves: object, directions: str = "boj") -> int:
    """The total water after the last move."""
    water, pairs = checked(grid, moves)
    return final_total(phases(water, progress(pairs, "moves"), numbered(directions)))


def final_total(states: Iterator[tuple[Grid, Grid, Grid]]) -> int:
    water, _, _ = deque(states, maxlen=1).pop()
    return int(water.sum())


def numbered(directions: str) -> Rules:
    """The true rules, with the direction numbers of "boj" or of "codetree"."""
    if not isinstance(directions, str) or directions not in DIRECTIONS:
        raise InputError(f"directions must be 'boj' or 'codetree', not {directions!r:.40}")
    return Rules(directions=DIRECTIONS[directions])

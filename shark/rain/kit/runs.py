"""A run of the rain under any rules, with the state after every phase."""

from collections import deque
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from functools import cached_property
from itertools import chain, islice, pairwise
from typing import TYPE_CHECKING, Any

from shark.grid import ARROWS, Cell, Grid, cells, frozen
from shark.kit.limits import Limit
from shark.kit.runs import Run
from shark.rain.kit.inputs import checked
from shark.rain.kit.phases import phases
from shark.rain.rules import RULES, Rules

if TYPE_CHECKING:
    from shark.display.board import Panel

PHASES = ["start", "move", "rain", "vanish", "copy", "new clouds"]


@dataclass(frozen=True, eq=False)
class State:
    """The world after one phase (1 to 5) of one move (1 to M). The start is move 0, phase 0."""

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
        clouds = f"{count} cloud{'s' * (count != 1)}"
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
    def __init__(self, grid: Any, moves: Any, rules: Rules = RULES) -> None:
        water, self.moves = checked(grid, moves)
        self.grid, self.rules, self.n = frozen(water), rules, len(water)
        next(self._phases())  # refuse rules that make no sense now, not at the first picture

    def __len__(self) -> int:
        return 5 * len(self.moves) + 1

    def __repr__(self) -> str:
        return f"<rain run: N={self.n}, M={len(self.moves)}>"

    @cached_property
    def answer(self) -> int:
        water, _, _ = deque(self._phases(), maxlen=1).pop()
        return int(water.sum())

    def numbers_of_move(self, move: int) -> range:
        move = Limit("the move", 1, len(self.moves)).check(move, "in this run")
        return range(5 * (move - 1), 5 * move + 1)

    def after(self, move: int, phase: int = 5) -> State:
        """The state after a phase of a move, both counted from 1."""
        if not (1 <= move <= len(self.moves) and 1 <= phase <= 5):
            raise IndexError(f"this run has moves 1 to {len(self.moves)}, with phases 1 to 5")
        return next(self.states([5 * (move - 1) + phase]))

    def states(self, numbers: Iterable[int]) -> Iterator[State]:
        pairs, done = pairwise(chain([next(self._phases())], self._phases())), -1
        for number in numbers:
            if number > done:
                before, (water, clouds, barred) = next(islice(pairs, number - done - 1, None))
                done = number
            move, phase, heading = 0, 0, ""
            if number:
                move, phase = (number - 1) // 5 + 1, (number - 1) % 5 + 1
                d, s = self.moves[move - 1]
                direction = self.rules.directions[d]
                heading = f"{ARROWS.get(direction, direction)} {s}"
            grids = water, clouds != 0, barred != 0, water - before[0], before[1] != 0
            yield State(number, move, phase, heading, *map(frozen, grids))

    def history(self) -> Iterator[object]:
        for water, clouds, _ in self._phases():
            yield water.astype(self.grid.dtype).tobytes(), (clouds != 0).tobytes()

    def draw(self, state: State, centre: Cell | None, beside: State | None = None) -> "Panel":
        from shark.rain.kit.frames import frame

        return frame(self, state, centre, beside)

    def _phases(self) -> Iterator[tuple[Grid, Grid, Grid]]:
        return phases(self.grid, self.moves, self.rules)

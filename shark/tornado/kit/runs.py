"""A run of the tornado under any rules, with the state after every step."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from itertools import pairwise
from typing import TYPE_CHECKING, Any

from shark.grid import Cell, Grid, frozen, inside
from shark.kit.limits import InputError, Limit
from shark.kit.runs import Run
from shark.tornado.kit.inputs import checked
from shark.tornado.kit.mask import Mask
from shark.tornado.kit.steps import Step, take_step
from shark.tornado.legs import Spiral, sand_outside, with_border
from shark.tornado.rules import HEADING_NAMES, HEADINGS, RULES, Rules

if TYPE_CHECKING:
    from shark.display.board import Panel


@dataclass(frozen=True, eq=False)
class State:
    """The world after `number` steps."""

    number: int
    cell: Cell  # where the tornado stands
    lost: int  # the answer so far
    board: Grid = field(repr=False)  # the grid, inside a border that holds the sand that left
    border: int = field(repr=False)
    step: Step | None = field(repr=False)  # what just happened
    path: Sequence[Cell] = field(repr=False)  # of the whole run

    @property
    def grid(self) -> Grid:
        return self.board[self.border : -self.border, self.border : -self.border]

    @property
    def title(self) -> str:
        if self.step is None:
            return "Start"
        return f"Step {self.number}: {HEADING_NAMES[self.step.heading]}, {self.lost} lost so far"

    @property
    def caption(self) -> str:
        if self.step is None:
            return f"The tornado starts at {self.cell}. Lost so far: 0."
        step, alpha = self.step, self.step.landings[-1]
        went = f"Step {self.number}: {HEADING_NAMES[step.heading]} to {step.y}."
        shares = sum(landing.amount for landing in step.landings[:-1])
        flew = (
            f"A pile of {step.sand} flies: {shares} in shares and {alpha.amount} to α. "
            f"Off the grid: {step.lost}."
        )
        return f"{went} {flew if step.sand else 'No sand flies.'} Lost so far: {self.lost}."


class TornadoRun(Run[State]):
    def __init__(self, grid: Any, rules: Rules = RULES) -> None:
        if not isinstance(rules.mask, Mask):
            raise InputError("give the mask as Rules(mask=read_mask(picture))")
        self.grid, self.rules, self.n = frozen(checked(grid)), rules, len(grid)
        self.path = Spiral(self.n) if rules == RULES else walkable(rules.path(self.n), self.n)

    def __len__(self) -> int:
        return len(self.path)

    def __repr__(self) -> str:
        return f"<tornado run: N={self.n}, {len(self) - 1} steps>"

    @cached_property
    def answer(self) -> int:
        return next(self.states([len(self) - 1])).lost

    def numbers_of_move(self, move: int) -> range:
        move = Limit("the move", 1, len(self) - 1).check(move, "in this run")
        return range(move - 1, move + 1)

    def states(self, numbers: Iterable[int]) -> Iterator[State]:
        board, done, lost, step = self._first_board(), 0, 0, None
        for number in numbers:
            if isinstance(self.path, Spiral) and number > done + 1:  # skip ahead by whole legs
                self.path.blow(board, done, number - 1)
                done, lost = number - 1, sand_outside(board)
            while done < number:
                step = take_step(board, self.path[done], self.path[done + 1], self.rules)
                done, lost = done + 1, lost + step.lost
            snapshot = frozen(board.tolist() if board.dtype == object else board)
            border = self.rules.mask.reach
            yield State(number, self.path[number], lost, snapshot, border, step, self.path)

    def history(self) -> Iterator[object]:
        board, border = self._first_board(), self.rules.mask.reach
        yield self.path[0], self.grid.tobytes()
        for number in range(1, len(self)):
            row, col = y = self.path[number]
            top, left = max(row - border, 0), max(col - border, 0)
            near = board[border:-border, border:-border][top:, left:]
            near = near[: 2 * border + 1, : 2 * border + 1]
            before = near.copy()
            step = take_step(board, self.path[number - 1], y, self.rules)
            changed = zip(*(near != before).nonzero())
            yield y, step.lost, [(top + r, left + c, near[r, c]) for r, c in changed]

    def draw(self, state: State, centre: Cell | None, beside: State | None = None) -> "Panel":
        from shark.tornado.kit.frames import frame

        return frame(self, state, centre, beside)

    def _first_board(self) -> Grid:
        # Changed rules can make sand grow without bound, so they get Python's own integers.
        grid = self.grid if self.rules == RULES else self.grid.astype(object)
        return with_border(grid, self.rules.mask.reach)


def walkable(path: Iterable[Cell], n: int) -> list[Cell]:
    """The path as a list, if a tornado can walk it."""
    cells = [(int(row), int(col)) for row, col in path]
    if not cells:
        raise InputError("the path is empty; it needs at least the cell where the tornado starts")
    for cell in cells:
        if not inside(cell, n):
            raise InputError(f"the path leaves the {n}×{n} grid at {cell}")
    for x, y in pairwise(cells):
        if (y[0] - x[0], y[1] - x[1]) not in HEADINGS:
            raise InputError(f"the path jumps from {x} to {y}; a step goes to a side neighbour")
    return cells

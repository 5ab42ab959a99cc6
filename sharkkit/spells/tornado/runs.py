"""A run of the tornado under any rules, with the state after every step."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import cache

import numpy as np

from shark.grid import Cell, Grid, frozen, inside
from shark.tornado.legs import Spiral, sand_outside, solve
from shark.tornado.rules import RULES, Rules, Step, steps
from sharkkit.core.runs import Run, SpellState, kept, move_number
from sharkkit.core.translation import tr
from sharkkit.spells.tornado.guards import checked_rules, reach
from sharkkit.spells.tornado.inputs import checked, random_grid

SMALL = 51  # up to this size, a run takes every step


def heading_label(heading: int) -> str:
    return [tr("west"), tr("south"), tr("east"), tr("north")][heading]


@dataclass(frozen=True, eq=False)
class State(SpellState):
    """The world after `number` steps."""

    spell = "tornado"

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
            return tr("Start")
        return tr(
            "Step {number}: {heading}, {lost} lost so far",
            number=self.number,
            heading=heading_label(self.step.heading),
            lost=self.lost,
        )

    @property
    def caption(self) -> str:
        step, so_far = self.step, tr("Lost so far: {lost}.", lost=self.lost)
        if step is None:
            return " ".join([tr("The tornado starts at {cell}.", cell=self.cell), so_far])
        went = tr(
            "Step {number}: {heading} to {y}.",
            number=self.number,
            heading=heading_label(step.heading),
            y=step.y,
        )
        *shares, alpha = (landing.amount for landing in step.landings)
        flew = tr(
            "A pile of {sand} flies: {shares} in shares and {alpha} to α. Off the grid: {lost}.",
            sand=step.sand,
            shares=sum(shares),
            alpha=alpha,
            lost=step.lost,
        )
        return " ".join([went, flew if step.sand else tr("No sand flies."), so_far])


class TornadoRun(Run[State]):
    spell = "tornado"

    def __init__(self, grid: object, rules: Rules = RULES) -> None:
        self.grid = frozen(checked(grid))
        self.rules, self.n = rules, len(self.grid)
        self._rules = checked_rules(rules, self.n)
        self._border = reach(self._rules)
        self.path: Sequence[Cell]
        if self.n > SMALL and rules == RULES and legs_follow_the_rules():
            self.path = Spiral(self.n)
        else:
            self.path = tuple(self._rules.path(self.n))

    def __len__(self) -> int:
        return len(self.path)

    def __repr__(self) -> str:
        return tr("<tornado run: N={n}, {steps} steps>", n=self.n, steps=len(self) - 1)

    @kept
    def answer(self) -> int:
        return self[-1].lost

    def numbers_of_move(self, move: int) -> range:
        move = move_number(move, len(self) - 1)
        return range(move - 1, move + 1)

    def _one_pass(self, numbers: Iterable[int]) -> Iterator[State]:
        board, done, lost, step = self._first_board(), 0, 0, None
        for number in numbers:
            if isinstance(self.path, Spiral) and number > done + 1:  # skip ahead by whole legs
                self.path.blow(board, done, number - 1)
                done, lost = number - 1, sand_outside(board, self._border)
            for step in self._walk(board, done, number):
                lost += step.lost
            done = number
            fits = board.dtype != object or board.sum() < 2**63
            copy = frozen(board.astype(np.int64, copy=False) if fits else board)
            yield State(number, self.path[number], lost, copy, self._border, step, self.path)

    def _history(self) -> Iterator[object]:
        """Only the cells that each step changes, so that a big run is compared in linear time."""
        yield self.path[0], self.grid.tobytes()
        board, before = self._first_board(), self._first_board()
        for step in self._walk(board, 0, len(self) - 1):
            touched = [step.source]
            for (row, col), _, _, stays in step.landings:
                touched.append((row % self.n, col % self.n) if stays else (row, col))  # grid[-1]
            changes = {}
            for row, col in touched:
                at = row + self._border, col + self._border
                if board[at] != before[at]:
                    changes[row, col] = before[at] = board[at]
            yield step.y, step.lost, changes

    def _first_board(self) -> Grid:
        # Changed rules can make sand grow without bound, so they get Python's own integers.
        board = np.pad(self.grid, self._border)
        return board if isinstance(self.path, Spiral) else board.astype(object)

    def _walk(self, board: Grid, done: int, until: int) -> Iterator[Step]:
        """Take these steps on a board, whose border catches the sand that falls off the grid."""
        border = self._border
        path = (self.path[number] for number in range(done, until + 1))
        for step in steps(board[border:-border, border:-border], path, self._rules):
            for (row, col), _, amount, stays in step.landings:
                if not stays and not inside((row, col), self.n):
                    board[row + border, col + border] += amount
            yield step


@cache
def legs_follow_the_rules() -> bool:
    """False once rules.py or the path has been edited: then a big run takes every step too."""
    grid = random_grid(9, most=10**6)
    return TornadoRun(grid).answer == solve(grid)

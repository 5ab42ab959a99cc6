"""The tornado a whole leg at a time, for `solve` and for big grids. Lesson 09 explains it.

Only the sand on the tornado's own line must be followed step by step: a pile is what the cell
held, plus α from one step before, plus the 5% from two steps before. Once the piles of a leg
are known, each of the eight sideways shares is one array addition.
"""

from bisect import bisect_right
from collections.abc import Sequence
from itertools import accumulate
from typing import Any

import numpy as np

from shark.grid import Cell, Grid
from shark.tornado.plain import HEADINGS, PERCENTS, WEST, leg_lengths, split, turn_table
from sharkkit.core import progress, tr

BORDER = 2  # sand flies at most two cells
# Heading east, the percents below the line, by offset. Those above the line mirror them.
BELOW = {(dr, dc): percent for (dr, dc), percent in zip(turn_table(WEST, 2), PERCENTS) if dr > 0}
BELOW_PERCENTS = np.array([[percent] for percent in BELOW.values()])  # a row each
SMALL_PILES: Any = np.arange(10_000)  # `split` works on an array of piles too
ALPHAS: list[int] = np.array(split(SMALL_PILES)[-1]).tolist()


def follow_line(line: list[int]) -> list[int]:
    """The pile that each step of a leg scatters, given what its cells held before the leg."""
    piles = []
    one_ahead = two_ahead = 0  # the sand that earlier steps have thrown along the line
    for held in line:
        pile = held + one_ahead
        piles.append(pile)
        try:
            one_ahead = two_ahead + ALPHAS[pile]  # α, from a table that is made once
        except IndexError:  # a pile too big for the table
            one_ahead = two_ahead + split(pile)[-1]
        two_ahead = pile // 20  # 5%
    return piles


def blow_east(board: Grid, row: int, start: int, stop: int) -> None:
    """Scatter the cells board[row, start:stop], from left to right."""
    line = follow_line(board[row, start : stop + 1].tolist())
    board[row, start:stop] = 0
    board[row, stop] = line.pop()  # the cell after the last step keeps its pile
    board[row, stop + 1] += line[-1] // 20
    piles = np.fromiter(line, np.int64)
    for (dr, dc), amounts in zip(BELOW, piles * BELOW_PERCENTS // 100):
        board[row + dr, start + dc : stop + dc] += amounts
        board[row - dr, start + dc : stop + dc] += amounts


class Spiral(Sequence[Cell]):
    """The spiral as legs. Like the list of its cells, but with only the corners stored."""

    def __init__(self, n: int) -> None:
        self.lengths = leg_lengths(n)
        self.starts = [0, *accumulate(self.lengths[:-1])]  # the steps taken before each leg
        self.corners = [(n // 2, n // 2)]
        for leg, length in enumerate(self.lengths):
            self.corners.append(self._along(leg, length))

    def _along(self, leg: int, steps: int) -> Cell:
        (row, col), (dr, dc) = self.corners[leg], HEADINGS[leg % 4]
        return row + dr * steps, col + dc * steps

    def _leg_after(self, steps: int) -> int:
        return bisect_right(self.starts, steps) - 1

    def __len__(self) -> int:
        return self.starts[-1] + self.lengths[-1] + 1

    def __getitem__(self, index: Any) -> Any:
        steps = range(len(self))[index]
        if isinstance(steps, range):
            return [self[each] for each in steps]
        leg = self._leg_after(steps)
        return self._along(leg, steps - self.starts[leg])

    def blow(self, board: Grid, done: int, until: int) -> None:
        """Take a board from the state after `done` steps to the state after `until` steps."""
        # Turn the board instead of the mask, so that every leg runs east along a row.
        turned = [np.rot90(board, turns) for turns in range(4)]
        middle, centre = len(board) // 2, self.corners[0][0]
        legs = range(self._leg_after(done), self._leg_after(until - 1) + 1)
        for leg in progress(legs, tr("legs")):
            turns = (2 - leg) % 4
            row, col = self.corners[leg]
            [(dr, dc)] = turn_table([(row - centre, col - centre)], turns)
            first = max(done - self.starts[leg], 0) + 1
            last = min(until - self.starts[leg], self.lengths[leg])
            blow_east(turned[turns], middle + dr, middle + dc + first, middle + dc + last + 1)


def solve(grid: Grid) -> int:
    """The sand that leaves the grid."""
    board, spiral = np.pad(grid, BORDER), Spiral(len(grid))
    spiral.blow(board, 0, len(spiral) - 1)
    return int(board.sum() - board[BORDER:-BORDER, BORDER:-BORDER].sum())

"""The true rules, a whole leg at a time. Lesson 09 explains why this works.

Only the sand on the tornado's own line must be followed step by step: a pile is what the cell
held, plus α from one step before, plus the 5% from two steps before. Once the piles of a leg
are known, each share of the mask is one array addition.
"""

from bisect import bisect_right
from collections.abc import Sequence
from functools import cache
from itertools import accumulate
from struct import pack
from typing import Any

import numpy as np

from shark.grid import Cell, Grid
from shark.kit.progress import progress
from shark.tornado.kit.inputs import checked
from shark.tornado.rules import EAST, HEADINGS, MASK, alpha, face, leg_lengths, share

BORDER = MASK.reach
SHARES = {face(offset, EAST): percent for offset, percent in MASK.shares}
SIDES = [(dr, dc) for dr, dc in SHARES if dr != 0]
SIDE_PERCENTS: Any = np.array([[SHARES[side]] for side in SIDES])  # one row for each side
SIDE_CELLS = [np.s_[2 + dr, 1 + dc : -2 + dc] for dr, dc in SIDES]  # within a lane of five rows
LONG_LEG = 1500  # the cells of a long column lie far apart in memory, so we work on a copy
TABLE_SIZE = 8192  # the piles of the judge's inputs stay below this


def solve(grid: Any) -> int:
    """The sand that leaves the grid."""
    board = with_border(checked(grid), BORDER)
    spiral = Spiral(len(grid))
    spiral.blow(board, 0, spiral.steps)
    return sand_outside(board)


def with_border(grid: Grid, border: int) -> Grid:
    board = np.zeros((len(grid) + 2 * border,) * 2, grid.dtype)
    board[border:-border, border:-border] = grid
    return board


def sand_outside(board: Grid) -> int:
    edges = board[:BORDER], board[-BORDER:], board[BORDER:-BORDER, [*range(-BORDER, BORDER)]]
    return sum(int(edge.sum()) for edge in edges)


class Spiral(Sequence[Cell]):
    """The spiral as legs. Like the list of its cells, but with no cell stored."""

    def __init__(self, n: int) -> None:
        self.lengths = leg_lengths(n)
        self.starts = [0, *accumulate(self.lengths)]  # steps taken before each leg
        self.steps = self.starts.pop()
        self.corners = [(n // 2, n // 2)]
        for leg, length in enumerate(self.lengths):
            self.corners.append(self._along(leg, length))

    def _along(self, leg: int, steps: int) -> Cell:
        (row, col), (dr, dc) = self.corners[leg], HEADINGS[leg % 4]
        return row + dr * steps, col + dc * steps

    def __len__(self) -> int:
        return self.steps + 1

    def __getitem__(self, index: Any) -> Any:
        step = range(len(self))[index]
        if isinstance(step, range):
            return [self[each] for each in step]
        leg = bisect_right(self.starts, step) - 1
        return self._along(leg, step - self.starts[leg])

    def blow(self, board: Grid, done: int, until: int) -> None:
        """Take a board from the state after `done` steps to the state after `until` steps."""
        # Turn the board instead of the mask, so that every leg runs east along a row.
        views = [np.rot90(board, EAST - heading) for heading in range(4)]
        middle, centre = len(board) // 2, self.corners[0][0]
        legs = range(bisect_right(self.starts, done) - 1, bisect_right(self.starts, until - 1))
        for leg in progress(legs, "legs"):
            row, col = self.corners[leg]
            dr, dc = face((row - centre, col - centre), (EAST - leg) % 4)
            first = max(done - self.starts[leg], 0) + 1
            last = min(until - self.starts[leg], self.lengths[leg])
            row, col = middle + dr, middle + dc
            lane = views[leg % 4][row - 2 : row + 3, col + first - 1 : col + last + 3]
            if last - first < LONG_LEG:
                blow_east(lane)
            else:
                packed = lane.copy("K")
                blow_east(packed)
                lane[:] = packed


def blow_east(lane: Grid) -> None:
    """Walk the middle of five rows, from its first cell until two cells before its end."""
    one_ahead, two_ahead, sideways = tables()
    line = lane[2, 1:-2].tolist()
    try:
        piles, past_the_end = follow_line(line, one_ahead, two_ahead)
        amounts = sideways.take(piles, axis=1)
    except IndexError:  # a pile is too big for the tables
        piles, past_the_end = follow_line(line, AnyPile(one_ahead), AnyPile(two_ahead))
        amounts = share(piles, SIDE_PERCENTS)
    lane[2, 1:-2] = 0
    lane[2, -2] += past_the_end[0]
    lane[2, -1] += past_the_end[1]
    for cells, amount in zip(SIDE_CELLS, amounts):
        side = lane[cells]
        side += amount


def follow_line(line: list[int], one_ahead: Any, two_ahead: Any) -> tuple[Any, tuple[int, int]]:
    """The pile that each step scatters, and what lands on the two cells past the line."""
    piles = []
    last = before_last = 0
    for held in line:
        last, before_last = held + one_ahead[last] + two_ahead[before_last], last
        piles.append(last)
    array = np.frombuffer(pack(f"{len(piles)}q", *piles), np.int64)  # a faster np.array(piles)
    return array, (one_ahead[last] + two_ahead[before_last], two_ahead[last])


@cache
def tables() -> tuple[list[int], list[int], Grid]:
    """For every small pile: the sand that goes one cell ahead, two ahead, and to each side."""
    piles: Any = np.arange(TABLE_SIZE)
    two_ahead: Any = share(piles, SHARES[0, 2])
    sideways: Any = share(piles, SIDE_PERCENTS)
    one_ahead: Any = alpha(piles, two_ahead + sideways.sum(axis=0), 0)
    return one_ahead.tolist(), two_ahead.tolist(), sideways


class AnyPile:
    """A table stretched to any pile: every full 100 splits alike, with nothing to round."""

    def __init__(self, table: list[int]) -> None:
        self.table = table

    def __getitem__(self, sand: int) -> int:
        return sand // 100 * self.table[100] + self.table[sand % 100]

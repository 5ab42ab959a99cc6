"""What a line of marbles must be, and how it lies on the grid."""

from collections.abc import Sequence
from typing import Any

import numpy as np

from shark.blizzard.plain import find_runs, spiral
from shark.blizzard.rules import Line
from shark.grid import Grid
from sharkkit.core import InputError, Limit, all_fit, bounds, length, tr_later

LENGTH = Limit(tr_later("the line's length"), 0, 100_000)
MARBLE = Limit(tr_later("a marble"), 0, LENGTH.high)  # changed rules can make one of any length
ON_THE_SHARK = tr_later(
    "row {row}, column {col} (counted from 1): the shark stands here, so it must be 0, not {marble}"
)
GAP = tr_later(
    "row {row}, column {col} (counted from 1): this cell is empty, but row {next_row}, "
    "column {next_col}, later on the spiral, holds a marble; an input may have no gap"
)
LONG_RUN = tr_later(
    "row {row}, column {col} (counted from 1): {count} marbles of number {marble} follow each "
    "other along the spiral from here; an input may have no run of four or more"
)


def as_line(marbles: Any, where: str) -> Line:
    LENGTH.check(length(marbles, where), where)
    if getattr(marbles, "ndim", 0) == 1 and all_fit(marbles[:, None], bounds([MARBLE])):
        return marbles.astype(np.int64)
    return np.array([MARBLE.check(marble, where) for marble in marbles], np.int64)


def laid_out(line: Sequence[int], n: int) -> list[list[int]]:
    """As much of any line as fits on the grid."""
    grid = [[0] * n for _ in range(n)]
    for (row, col), marble in zip(spiral(n), line):
        grid[row][col] = marble
    return grid


def require_one_line(marbles: Grid, _: object) -> None:
    """What the statement promises: an empty centre, no gap, and no run of four."""
    grid, centre, path = marbles.tolist(), len(marbles) // 2, spiral(len(marbles))
    if marble := grid[centre][centre]:
        raise InputError(ON_THE_SHARK, row=centre + 1, col=centre + 1, marble=marble)
    line, start = [grid[row][col] for row, col in path], 0
    from_one = [(row + 1, col + 1) for row, col in path]
    for count, marble in find_runs(line):
        row, col = from_one[start]
        start += count
        if marble == 0 and start < len(line):
            next_row, next_col = from_one[start]
            raise InputError(GAP, row=row, col=col, next_row=next_row, next_col=next_col)
        if marble != 0 and count >= 4:
            raise InputError(LONG_RUN, row=row, col=col, count=count, marble=marble)

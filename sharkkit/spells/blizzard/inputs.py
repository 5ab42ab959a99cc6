"""The blizzard's input: N and M, then N rows of N marbles, then M rows of d and s."""

from collections.abc import Sequence
from typing import Any

import numpy as np

from shark.blizzard.plain import find_runs, spiral
from shark.blizzard.rules import Cast
from shark.grid import Grid
from sharkkit.core.limits import SEED, InputError, Limit, length, odd, require_work, table
from sharkkit.core.reading import FileName, Lines, as_text, named_file_text
from sharkkit.core.translation import tr, tr_later

SIZE, CASTS = Limit("N", 3, 155), Limit("M", 0, 1000)
MOST_WORK = 10 * 49**2 * 100  # N² × M: ten times the judge's
MARBLE = Limit(tr_later("a marble"), 0, 3)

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


def read(text: str) -> tuple[Grid, list[Cast]]:
    """The grid and the casts in a pasted input."""
    lines = Lines(text)
    n, m = lines.header(SIZE, CASTS)
    sizes(n, m, lines.where)
    grid = lines.table(n, [MARBLE] * n, tr("row"))
    casts = lines.table(m, cast_limits(n), tr("cast"))
    lines.end(tr("cast {cast}", cast=m) if m else tr("row {row}", row=n))
    return checked(grid, casts)


def load(path: FileName) -> tuple[Grid, list[Cast]]:
    """The grid and the casts in an input file."""
    return read(named_file_text(path))


def write(grid: object, casts: object) -> str:
    """A grid and its casts as the judge's input."""
    marbles, pairs = checked(grid, casts)
    return as_text([len(marbles), len(pairs)], *marbles.tolist(), *pairs)


def checked(grid: object, casts: object) -> tuple[Grid, list[Cast]]:
    """Lists or arrays as an int64 array and (d, s) pairs, held to the same limits as a file."""
    n, _ = sizes(length(grid, "grid"), length(casts, "casts"), tr("the input"))
    marbles = table(grid, [MARBLE] * n, "grid")
    _require_one_line(marbles.tolist())
    return marbles, [(d, s) for d, s in table(casts, cast_limits(n), "casts").tolist()]


def cast_limits(n: int) -> list[Limit]:
    return [Limit(tr_later("the direction"), 1, 4), Limit(tr_later("the distance"), 1, n // 2)]


def coil(line: Any, n: int) -> list[list[int]]:
    """The grid that holds this line: the opposite of `plain.unroll`."""
    n, _ = sizes(n, 0, "coil")
    Limit(tr_later("the line's length"), 0, n * n - 1).check(length(line, tr("the line")), "coil")
    return laid_out([MARBLE.check(marble, f"line[{i}]") for i, marble in enumerate(line)], n)


def laid_out(line: Sequence[int], n: int) -> list[list[int]]:
    """As much of any line as fits on the grid."""
    grid = [[0] * n for _ in range(n)]
    for (row, col), marble in zip(spiral(n), line):
        grid[row][col] = marble
    return grid


def random_input(n: int, m: int, seed: int = 0) -> tuple[Grid, list[Cast]]:
    """A full grid of runs of 1 to 3 marbles, and m casts. The same for a seed on every machine."""
    n, m = sizes(n, m, "random_input")
    random = np.random.RandomState(SEED.check(seed, "random_input"))
    marbles = random.randint(1, 3, n * n, np.int64).cumsum() % 3 + 1  # never the one before
    line = np.repeat(marbles, random.randint(1, 4, n * n, np.int64).tolist())
    casts = random.randint((1, 1), (5, n // 2 + 1), (m, 2), np.int64)
    return np.array(laid_out(line.tolist(), n)), [(d, s) for d, s in casts.tolist()]


def sizes(n: object, m: object, where: str) -> tuple[int, int]:
    """N and M, held to their limits."""
    size, casts = odd(SIZE.check(n, where), where), CASTS.check(m, where)
    require_work("N² × M", size**2 * casts, MOST_WORK, where)
    return size, casts


def _require_one_line(grid: list[list[int]]) -> None:
    """What the statement promises: an empty centre, no gap, and no run of four."""
    centre, path = len(grid) // 2, spiral(len(grid))
    if marble := grid[centre][centre]:
        raise InputError(tr(ON_THE_SHARK, row=centre + 1, col=centre + 1, marble=marble))
    line, start = [grid[row][col] for row, col in path], 0
    from_one = [(row + 1, col + 1) for row, col in path]
    for count, marble in find_runs(line):
        row, col = from_one[start]
        start += count
        if marble == 0 and start < len(line):
            next_row, next_col = from_one[start]
            raise InputError(tr(GAP, row=row, col=col, next_row=next_row, next_col=next_col))
        if marble != 0 and count >= 4:
            raise InputError(tr(LONG_RUN, row=row, col=col, count=count, marble=marble))

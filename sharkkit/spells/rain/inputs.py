"""The rain's input: N and M, then N rows of N amounts of water, then M rows of d and s."""

from typing import TypeAlias

import numpy as np

from shark.grid import Grid
from sharkkit.core.limits import AMOUNT, MAX_N, MOST, SEED, Limit, length, table
from sharkkit.core.reading import FileName, Lines, as_text, named_file_text
from sharkkit.core.translation import tr, tr_later

Move: TypeAlias = tuple[int, int]  # (d, s)

SIZE = Limit("N", 2, MAX_N)
MOVES = Limit("M", 0, 100_000)
MOVE = [Limit(tr_later("the direction"), 1, 8), Limit(tr_later("the distance"), 0, 10**9)]


def read(text: str) -> tuple[Grid, list[Move]]:
    """The grid and the moves in a pasted input."""
    lines = Lines(text)
    n, m = lines.header(SIZE, MOVES)
    grid = lines.table(n, [AMOUNT] * n, tr("row"))
    moves = lines.table(m, MOVE, tr("move"))
    lines.end(tr("move {move}", move=m) if m else tr("row {row}", row=n))
    return grid, _pairs(moves)


def load(path: FileName) -> tuple[Grid, list[Move]]:
    """The grid and the moves in an input file."""
    return read(named_file_text(path))


def write(grid: object, moves: object) -> str:
    """A grid and its moves as the judge's input."""
    water, pairs = checked(grid, moves)
    return as_text([len(water), len(pairs)], *water.tolist(), *pairs)


def checked(grid: object, moves: object) -> tuple[Grid, list[Move]]:
    """Lists or arrays as an int64 array and (d, s) pairs, held to the same limits as a file."""
    n = SIZE.check(length(grid, "grid"), "grid")
    MOVES.check(length(moves, "moves"), "moves")
    return table(grid, [AMOUNT] * n, "grid"), _pairs(table(moves, MOVE, "moves"))


def random_input(n: int, m: int, seed: int = 0, most: int = 100) -> tuple[Grid, list[Move]]:
    """A legal input with amounts from 0 to `most`, the same for a seed on every machine."""
    n, m = SIZE.check(n, "random_input"), MOVES.check(m, "random_input")
    seed, most = SEED.check(seed, "random_input"), MOST.check(most, "random_input")
    random = np.random.RandomState(seed)
    grid = random.randint(0, most + 1, (n, n), np.int64)
    return grid, _pairs(random.randint((1, 1), (9, 51), (m, 2), np.int64))


def _pairs(moves: Grid) -> list[Move]:
    return [(d, s) for d, s in moves.tolist()]

"""The tornado's input: N, then N rows of N amounts of sand."""

import numpy as np

from shark.grid import Grid
from sharkkit.core.limits import AMOUNT, MAX_N, MOST, SEED, Limit, length, odd, table
from sharkkit.core.reading import FileName, Lines, as_text, named_file_text
from sharkkit.core.translation import tr

SIZE = Limit("N", 3, MAX_N)


def read(text: str) -> Grid:
    """The grid in a pasted input."""
    lines = Lines(text)
    (n,) = lines.header(SIZE)
    check_size(n, lines.where)
    grid = lines.table(n, [AMOUNT] * n, tr("row"))
    lines.end(tr("the {n} rows of sand", n=n))
    return grid


def load(path: FileName) -> Grid:
    """The grid in an input file."""
    return read(named_file_text(path))


def write(grid: object) -> str:
    """A grid as the judge's input."""
    rows = checked(grid).tolist()
    return as_text([len(rows)], *rows)


def checked(grid: object) -> Grid:
    """Lists or an array as an int64 array, held to the same limits as a file."""
    n = check_size(length(grid, "grid"), "grid")
    return table(grid, [AMOUNT] * n, "grid")


def check_size(n: object, where: str) -> int:
    return odd(SIZE.check(n, where), where)


def random_grid(n: int, seed: int = 0, most: int = 1000) -> Grid:
    """A legal grid with amounts from 0 to `most`, the same for a seed on every machine."""
    n = check_size(n, "random_grid")
    seed, most = SEED.check(seed, "random_grid"), MOST.check(most, "random_grid")
    grid = np.random.RandomState(seed).randint(0, most + 1, (n, n), np.int64)
    grid[n // 2, n // 2] = 0
    return grid

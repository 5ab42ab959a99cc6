"""The fireball's input: N, M and K, then M rows of r, c, m, s and d. Cells count from 1."""

from typing import TypeAlias

import numpy as np

from shark.fireball.plain import Ball
from shark.grid import Grid
from sharkkit.core.limits import SEED, Limit, length, require_work, table
from sharkkit.core.reading import FileName, Lines, as_text, named_file_text
from sharkkit.core.translation import tr, tr_later

Input: TypeAlias = tuple[int, list[Ball], int]  # (N, the fireballs, K)

SIZE, TURNS = Limit("N", 2, 150), Limit("K", 0, 10_000)
MOST_WORK = 25_000_000  # N² × K: ten times the judge's


def columns(n: int, first: int = 1, most: int = 10**6) -> list[Limit]:
    """The limits of a fireball. In a run `first` is 0: cells count from 0, and a mass may be 0."""
    return [
        Limit(tr_later("the row"), first, first + n - 1),
        Limit(tr_later("the column"), first, first + n - 1),
        Limit(tr_later("the mass"), first, most),
        Limit(tr_later("the speed"), 0, most),
        Limit(tr_later("the direction"), 0, 7),
    ]


def read(text: str) -> Input:
    """N, the fireballs and K in a pasted input."""
    lines = Lines(text)
    n, m, k = lines.header(SIZE, Limit("M", 0), TURNS)
    _sizes(n, m, k, lines.where)
    fireballs = lines.table(m, columns(n), tr("fireball"))
    lines.end(tr("fireball {number}", number=m) if m else "N M K")
    return n, listed(fireballs), k


def load(path: FileName) -> Input:
    """N, the fireballs and K in an input file."""
    return read(named_file_text(path))


def write(n: object, fireballs: object, k: object) -> str:
    """N, the fireballs and K as the judge's input."""
    size, balls, turns = checked(n, fireballs, k)
    return as_text([size, len(balls), turns], *balls.tolist())


def checked(n: object, fireballs: object, k: object) -> tuple[int, Grid, int]:
    """The same with the fireballs as an array, held to the same limits as a file."""
    size, _, turns = _sizes(n, length(fireballs, "fireballs"), k, tr("the input"))
    return size, table(fireballs, columns(size), "fireballs"), turns


def random_input(n: int, m: int, k: int, seed: int = 0, most: int = 1000) -> Input:
    """M fireballs on different cells, with masses and speeds from 1 to `most`."""
    n, m, k = _sizes(n, m, k, "random_input")
    most = Limit("`most`", 1, 10**6).check(most, "random_input")
    random = np.random.RandomState(SEED.check(seed, "random_input"))
    rows, cols = divmod(random.permutation(n * n)[:m], n)
    rest = random.randint((1, 1, 0), (most + 1, most + 1, 8), (m, 3), np.int64)
    return n, listed(np.column_stack([rows + 1, cols + 1, rest])), k


def convoy(n: int, k: int) -> Input:
    """A fireball on every cell, all with one speed and direction. No two ever meet."""
    n, _, k = _sizes(n, 0, k, "convoy")
    return n, [(r, c, 1000, 999, 3) for r in range(1, n + 1) for c in range(1, n + 1)], k


def listed(balls: Grid) -> list[Ball]:
    """A table of fireballs as plain.py keeps them."""
    return [(r, c, m, s, d) for r, c, m, s, d in balls.tolist()]


def _sizes(n: object, m: object, k: object, where: str) -> tuple[int, int, int]:
    size, turns = SIZE.check(n, where), TURNS.check(k, where)
    require_work("N² × K", size**2 * turns, MOST_WORK, where)
    return size, Limit("M", 0, size**2).check(m, where), turns

"""The firestorm's input: N and Q, then 2^N rows of 2^N amounts of ice, then a row of Q levels."""

from typing import Any

import numpy as np

from shark.grid import Grid
from sharkkit.core.limits import AMOUNT, MOST, SEED, InputError, Limit, length, table
from sharkkit.core.reading import FileName, Lines, as_text, named_file_text
from sharkkit.core.translation import tr, tr_later

EXPONENT = Limit(tr_later("the exponent N"), 1, 8)
CASTS = Limit("Q", 0, 10_000)
MOST_WORK = 10 * 64 * 64 * 1000  # cells × casts: ten times the judge's


def read(text: str) -> tuple[Grid, list[int]]:
    """The grid and the levels in a pasted input."""
    lines = Lines(text)
    n, q = lines.header(EXPONENT, CASTS)
    _check_work(n, q, lines.where)
    try:
        grid = lines.table(2**n, [AMOUNT] * 2**n, tr("row"))
    except InputError as error:  # people write the side where the exponent belongs
        raise InputError(
            tr(
                "{error}. N is {n}, so the grid's side is 2^{n} = {side}",
                error=error,
                n=n,
                side=2**n,
            )
        ) from None
    levels = lines.row([level_limit(n)] * q, tr("the levels"))
    lines.end(tr("the levels"))
    return grid, levels


def load(path: FileName) -> tuple[Grid, list[int]]:
    """The grid and the levels in an input file."""
    return read(named_file_text(path))


def write(grid: object, levels: object) -> str:
    """A grid and its levels as the judge's input."""
    ice, listed = checked(grid, levels)
    return as_text([exponent(len(ice)), len(listed)], *ice.tolist(), listed)


def checked(grid: object, levels: Any) -> tuple[Grid, list[int]]:
    """Lists or arrays as an int64 array and a list, held to the same limits as a file."""
    side = length(grid, "grid")
    n, q = exponent(side), CASTS.check(length(levels, "levels"), "levels")
    if side != 2**n or not EXPONENT.low <= n <= EXPONENT.high:
        raise InputError(
            tr("grid: the side must be a power of 2, from 2 to 256, not {side}", side=side)
        )
    _check_work(n, q, "levels")
    limit = level_limit(n)
    listed = [limit.check(level, f"levels[{index}]") for index, level in enumerate(levels)]
    return table(grid, [AMOUNT] * side, "grid"), listed


def random_input(n: int, q: int, seed: int = 0, most: int = 100) -> tuple[Grid, list[int]]:
    """A grid of side 2 ** n with amounts from 0 to `most`, and q levels. The same everywhere."""
    n, q = EXPONENT.check(n, "random_input"), CASTS.check(q, "random_input")
    seed, most = SEED.check(seed, "random_input"), MOST.check(most, "random_input")
    _check_work(n, q, "random_input")
    random = np.random.RandomState(seed)
    grid = random.randint(0, most + 1, (2**n, 2**n), np.int64)
    return grid, random.randint(0, n + 1, q, np.int64).tolist()


def exponent(side: int) -> int:
    """The N of a grid whose side is 2^N."""
    return side.bit_length() - 1


def level_limit(n: int) -> Limit:
    return Limit(tr_later("a level"), 0, n)


def _check_work(n: int, q: int, where: str) -> None:
    most = MOST_WORK // 4**n
    if q > most:
        raise InputError(
            tr(
                "{where}: when N is {n}, Q must be at most {most:,}, not {q:,}",
                where=where,
                n=n,
                most=most,
                q=q,
            )
        )

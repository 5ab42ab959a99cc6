"""Inputs to test a firestorm program with, and a way to simplify one."""

from collections.abc import Iterator
from functools import cache
from itertools import product
from random import Random

from sharkkit.core.limits import InputError
from sharkkit.core.translation import tr
from sharkkit.judge.problem import Case
from sharkkit.judge.shrinking import crop
from sharkkit.spells.firestorm.inputs import exponent, random_input

# Lumps that meet at a bare cell, which a search in reading order reaches before any of them.
AROUND_A_BARE_CELL = [
    [[0, 5, 5, 0], [5, 0, 0, 0], [5, 0, 0, 0], [0, 0, 0, 0]],
    [[0, 0, 4, 4], [0, 4, 0, 4], [4, 4, 0, 0], [0, 0, 0, 0]],
    [[0, 3, 0, 3], [3, 0, 3, 0], [0, 3, 0, 3], [3, 0, 3, 0]],
]


def require_legal(case: Case) -> None:
    grid, levels = case
    n = exponent(len(grid))
    if not (2 <= n <= 6 and 1 <= len(levels) <= 1000 and max(map(max, grid)) <= 100):
        raise InputError(tr("the problem allows N 2 to 6, Q 1 to 1,000 and amounts to 100"))


def random_case(n: int, q: int, most: int, seed: int) -> Case:
    grid, levels = random_input(n, q, seed, most)
    return grid.tolist(), levels


def holed_case(n: int, levels: list[int], random: Random) -> Case:
    """Holes among ice that lasts, so that a wrong turn leaves other lumps and another total."""
    amounts = [0, 0, 0, 1, 2, 3, 5, 7, 8, 9]
    return [random.choices(amounts, k=2**n) for _ in range(2**n)], levels


@cache
def small_cases() -> list[Case]:
    """Even sheets, each level alone, designed lumps, then random runs of every kind."""
    random = Random(20058)
    cases: list[Case] = [holed_case(2, [level], random) for level in (1, 2, 0)]
    for amount, levels in product([1, 100, 0], [[0], [2, 1, 1]]):
        cases.append(([[amount] * 4 for _ in range(4)], levels))
    cases += [(grid, [0]) for grid in AROUND_A_BARE_CELL]
    for n, q, _ in product([2, 3], [1, 2, 3, 5], range(5)):
        cases.append(holed_case(n, random.choices(range(n + 1), k=q), random))
    for n, q, most in product([2, 3], [1, 4, 10], [2, 5, 100]):
        cases.append(random_case(n, q, most, random.randrange(2**32)))
    cases += [holed_case(4, [level, 2], random) for level in (3, 4)]
    return sorted(cases, key=lambda case: (len(case[0]), len(case[1])))


def large_cases() -> Iterator[Case]:
    """A plain Python program takes seconds on the last, so only that one has the full size."""
    yield random_case(2, 1000, 100, seed=1)
    yield random_case(4, 100, 100, seed=2)
    yield holed_case(5, [5, 4, 3, 2], Random(3))
    yield holed_case(6, [6, 5, 4, 1, 0], Random(4))
    yield [[100] * 64 for _ in range(64)], [6]  # a recursive search goes 4,096 calls deep
    yield random_case(6, 1000, 100, seed=0)


def smaller_grids(case: Case) -> Iterator[Case]:
    """Each quarter of the grid."""
    grid, levels = case
    half = len(grid) // 2
    for top, left in product([0, half], repeat=2):
        yield crop(grid, top, left, half), [min(level, exponent(half)) for level in levels]

"""Inputs to test a firestorm program with."""

from collections.abc import Iterator
from functools import cache
from itertools import product
from random import Random
from typing import Any

from shark.firestorm.problem import PROBLEM, random_input
from sharkkit.core import Case
from sharkkit.judge.marking import Marking
from sharkkit.spells.firestorm.following import GUIDE
from sharkkit.spells.firestorm.mistakes import MISTAKES
from sharkkit.spells.firestorm.sheets import AROUND_A_BARE_CELL, holed_case


def random_case(n: int, q: int, most: int, seed: int) -> tuple[Any, ...]:
    grid, levels = random_input(n, q, seed, most)
    return grid.tolist(), levels


@cache
def small_cases() -> list[Case]:
    """Even sheets, each level alone, designed lumps, then random runs of every kind."""
    random = Random(20058)
    cases: list[tuple[Any, ...]] = [holed_case(2, [level], random) for level in (1, 2, 0)]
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


def lone_cell_as_no_lump(answer: tuple[int, int]) -> list[tuple[int, int]]:
    """The statement does not say whether one cell is a lump, and accepted programs differ."""
    total, largest = answer
    return [(total, 0)] if largest == 1 else []


MARKING = Marking(
    problem=PROBLEM,
    small_cases=small_cases,
    large_cases=large_cases,
    mistakes=MISTAKES,
    guide=GUIDE,
    also_right=lone_cell_as_no_lump,
)

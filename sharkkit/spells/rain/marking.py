"""Inputs to test a rain program with."""

from collections.abc import Iterator
from functools import cache
from itertools import product
from random import Random
from typing import Any

from shark.rain.problem import PROBLEM, random_input
from sharkkit.core import Case
from sharkkit.judge.marking import Marking
from sharkkit.spells.rain.following import GUIDE
from sharkkit.spells.rain.mistakes import MISTAKES

JUDGE_N, JUDGE_M, JUDGE_AMOUNT, FARTHEST = 50, 100, 100, 50


def filled(n: int, amount: int) -> list[list[int]]:
    return [[amount] * n for _ in range(n)]


def random_case(n: int, m: int, most: int, seed: int) -> tuple[Any, ...]:
    grid, moves = random_input(n, m, seed, most)
    return grid.tolist(), moves


@cache
def small_cases() -> list[Case]:
    """Dry and full grids, each direction alone, long distances, then random runs of every kind."""
    random = Random(21610)
    cases: list[tuple[Any, ...]] = [
        (filled(n, amount), [(1, 1)]) for n in (2, 3) for amount in (0, 1, 100)
    ]
    for d in range(1, 9):
        cases.append((random_case(4, 1, 3, seed=d)[0], [(d, 1)]))
        cases.append((random_case(3, 1, 3, seed=d)[0], [(d, FARTHEST), (d, 3)]))
        cases.append((filled(3 + d % 3, 0), [(d, 1), (d % 8 + 1, 2), (3, 1), (9 - d, 1)]))
    for n, m, most in product([2, 3, 4, 5, 7], [1, 2, 4, 10], [0, 1, 3, JUDGE_AMOUNT]):
        cases.append(random_case(n, m, most, random.randrange(2**32)))
    cases += [random_case(n, 6, 1, seed=n + 10 * i) for n in (3, 4) for i in range(6)]
    return sorted(cases, key=lambda case: (len(case[0]), len(case[1])))


def large_cases() -> Iterator[Case]:
    """Every size, and then long runs."""
    for n in range(6, JUDGE_N):
        yield random_case(n, 3, 3, seed=n)
    sizes = [(2, JUDGE_M), (3, JUDGE_M), (6, JUDGE_M), (15, JUDGE_M), (49, 10), (JUDGE_N, JUDGE_M)]
    for (n, m), most in product(sizes, [1, JUDGE_AMOUNT]):
        yield random_case(n, m, most, seed=n)
    moves = [(move % 8 + 1, FARTHEST - 1 + move % 2) for move in range(JUDGE_M)]
    yield filled(JUDGE_N, JUDGE_AMOUNT), moves


MARKING = Marking(
    problem=PROBLEM,
    small_cases=small_cases,
    large_cases=large_cases,
    mistakes=MISTAKES,
    guide=GUIDE,
)

"""Inputs to test a tornado program with."""

from collections.abc import Iterator
from functools import cache
from itertools import product
from random import Random

from shark.tornado.plain import spiral
from shark.tornado.problem import PROBLEM, random_grid
from sharkkit.core import Case
from sharkkit.judge.marking import Marking
from sharkkit.spells.tornado.following import GUIDE
from sharkkit.spells.tornado.mistakes import MISTAKES

JUDGE_N, JUDGE_AMOUNT = 499, 1000


def filled(n: int, amount: int) -> list[list[int]]:
    grid = [[amount] * n for _ in range(n)]
    grid[n // 2][n // 2] = 0
    return grid


def sparse(n: int) -> list[list[int]]:
    """A few piles, anywhere."""
    random, grid = Random(n), filled(n, 0)
    for row, col in random.sample(spiral(n)[1:], n // 2):
        grid[row][col] = random.randint(1, JUDGE_AMOUNT)
    return grid


def far_corner(n: int) -> list[list[int]]:
    """One pile, on the last cell that the tornado reaches."""
    grid = filled(n, 0)
    grid[0][0] = JUDGE_AMOUNT
    return grid


@cache
def small_cases() -> list[Case]:
    """For each size: no sand, single piles, level sand, then random grids, from dry to full."""
    random, grids = Random(20057), []
    for n, repeats in (3, 6), (5, 6), (7, 2), (9, 1):
        grids.append(filled(n, 0))
        for row, col in spiral(n)[1:] if n <= 5 else []:
            grids.append(filled(n, 0))
            grids[-1][row][col] = 999
        grids += [filled(n, amount) for amount in (1, 50, JUDGE_AMOUNT)]
        for most, _ in product([20, 150, JUDGE_AMOUNT], range(repeats)):
            grids.append(random_grid(n, random.randrange(2**32), most).tolist())
    return [(grid,) for grid in grids]


def large_cases() -> Iterator[Case]:
    """Full grids of many sizes, and nearly empty ones, on which a shortcut can stop too soon."""
    for n in *range(7, 53, 2), 65, 101:
        yield (random_grid(n, seed=n).tolist(),)
        if n in (7, 11, 15, 25, 51, 101):
            yield (sparse(n),)
            yield (far_corner(n),)
    yield (random_grid(JUDGE_N, seed=JUDGE_N).tolist(),)
    yield (filled(JUDGE_N, JUDGE_AMOUNT),)


MARKING = Marking(
    problem=PROBLEM,
    small_cases=small_cases,
    large_cases=large_cases,
    mistakes=MISTAKES,
    guide=GUIDE,
    suits_variant=lambda run, true_run: run.n <= 101,  # changed rules take every step
)

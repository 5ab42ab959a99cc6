"""How a program for the tornado is marked: the inputs to try, and the state to follow."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import product
from random import Random

import numpy as np

from shark.grid import Cell, Grid, flags
from shark.tornado.plain import spiral
from shark.tornado.problem import PROBLEM, random_grid
from sharkkit.core import Case, tr, tr_later
from sharkkit.judge.follow.guide import AnyState, Guide, Part
from sharkkit.judge.marking import Marking, kept
from sharkkit.spells.tornado.mistakes import MISTAKES

JUDGE_N, JUDGE_AMOUNT = 499, 1000


def telling_cases() -> Sequence[Case]:
    """Every pile is 100 or more, so that each share is at least 1."""
    random, grids = Random(20057), []
    for n in 5, 5, 7:
        grids.append([[random.randint(100, 999) for _ in range(n)] for _ in range(n)])
        grids[-1][n // 2][n // 2] = 0
    return [(grid,) for grid in grids]


def ahead(state: AnyState) -> Grid:
    """Sand behind the tornado never flies again, so a right program need not keep count of it."""
    return ~flags(list(state.path[: state.number + 1]), len(state.grid))


def story(state: AnyState) -> str:
    told = tr_later("It heads {heading} to {y}, and scatters {sand}. Off the grid: {lost}.")
    return tr(told, y=state.step.y, sand=state.step.sand, lost=state.step.lost, **state.facts())


def reasons(state: AnyState) -> dict[Cell, str]:
    return {
        cell: tr("the rest, α") if percent is None else tr("the {percent}% share", percent=percent)
        for cell, percent, _, _ in state.step.landings
    }


AHEAD = tr_later("Only the cells that the tornado has yet to reach are compared.")
GUIDE = Guide(
    [Part(lambda state: state.grid, AHEAD, matters=ahead), Part(lambda state: state.lost)],
    kept(telling_cases),
    {"step": tr_later("step {turn}")},
    story,
    reasons,
    endings=[tr_later("So the fault is in counting the sand that leaves the grid.")],
    depth=3,
)


def filled(n: int, amount: int, piles: Mapping[Cell, int] = {}) -> Grid:
    """Level sand, but for the centre and these piles."""
    grid = np.full((n, n), amount)
    for cell, pile in {(n // 2, n // 2): 0, **piles}.items():
        grid[cell] = pile
    return grid


def small_cases() -> list[Case]:
    """For each size: no sand, single piles, level sand, then random grids, from dry to full."""
    random, grids = Random(20057), []
    for n, repeats in (3, 6), (5, 6), (7, 2), (9, 1):
        grids.append(filled(n, 0))
        grids += [filled(n, 0, {cell: 999}) for cell in spiral(n)[1:] if n <= 5]
        grids += [filled(n, amount) for amount in (1, 50, JUDGE_AMOUNT)]
        for most, _ in product([20, 150, JUDGE_AMOUNT], range(repeats)):
            grids.append(random_grid(n, random.randrange(2**32), most))
    return [(grid,) for grid in grids]


def large_cases() -> Iterator[Case]:
    """Full grids of many sizes, and nearly empty ones, on which a shortcut can stop too soon."""
    for n in *range(7, 53, 2), 65, 101:
        yield (random_grid(n, seed=n),)
        if n in (7, 11, 15, 25, 51, 101):
            random = Random(n)
            anywhere = random.sample(spiral(n)[1:], n // 2)
            yield (filled(n, 0, {cell: random.randint(1, JUDGE_AMOUNT) for cell in anywhere}),)
            yield (filled(n, 0, {(0, 0): JUDGE_AMOUNT}),)  # on the last cell that it reaches
    yield (random_grid(JUDGE_N, seed=JUDGE_N),)
    yield (filled(JUDGE_N, JUDGE_AMOUNT),)


MARKING = Marking(
    problem=PROBLEM,
    small_cases=kept(small_cases),
    large_cases=kept(large_cases),
    mistakes=MISTAKES,
    guide=GUIDE,
    suits_variant=lambda run, true_run: run.n <= 101,  # changed rules take every step
)

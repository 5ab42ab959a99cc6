"""How to follow a learner's grid of sand."""

from collections.abc import Sequence
from functools import cache
from random import Random

from shark.grid import Cell, Grid, flags
from sharkkit.core.inputs import Case
from sharkkit.judge.follow.guide import AnyState, Guide, Part
from sharkkit.spells.tornado.drawing import heading_label
from sharkkit.translation import tr, tr_later


@cache
def cases() -> Sequence[Case]:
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
    step = state.step
    told = tr_later("It heads {heading} to {y}, and scatters {sand}. Off the grid: {lost}.")
    return tr(told, heading=heading_label(step.heading), y=step.y, sand=step.sand, lost=step.lost)


def reasons(state: AnyState) -> dict[Cell, str]:
    return {
        cell: tr("the rest, α") if percent is None else tr("the {percent}% share", percent=percent)
        for cell, percent, _, _ in state.step.landings
    }


AHEAD = tr_later("Only the cells that the tornado has yet to reach are compared.")
GUIDE = Guide(
    [Part(lambda state: state.grid, AHEAD, matters=ahead), Part(lambda state: state.lost)],
    cases,
    {"step": tr_later("step {turn}")},
    story,
    reasons,
    endings=[tr_later("So the fault is in counting the sand that leaves the grid.")],
    depth=3,
)

"""How to follow a learner's fireballs."""

from collections.abc import Sequence
from functools import cache, partial

import numpy as np

from shark.fireball.problem import random_input
from shark.fireball.rules import MASS
from shark.grid import Grid
from sharkkit.core.inputs import Case
from sharkkit.core.translation import tr, tr_later
from sharkkit.judge.follow.guide import Guide, Measure, Stage
from sharkkit.spells.fireball.states import FireballState

SPEED, DIRECTION = MASS + 1, MASS + 2
NAMES = {
    "start": tr_later("the start"),
    "move": tr_later("the move of turn {turn}"),
    "collide": tr_later("the merging of turn {turn}"),
    "vanish": tr_later(
        "the merging of turn {turn}"
    ),  # most programs never make the pieces that vanish
}
STORIES = {
    "move": tr_later(
        "In turn {turn}, every fireball goes s cells in direction d, and the edges wrap."
    ),
    "vanish": tr_later(
        "Next in turn {turn}, two or more fireballs on a cell become four pieces.\n"
        "Each has the total mass // 5, and the total speed // the number that landed.\n"
        "Pieces of mass 0 vanish."
    ),
}


@cache
def cases() -> Sequence[Case]:
    """Crowded, so that every turn has meetings. Light fireballs make pieces that vanish."""
    runs = [(4, 7, 3, 30), (5, 10, 3, 30), (4, 10, 3, 9), (5, 14, 4, 60), (4, 12, 5, 99)]
    return [random_input(n, m, k, seed, most) for seed in (1, 2) for n, m, k, most in runs]


def totals(column: int | None, state: FireballState) -> Grid:
    """For each cell, the sum of this column over its fireballs, or else their number."""
    grid = np.zeros((state.world.n, state.world.n), int)
    for ball in state.fireballs:
        grid[ball[:2]] += 1 if column is None else ball[column]
    return grid


def stage(state: FireballState) -> Stage:
    name = tr(NAMES[state.phase], turn=state.move)
    story = tr(STORIES.get(state.phase, ""), turn=state.move)
    mass = totals(MASS, state)
    return Stage(state.number, name, state.move, mass, np.ones(mass.shape, bool), None, story, {})


GUIDE = Guide(
    cases,
    stage,
    right_to_the_end=tr_later("So the fault is in adding up the mass at the end."),
    measures=[
        Measure(
            tr_later("What is compared is the total mass in each cell."), partial(totals, MASS)
        ),
        Measure(
            tr_later("What is compared is the number of fireballs in each cell."),
            partial(totals, None),
        ),
        Measure(
            tr_later("What is compared is the sum of the speeds in each cell."),
            partial(totals, SPEED),
            printed=False,
        ),
        Measure(
            tr_later(
                "What is compared is the sum of the directions in each cell, such as 0 + 2 + 4 + 6."
            ),
            partial(totals, DIRECTION),
            printed=False,
        ),
    ],
    to_print=tr_later(
        "In place of grid[r_][c_], print the cell's total mass, or its number of fireballs."
    ),
)

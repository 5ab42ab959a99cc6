"""How to follow a learner's fireballs."""

from collections.abc import Sequence
from functools import cache

from shark.fireball.problem import random_input
from shark.fireball.rules import MASS
from sharkkit.core.inputs import Case
from sharkkit.judge.follow.guide import Guide, Part, per_cell
from sharkkit.translation import tr, tr_later

STORIES = {
    "move": tr_later("Every fireball goes s cells in direction d, and the edges wrap."),
    "vanish": tr_later(
        "Two or more fireballs on a cell become four pieces, and pieces of mass 0 vanish.\n"
        "Each has the total mass // 5, and the total speed // the number that landed."
    ),
}
SUMS = {  # by column
    MASS: tr_later("What is compared is the total mass in each cell."),
    MASS + 1: tr_later("What is compared is the sum of the speeds in each cell."),
    MASS + 2: tr_later("What is compared is the sum of the directions in each cell."),
}


@cache
def cases() -> Sequence[Case]:
    """Crowded, so that every turn has meetings. Light fireballs make pieces that vanish."""
    runs = [(4, 7, 3, 30), (5, 10, 3, 30), (4, 10, 3, 9), (5, 14, 4, 60), (4, 12, 5, 99)]
    return [random_input(n, m, k, seed, most) for seed in (1, 2) for n, m, k, most in runs]


def part(column: int) -> Part:
    """A right program may keep pieces of mass 0 until they would move."""

    return Part(
        lambda state: per_cell(state.fireballs, state.amounts.shape, column),
        SUMS[column],
        matters=None if column == MASS else lambda state: state.amounts > 0,
    )


GUIDE = Guide(
    [part(column) for column in SUMS],
    cases,
    {"move": tr_later("the move of turn {turn}"), "vanish": tr_later("the merging of turn {turn}")},
    lambda state: tr(STORIES[str(state.phase)]),
    endings=[tr_later("So the fault is in adding up the mass at the end.")],
    wraps=True,
)

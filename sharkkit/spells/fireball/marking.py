"""How a program for the fireball is marked: the inputs to try, and the state to follow."""

from collections.abc import Iterator, Sequence
from itertools import product
from typing import Any

from shark.fireball.plain import Ball, move
from shark.fireball.problem import PROBLEM, convoy, random_input
from shark.fireball.rules import MASS
from sharkkit.core import Case, tr, tr_later
from sharkkit.judge.follow.guide import Guide, Part, per_cell
from sharkkit.judge.marking import Marking, kept, not_much_more
from sharkkit.spells.fireball.mistakes import MISTAKES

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
MOST = 1000  # the judge's largest K, mass and speed


def telling_cases() -> Sequence[Case]:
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
    kept(telling_cases),
    {"move": tr_later("the move of turn {turn}"), "vanish": tr_later("the merging of turn {turn}")},
    lambda state: tr(STORIES[str(state.phase)]),
    endings=[tr_later("So the fault is in adding up the mass at the end.")],
    wraps=True,
)


def meeting(n: int, row: int, col: int, *arrivals: tuple[int, int, int]) -> list[Ball]:
    """Fireballs, each given as (m, s, d), that all land on this cell in the first turn."""
    starts = move([(row, col, m, -s, d) for m, s, d in arrivals], n)
    return [(r + 1, c + 1, m, -s, d) for r, c, m, s, d in starts]


def small_cases() -> list[Case]:
    """No fireball, one alone, meetings of each kind, and then random runs from sparse to full."""
    cases: list[tuple[Any, ...]] = [(4, [], 1)]
    cases += [(4, [(1 + d % 4, 4 - d // 2, 3 + d, 1 + 2 * d, d)], 2) for d in range(8)]
    # A wrong piece changes the answer only if it hits something. With speed N, this one waits
    # beside the meeting, on a cell that a straight piece of speed 1 reaches.
    waiting = (2, 5, 7, 5, 0)
    crowds = [(2, 6), (1, 3), (1, 2), (0, 2, 6), (1, 3, 5), (0, 1, 3), (0, 1, 2, 5), (1, 3, 5, 7)]
    for directions, mass in product(crowds, [1, 13]):
        arrivals = [(mass, 1, d) for d in directions]
        cases.append((5, [*meeting(5, 2, 4, *arrivals), waiting], 2))
    for seed, (n, m, k, most) in enumerate(product([4, 5, 6], [4, 7, 16], [2, 4, 7], [7, MOST])):
        cases.append(random_input(n, m, k, seed, most))
    cases += [random_input(4 + seed % 2, 3 + seed % 4, 4, seed, most=30) for seed in range(24)]
    return sorted(cases, key=lambda case: (len(case[1]), case[0], case[2]))


def large_cases() -> Iterator[Case]:
    """The convoy is kept short. The judge has no long one, which takes accepted programs 3 s."""
    for n in range(7, 51):  # every size, with enough fireballs that some meet
        yield random_input(n, 2 * n, 3, seed=n)
    for n, m, k in (4, 16, MOST), (7, 49, 100), (10, 30, 30), (20, 400, 10), (49, 500, 20):
        yield random_input(n, m, k, seed=n)
    yield 50, [], 10
    yield convoy(50, 5)
    yield random_input(50, 2500, 5)  # it grows to more than N² fireballs
    yield random_input(50, 2500, MOST)


MARKING = Marking(
    problem=PROBLEM,
    small_cases=kept(small_cases),
    large_cases=kept(large_cases),
    mistakes=MISTAKES,
    guide=GUIDE,
    suits_variant=not_much_more(lambda world: len(world.balls)),
)

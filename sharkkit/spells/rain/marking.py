"""How a program for the rain is marked: the inputs to try, and the state to follow."""

from collections.abc import Iterator, Sequence
from itertools import product
from random import Random

import numpy as np

from shark.grid import Cell, cells
from shark.rain.problem import PROBLEM, random_input
from sharkkit.core import Case, tr, tr_later
from sharkkit.judge.follow.guide import AnyState, Guide, Part
from sharkkit.judge.marking import Marking, kept
from sharkkit.spells.rain.mistakes import MISTAKES

AMOUNTS = [0, 0, 1, 1, 2, 2, 3, 4, 5, 6, 7, 8, 9]  # many are near the thresholds
STORIES = {
    2: tr_later("The clouds go {heading}, and then it rains (phase 2)."),
    4: tr_later("Each cell that was rained on gains 1 for each wet diagonal neighbour (phase 4)."),
    5: tr_later("New clouds form, and each takes 2 (phase 5)."),
}
JUDGE_N, JUDGE_M, JUDGE_AMOUNT, FARTHEST = 50, 100, 100, 50


def telling_cases() -> Sequence[Case]:
    """Short runs first. The long ones go in every direction, and the last go round the grid."""
    random, found = Random(21610), []
    runs = [(5, 2), (5, 3), (5, 4), (5, 4), (5, 8), (5, 8), (4, 8), (6, 8), (5, 12)]
    for n, m, farthest in [*((n, m, n - 1) for n, m in runs), (5, 4, 5), (5, 4, 50), (5, 8, 50)]:
        grid = [random.choices(AMOUNTS, k=n) for _ in range(n)]
        directions = random.sample(range(1, 9), 8) * 2
        found.append((grid, [(d, random.randint(1, farthest)) for d in directions[:m]]))
    return found


def reasons(state: AnyState) -> dict[Cell, str]:
    barred = cells(state.barred) if state.phase == 5 else []
    return dict.fromkeys(barred, tr("it has just been rained on"))


CLOUDS = tr_later("What is compared is where the clouds are, with 1 for a cloud.")
GUIDE = Guide(
    [Part(lambda state: state.water), Part(lambda state: state.clouds, CLOUDS, phases=[5])],
    kept(telling_cases),
    dict.fromkeys(STORIES, tr_later("phase {phase} of move {turn}")),
    lambda state: tr(STORIES[int(state.phase)], **state.facts()),
    reasons,
    endings=[tr_later("So the fault is in adding up the water at the end.")],
    wraps=True,
    shades="water",
)


def small_cases() -> Sequence[Case]:
    """Dry and full grids, each direction alone, long distances, then random runs of every kind."""
    random = Random(21610)
    cases = [(np.full((n, n), amount), [(1, 1)]) for n in (2, 3) for amount in (0, 1, 100)]
    for d in range(1, 9):
        cases.append((random_input(4, 1, seed=d, most=3)[0], [(d, 1)]))
        cases.append((random_input(3, 1, seed=d, most=3)[0], [(d, FARTHEST), (d, 3)]))
        cases.append((np.full([3 + d % 3] * 2, 0), [(d, 1), (d % 8 + 1, 2), (3, 1), (9 - d, 1)]))
    for n, m, most in product([2, 3, 4, 5, 7], [1, 2, 4, 10], [0, 1, 3, JUDGE_AMOUNT]):
        cases.append(random_input(n, m, random.randrange(2**32), most))
    cases += [random_input(n, 6, seed=n + 10 * i, most=1) for n in (3, 4) for i in range(6)]
    return sorted(cases, key=lambda case: (len(case[0]), len(case[1])))


def large_cases() -> Iterator[Case]:
    """Every size, and then long runs."""
    for n in range(6, JUDGE_N):
        yield random_input(n, 3, seed=n, most=3)
    sizes = [(2, JUDGE_M), (3, JUDGE_M), (6, JUDGE_M), (15, JUDGE_M), (49, 10), (JUDGE_N, JUDGE_M)]
    for (n, m), most in product(sizes, [1, JUDGE_AMOUNT]):
        yield random_input(n, m, seed=n, most=most)
    moves = [(move % 8 + 1, FARTHEST - 1 + move % 2) for move in range(JUDGE_M)]
    yield np.full((JUDGE_N, JUDGE_N), JUDGE_AMOUNT), moves


MARKING = Marking(
    problem=PROBLEM,
    small_cases=kept(small_cases),
    large_cases=kept(large_cases),
    mistakes=MISTAKES,
    guide=GUIDE,
)

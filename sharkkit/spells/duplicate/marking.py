"""How a program for the duplicate is marked: the inputs to try, and the state to follow."""

from collections.abc import Iterator, Sequence
from functools import partial
from itertools import product
from typing import Any

import numpy as np

from shark.duplicate.plain import per_cell
from shark.duplicate.problem import PROBLEM, random_input, total
from shark.grid import cells
from sharkkit.core import Case, tr, tr_later
from sharkkit.judge.follow.guide import AnyState, Guide, Part
from sharkkit.judge.marking import Marking, kept, not_much_more
from sharkkit.spells.duplicate.mistakes import MISTAKES
from sharkkit.spells.duplicate.runs import spelled

NAMES: dict[str | int, str] = {
    "swim": tr_later("the fish's move in round {turn}"),
    "eat": tr_later("the shark's move in round {turn}"),
    "fade": tr_later("the smell's fading in round {turn}"),
    "appear": tr_later("the copies' arrival in round {turn}"),
}
STORIES = {
    "swim": tr_later("The fish avoid the shark on {shark}, and these cells that smell: {smelly}."),
    "eat": tr_later("The shark goes {steps} from {shark}, and eats on its way."),
    "fade": tr_later("A smell stays for the next two rounds."),
    "appear": tr_later("The copies appear where the fish were before they moved."),
}
FISH = tr_later("What is compared is the number of fish in each cell.")
SMELL = tr_later("What is compared is which cells smell, with 1 for a smell.")
DIRECTIONS = [
    tr_later("What is compared is the sum of the directions in each cell, with ← as 0."),
    tr_later("What is compared is the sum of the directions in each cell, with ← as 1."),
]
JUDGE_M, JUDGE_S = 10, 100
FEW_FISH = 2000  # so that a program with a list of fish is quick on the small cases

DESIGNED: list[tuple[Any, ...]] = [  # random inputs seldom have these
    # The shark can reach no fish.
    ([(4, 2, 1)], 2, (3, 4)),
    ([(3, 4, 7), (4, 4, 4)], 2, (1, 2)),
    # A fish is stuck under the shark, which steps back for it.
    ([(4, 3, 5), (3, 3, 2), (4, 3, 1)], 4, (4, 3)),
    ([(3, 2, 7), (1, 3, 8), (2, 1, 4), (1, 1, 6)], 4, (1, 3)),
    ([(4, 2, 6), (3, 3, 2)], 5, (1, 4)),
    ([(3, 3, 2), (3, 2, 6)], 5, (4, 2)),
    # The shark eats on a cell that already smells.
    ([(2, 3, 4), (2, 2, 8), (1, 4, 8)], 4, (2, 2)),
    ([(1, 1, 5), (2, 2, 2), (1, 3, 8)], 4, (4, 1)),
    ([(1, 2, 5), (1, 4, 8)], 6, (4, 2)),
    # A stuck fish lives to move again.
    ([(4, 1, 3), (2, 2, 8), (4, 3, 2)], 5, (4, 1)),
    ([(4, 1, 3), (2, 1, 4)], 6, (3, 3)),
    # Fish that are alike, and fish that start under the shark.
    ([(2, 2, 4)] * 3, 2, (4, 4)),
    ([(3, 3, 1)] * JUDGE_M, 3, (3, 3)),
]


def telling_cases() -> Sequence[Case]:
    """A smell needs four rounds. In the last three, a fish is stuck, paths tie, and none eats."""
    runs = [(8, 2), (10, 3), (8, 4), (6, 5), (6, 6)]
    found = [random_input(m, rounds, seed) for seed in (1, 2) for m, rounds in runs]
    return found + [random_input(6, 5, seed) for seed in (4, 8, 37)]


def directions(first: int, state: AnyState) -> list[list[int]]:
    return per_cell({(r, c, d): (d - 1 + first) * many for (r, c, d), many in state.fish.items()})


def story(state: AnyState) -> str:
    shark, smelly = state.before.shark, cells(state.before.smell)
    steps = spelled(shark, state.path)
    return tr(STORIES[str(state.phase)], shark=shark, smelly=smelly, steps=steps)


PARTS = [
    Part(lambda state: per_cell(state.fish), FISH),
    Part(lambda state: state.shark),
    Part(lambda state: np.array(state.smell) > 0, SMELL),
    *(Part(partial(directions, first), words, modulus=8) for first, words in enumerate(DIRECTIONS)),
]
GUIDE = Guide(
    PARTS,
    kept(telling_cases),
    NAMES,
    story,
    endings=[tr_later("So the fault is in the last count.")],
)


def small_cases() -> list[Case]:
    """Each direction alone, the designed cases, and random runs of every length."""
    cases: list[tuple[Any, ...]] = [([(2, 3, d)], 2, (d % 4 + 1, 1)) for d in range(1, 9)]
    sizes = product([1, 2, 3, 5, JUDGE_M], [1, 2, 3, 4, 6, 8, 12], range(2))
    cases += [random_input(m, s, seed, FEW_FISH) for seed, (m, s, _) in enumerate(sizes)]
    return sorted(cases + DESIGNED, key=lambda case: (case[1], len(case[0])))


def large_cases() -> Iterator[Case]:
    """All 100 rounds, which only a few fish allow; long runs; and nearly a million fish."""
    yield from (random_input(m, 10, seed=m, most=FEW_FISH) for m in range(4, JUDGE_M))
    yield random_input(1, JUDGE_S, seed=0)
    for m, seed in (1, 56), (2, 120), (5, 1), (JUDGE_M, 1):
        yield random_input(m, JUDGE_S, seed, most=30_000)
    yield random_input(7, JUDGE_S, seed=146)


MARKING = Marking(
    problem=PROBLEM,
    small_cases=kept(small_cases),
    large_cases=kept(large_cases),
    mistakes=MISTAKES,
    guide=GUIDE,
    suits_variant=not_much_more(total),
)

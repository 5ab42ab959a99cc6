"""Inputs to test a duplicate program with. All are legal for the judge."""

from collections.abc import Iterator
from functools import cache
from itertools import product

from shark.duplicate.rules import Rules
from sharkkit.core.limits import InputError
from sharkkit.core.translation import tr, tr_later
from sharkkit.judge.problem import Case
from sharkkit.spells.duplicate.guards import checked_rules
from sharkkit.spells.duplicate.inputs import JUDGE_FISH, random_input, rounds_within

JUDGE_M, JUDGE_S = 10, 100
FEW_FISH = 2000  # so that a program with a list of fish is quick on the small cases

DESIGNED: list[Case] = [  # random inputs seldom have these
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


def require_legal(rules: Rules, case: Case) -> None:
    fish, rounds, shark = case
    if not (1 <= len(fish) <= JUDGE_M and 1 <= rounds <= JUDGE_S):
        raise InputError(tr("the problem allows M 1 to {m} and S 1 to {s}", m=JUDGE_M, s=JUDGE_S))
    allowed = rounds_within(JUDGE_FISH, fish, rounds, shark, checked_rules(rules))
    if allowed < rounds:
        message = tr_later("the problem allows at most {most:,} fish, and round {move} makes more")
        raise InputError(tr(message, most=JUDGE_FISH, move=allowed + 1))


@cache
def small_cases() -> list[Case]:
    """Each direction alone, the designed cases, and random runs of every length."""
    cases: list[Case] = [([(2, 3, d)], 2, (d % 4 + 1, 1)) for d in range(1, 9)]
    sizes = product([1, 2, 3, 5, JUDGE_M], [1, 2, 3, 4, 6, 8, 12], range(2))
    cases += [random_input(m, s, seed, FEW_FISH) for seed, (m, s, _) in enumerate(sizes)]
    return sorted(cases + DESIGNED, key=lambda case: (case[1], len(case[0])))


def large_cases() -> Iterator[Case]:
    """All 100 rounds, which only a few fish allow; long runs; and nearly a million fish."""
    yield random_input(1, JUDGE_S, seed=0)
    for m, seed in (1, 56), (2, 120), (5, 1), (JUDGE_M, 1):
        yield random_input(m, JUDGE_S, seed, most=30_000)
    yield random_input(7, JUDGE_S, seed=146)

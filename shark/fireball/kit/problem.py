"""The fireball, as the judge sees it."""

from collections.abc import Iterator
from functools import partial
from itertools import pairwise
from typing import Any

from shark.fireball.kit import cases, inputs
from shark.fireball.kit.following import GUIDE
from shark.fireball.kit.runs import FireballRun
from shark.fireball.mistakes import MISTAKES
from shark.fireball.rules import RULES, Rules
from shark.kit.judge.problem import Problem
from shark.kit.judge.shrinking import fewer_items, lower_numbers
from shark.kit.runs import Run
from shark.kit.translation import tr


def problem(rules: Rules = RULES) -> Problem:
    run = partial(FireballRun, rules=rules)
    return Problem(
        name="fireball",
        solve=lambda *case: run(*case).answer,
        run=run,
        write=inputs.write,
        read=inputs.read,
        require_legal=cases.require_legal,
        small_cases=cases.small_cases,
        large_cases=cases.large_cases,
        simplifiers=[
            partial(lower_numbers, at=2),
            partial(fewer_items, at=1),
            cases.smaller_grids,
            cases.shorter_moves,
            partial(lower_numbers, at=1, columns=[2, 3]),
        ],
        trace=trace,
        time_limits={"cpp": 1, "java": 3, "python": 5},
        mistakes=MISTAKES,
        guide=GUIDE,
    )


def trace(run: Run[Any]) -> Iterator[list[str]]:
    """The fireballs after each phase that changes them."""
    for before, state in pairwise(run):
        if state.fireballs != before.fireballs:
            rows = [" ".join(map(str, ball)) for ball in state.fireballs]
            yield [state.title, tr("r c m s d (from 0)"), *rows]

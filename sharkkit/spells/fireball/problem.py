"""The fireball, as the judge sees it."""

from collections.abc import Iterator
from functools import partial
from itertools import pairwise
from typing import Any

from shark.fireball.rules import RULES, Rules
from sharkkit.core.runs import Run
from sharkkit.core.translation import tr
from sharkkit.judge.problem import Problem
from sharkkit.judge.shrinking import fewer_items, lower_numbers
from sharkkit.spells.fireball import cases, inputs
from sharkkit.spells.fireball.following import GUIDE
from sharkkit.spells.fireball.mistakes import MISTAKES
from sharkkit.spells.fireball.runs import FireballRun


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

"""The blizzard, as the judge sees it."""

from collections.abc import Iterator
from functools import partial
from textwrap import wrap
from typing import Any

from shark.blizzard.rules import RULES, Rules
from sharkkit.core.runs import Run
from sharkkit.core.translation import tr
from sharkkit.judge.problem import Case, Problem
from sharkkit.judge.shrinking import fewer_items, lower_numbers
from sharkkit.spells.blizzard import cases, inputs
from sharkkit.spells.blizzard.following import GUIDE
from sharkkit.spells.blizzard.mistakes import MAY_BE_ACCEPTED, MISTAKES
from sharkkit.spells.blizzard.runs import BlizzardRun


def problem(rules: Rules = RULES) -> Problem:
    return Problem(
        name="blizzard",
        solve=lambda grid, casts: BlizzardRun(grid, casts, rules).answer,
        run=partial(BlizzardRun, rules=rules),
        write=inputs.write,
        read=read,
        require_legal=cases.require_legal,
        small_cases=cases.small_cases,
        large_cases=cases.large_cases,
        simplifiers=[
            partial(fewer_items, at=1),
            cases.smaller_grids,
            cases.fewer_marbles,
            partial(lower_numbers, at=1, columns=[1]),
        ],
        trace=trace,
        time_limits={"cpp": 1, "java": 1, "python": 1},  # this problem gives no extra time
        mistakes=MISTAKES,
        guide=GUIDE,
        may_be_accepted=MAY_BE_ACCEPTED,
    )


def read(text: str) -> Case:
    grid, casts = inputs.read(text)
    return grid.tolist(), casts


def trace(run: Run[Any]) -> Iterator[list[str]]:
    """Each state as a line, which is how a program holds it."""
    for state in run:
        score = tr("score {score}", score=state.score)
        yield [state.title, *wrap(str(state.line.tolist()), 72), score]

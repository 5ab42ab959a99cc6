"""The rain, as the judge sees it."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from typing import Any

from shark.rain.rules import RULES, Rules
from sharkkit.core.runs import Run
from sharkkit.core.translation import tr, tr_later
from sharkkit.judge.problem import Case, Problem
from sharkkit.judge.shrinking import fewer_amounts, fewer_items, lower_numbers, smaller_amounts
from sharkkit.spells.rain import cases, inputs
from sharkkit.spells.rain.following import GUIDE
from sharkkit.spells.rain.mistakes import mistakes
from sharkkit.spells.rain.runs import RainRun, numbered, solve

TRACED = {  # by phase; no number changes in phase 3
    1: tr_later("move {move}: moved (*)"),
    2: tr_later("move {move}: rain"),
    4: tr_later("move {move}: copy"),
    5: tr_later("move {move}: new (*)"),
}


def problem(rules: Rules = RULES, directions: str = "boj") -> Problem:
    true_rules = numbered(directions)
    is_standard = rules is RULES
    if rules.directions == RULES.directions:
        rules = replace(rules, directions=true_rules.directions)
    judge = cases.JUDGES[directions]

    def answer(grid: object, moves: object) -> int:
        """A run checks the result of every rule, which doubles its time."""
        return solve(grid, moves, directions) if is_standard else RainRun(grid, moves, rules).answer

    return Problem(
        name="rain",
        solve=answer,
        run=partial(RainRun, rules=rules),
        write=inputs.write,
        read=read,
        require_legal=judge.require_legal,
        small_cases=partial(cases.small_cases, judge),
        large_cases=partial(cases.large_cases, judge),
        simplifiers=[
            partial(fewer_items, at=1),
            partial(cases.smaller_grids, judge),
            fewer_amounts,
            partial(lower_numbers, at=1, columns=[1]),
            cases.without_laps,
            smaller_amounts,
        ],
        trace=trace,
        time_limits={"cpp": 1, "java": 1, "python": 1},
        mistakes=mistakes(true_rules),
        guide=GUIDE,
    )


def read(text: str) -> Case:
    grid, moves = inputs.read(text)
    return grid.tolist(), moves


def trace(run: Run[Any]) -> Iterator[list[str]]:
    states = run[1:]
    width = max(len(str(state.water.max())) for state in states)
    for state in states:
        if state.phase in TRACED:
            rows = [
                " ".join(f"{water:{width}}{'*' if cloud else ' '}" for water, cloud in zip(*row))
                for row in zip(state.water.tolist(), state.clouds.tolist())
            ]
            title = tr(TRACED[state.phase], move=state.move)
            yield [title, *rows, tr("total {total}", total=state.total)]

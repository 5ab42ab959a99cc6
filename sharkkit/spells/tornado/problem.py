"""The tornado, as the judge sees it."""

from collections.abc import Iterator
from functools import partial
from typing import Any

from shark.tornado.legs import solve
from shark.tornado.rules import RULES, Rules
from sharkkit.core.limits import InputError
from sharkkit.core.runs import Run
from sharkkit.core.translation import tr
from sharkkit.judge.problem import Case, Problem
from sharkkit.judge.shrinking import fewer_amounts, smaller_amounts
from sharkkit.spells.tornado import cases, inputs
from sharkkit.spells.tornado.following import GUIDE
from sharkkit.spells.tornado.mistakes import MISTAKES
from sharkkit.spells.tornado.runs import TornadoRun


def problem(rules: Rules = RULES) -> Problem:
    """Changed rules take every step, which on the largest grids would be a long wait."""
    return Problem(
        name="tornado",
        solve=solve if rules is RULES else lambda grid: TornadoRun(grid, rules).answer,
        run=partial(TornadoRun, rules=rules),
        write=inputs.write,
        read=lambda text: (inputs.read(text).tolist(),),
        require_legal=require_legal,
        small_cases=cases.small_cases,
        large_cases=partial(cases.large_cases, largest=rules is RULES),
        simplifiers=[cases.smaller_grids, fewer_amounts, smaller_amounts],
        trace=trace,
        time_limits={"cpp": 1, "java": 3, "python": 5},
        mistakes=MISTAKES,
        guide=GUIDE,
    )


def require_legal(case: Case) -> None:
    (grid,) = case
    n = len(grid)
    if n > cases.JUDGE_N or max(map(max, grid)) > cases.JUDGE_AMOUNT or grid[n // 2][n // 2]:
        raise InputError(
            tr("the problem allows N up to 499, amounts up to 1,000, and 0 at the centre")
        )


def trace(run: Run[Any]) -> Iterator[list[str]]:
    states = run[1:]
    width = max(len(str(state.grid.max())) for state in states)
    for state in states:
        rows = [" ".join(f"{sand:{width}}" for sand in row) for row in state.grid.tolist()]
        title = tr("step {number} to {cell}", number=state.number, cell=state.cell)
        yield [title, *rows, tr("lost {lost}", lost=state.lost)]

"""The rain, as the judge sees it."""

from collections.abc import Iterator
from functools import partial
from typing import Any

from shark.kit.judge.problem import Case, Problem
from shark.kit.judge.shrinking import fewer_amounts, smaller_amounts
from shark.kit.limits import InputError
from shark.kit.runs import Run
from shark.rain.kit import cases, inputs
from shark.rain.kit.following import GUIDE
from shark.rain.kit.runs import RainRun, numbered, solve
from shark.rain.mistakes import mistakes


def problem(directions: str = "boj") -> Problem:
    rules = numbered(directions)
    judge = cases.JUDGES[directions]
    return Problem(
        name="rain",
        solve=partial(solve, directions=directions),
        run=partial(RainRun, rules=rules),
        write=inputs.write,
        read=partial(read_legal, judge),
        small_cases=partial(cases.small_cases, judge),
        large_cases=partial(cases.large_cases, judge),
        simplifiers=[
            cases.fewer_moves,
            partial(cases.smaller_grids, judge),
            fewer_amounts,
            cases.shorter_moves,
            smaller_amounts,
        ],
        trace=trace,
        time_limits={"cpp": 1, "java": 1, "python": 1},
        mistakes=mistakes(rules),
        guide=GUIDE,
    )


def read_legal(judge: cases.Judge, text: str) -> Case:
    grid, moves = inputs.read(text)
    case = grid.tolist(), moves
    if not judge.allows(case):
        raise InputError(f"the problem allows {judge}")
    return case


def trace(run: Run[Any]) -> Iterator[list[str]]:
    states = run[1:]
    width = max(len(str(state.water.max())) for state in states)
    for state in states:
        if state.phase != 3:  # no number changes
            rows = [
                " ".join(f"{water:{width}}{'*' if cloud else ' '}" for water, cloud in zip(*row))
                for row in zip(state.water.tolist(), state.clouds.tolist())
            ]
            name = ["moved (*)", "rain", "", "copy", "new (*)"][state.phase - 1]
            yield [f"move {state.move}: {name}", *rows, f"total {state.total}"]

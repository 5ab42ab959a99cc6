"""The tornado, as the judge sees it."""

from collections.abc import Iterator
from typing import Any

from shark.kit.judge.problem import Case, Problem
from shark.kit.judge.shrinking import fewer_amounts, smaller_amounts
from shark.kit.limits import InputError
from shark.kit.runs import Run
from shark.tornado.kit import cases, inputs
from shark.tornado.kit.following import GUIDE
from shark.tornado.kit.runs import TornadoRun
from shark.tornado.legs import solve
from shark.tornado.mistakes import MISTAKES


def problem() -> Problem:
    return Problem(
        name="tornado",
        solve=solve,
        run=TornadoRun,
        write=inputs.write,
        read=read_legal,
        small_cases=cases.small_cases,
        large_cases=cases.large_cases,
        simplifiers=[cases.smaller_grids, fewer_amounts, smaller_amounts],
        trace=trace,
        time_limits={"cpp": 1, "java": 3, "python": 5},
        mistakes=MISTAKES,
        guide=GUIDE,
    )


def read_legal(text: str) -> Case:
    grid = inputs.read(text)
    n = len(grid)
    if n > cases.JUDGE_N or grid.max() > cases.JUDGE_AMOUNT or grid[n // 2, n // 2]:
        raise InputError("the problem allows N up to 499, amounts up to 1,000, and 0 at the centre")
    return (grid.tolist(),)


def trace(run: Run[Any]) -> Iterator[list[str]]:
    states = run[1:]
    width = max(len(str(state.grid.max())) for state in states)
    for state in states:
        rows = [" ".join(f"{sand:{width}}" for sand in row) for row in state.grid.tolist()]
        yield [f"step {state.number} to {state.cell}", *rows, f"lost {state.lost}"]

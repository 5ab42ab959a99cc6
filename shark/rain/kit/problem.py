"""The rain, as the judge sees it."""

from collections.abc import Iterator
from functools import partial
from typing import Any

from shark.kit.judge.problem import Case, Problem
from shark.kit.judge.shrinking import fewer_amounts, smaller_amounts
from shark.kit.limits import InputError
from shark.kit.runs import Run
from shark.rain.kit import cases, inputs
from shark.rain.kit.runs import RainRun, numbered, solve
from shark.rain.mistakes import mistakes


def problem(directions: str = "boj") -> Problem:
    rules = numbered(directions)
    return Problem(
        solve=partial(solve, directions=directions),
        run=partial(RainRun, rules=rules),
        write=inputs.write,
        read=read_legal,
        small_cases=cases.small_cases,
        large_cases=cases.large_cases,
        simplifiers=[
            cases.fewer_moves,
            cases.smaller_grids,
            fewer_amounts,
            cases.shorter_moves,
            smaller_amounts,
        ],
        trace=trace,
        time_limits={"cpp": 1, "java": 1, "python": 1},
        mistakes=mistakes(rules),
    )


def read_legal(text: str) -> Case:
    grid, moves = inputs.read(text)
    sizes = len(grid) <= cases.JUDGE_N and 1 <= len(moves) <= cases.JUDGE_M
    distances = all(1 <= s <= cases.JUDGE_DISTANCE for _, s in moves)
    if not (sizes and distances and grid.max() <= cases.JUDGE_AMOUNT):
        raise InputError("the problem allows N to 50, M 1 to 100, amounts to 100 and s 1 to 50")
    return grid.tolist(), moves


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

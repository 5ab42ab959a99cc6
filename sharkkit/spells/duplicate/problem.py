"""The duplicate, as the judge sees it."""

from collections.abc import Iterator
from functools import partial
from typing import Any

from shark.duplicate.plain import per_cell
from shark.duplicate.rules import RULES, Rules
from sharkkit.core.runs import Run
from sharkkit.core.translation import tr
from sharkkit.judge.problem import Case, Problem
from sharkkit.judge.shrinking import fewer_items
from sharkkit.spells.duplicate import cases, inputs
from sharkkit.spells.duplicate.following import GUIDE
from sharkkit.spells.duplicate.mistakes import MISTAKES
from sharkkit.spells.duplicate.runs import DuplicateRun


def problem(rules: Rules = RULES) -> Problem:
    run = partial(DuplicateRun, rules=rules)
    return Problem(
        name="duplicate",
        solve=lambda *case: run(*case).answer,
        run=run,
        write=inputs.write,
        read=inputs.read,
        require_legal=partial(cases.require_legal, rules),
        small_cases=cases.small_cases,
        large_cases=cases.large_cases,
        simplifiers=[fewer_rounds, partial(fewer_items, at=0)],
        trace=trace,
        time_limits={"cpp": 2, "java": 5, "python": 8},
        mistakes=MISTAKES,
        guide=GUIDE,
    )


def fewer_rounds(case: Case) -> Iterator[Case]:
    fish, rounds, shark = case
    return ((fish, fewer, shark) for fewer in range(1, rounds))


def trace(run: Run[Any]) -> Iterator[list[str]]:
    """The fish on each cell, after each phase that can change them."""
    for state in run[1:]:
        if state.phase in ("swim", "eat", "appear"):
            width = len(str(state.total))
            rows = []
            for r, counts in enumerate(per_cell(state.fish)):
                signs = [_sign(state, r, c) for c in range(len(counts))]
                rows.append(" ".join(f"{n:{width}}{sign:2}" for n, sign in zip(counts, signs)))
            yield [state.title, *rows, tr("S shark, ~ smell")]


def _sign(state: Any, row: int, col: int) -> str:
    shark = "S" if (row, col) == state.shark else ""
    return shark + "~" if state.smell[row][col] else shark

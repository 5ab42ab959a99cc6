"""The firestorm, as the judge sees it."""

from functools import partial

from shark.firestorm.rules import RULES, Rules
from sharkkit.core.runs import Answer
from sharkkit.judge.problem import Case, Problem
from sharkkit.judge.shrinking import fewer_amounts, fewer_items, lower_numbers, smaller_amounts
from sharkkit.spells.firestorm import cases, inputs
from sharkkit.spells.firestorm.following import GUIDE
from sharkkit.spells.firestorm.mistakes import MISTAKES
from sharkkit.spells.firestorm.runs import FirestormRun


def problem(rules: Rules = RULES) -> Problem:
    return Problem(
        name="firestorm",
        solve=lambda grid, levels: FirestormRun(grid, levels, rules).answer,
        run=partial(FirestormRun, rules=rules),
        write=inputs.write,
        read=read,
        require_legal=cases.require_legal,
        small_cases=cases.small_cases,
        large_cases=cases.large_cases,
        simplifiers=[
            partial(fewer_items, at=1),
            cases.smaller_grids,
            partial(lower_numbers, at=1),
            fewer_amounts,
            smaller_amounts,
        ],
        # BOJ gives Java 3 s and Python 5 s. Many programs meet that only as PyPy, which we lack.
        time_limits={"cpp": 1, "java": 3, "python": 15},
        mistakes=MISTAKES,
        guide=GUIDE,
        also_right=lone_cell_as_no_lump,
    )


def read(text: str) -> Case:
    grid, levels = inputs.read(text)
    return grid.tolist(), levels


def lone_cell_as_no_lump(answer: tuple[int, int]) -> list[Answer]:
    """The statement does not say whether one cell is a lump, and accepted programs differ."""
    total, largest = answer
    return [(total, 0)] if largest == 1 else []

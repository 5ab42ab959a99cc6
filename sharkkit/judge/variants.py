"""A spell's problem under a reader's own rules."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from functools import cache
from typing import Any

from sharkkit.core.limits import InputError
from sharkkit.core.runs import Answer
from sharkkit.core.translation import tr
from sharkkit.judge.follow.guide import Guide, Stage
from sharkkit.judge.problem import Case, Problem

FEWEST_CASES = 10


def variant_of(standard: Problem, changed: Problem) -> Problem:
    """Only the cases that are still legal, and nothing that holds for the true rules alone."""
    answers: dict[str, Answer] = {}

    def solve(*case: Any) -> Answer:  # changed rules take no short cut, so each is solved once
        key = repr(case)
        if key not in answers:
            answers[key] = changed.solve(*case)
        return answers[key]

    solving_once = replace(changed, solve=solve)

    def legal(cases: Callable[[], Iterable[Case]]) -> Callable[[], list[Case]]:
        return cache(lambda: list(filter(solving_once.is_legal, cases())))

    small_cases, large_cases = legal(changed.small_cases), legal(changed.large_cases)
    if len(small_cases()) < FEWEST_CASES:
        _explain_refusals(changed)
    guide = changed.guide
    return replace(
        solving_once,
        small_cases=small_cases,
        large_cases=lambda: iter(large_cases()),
        mistakes=[],
        may_be_accepted="",
        guide=_without_reasons(guide, legal(guide.cases)) if guide else None,
        standard=standard,
    )


def changes_answer(problem: Problem, case: Case) -> bool:
    """Would a program for the standard rules fail this case of a variant?"""
    standard = problem.standard
    if standard is None or not standard.is_legal(case):
        return False
    return standard.solve(*case) not in problem.accepted(problem.solve(*case))


def _explain_refusals(problem: Problem) -> None:
    for case in problem.small_cases():
        problem.solve(*case)  # a rule that cannot be used says so itself
        try:
            problem.require_legal(case)
        except InputError as error:
            raise InputError(
                tr("these rules leave too few legal inputs: {error}", error=error)
            ) from None


def _without_reasons(guide: Guide, cases: Callable[[], Sequence[Case]]) -> Guide:
    """A guide's stories state the true rules. A state's caption tells what really happened."""

    def stage(state: Any) -> Stage:
        story = tr("In the right run: {caption}", caption=state.caption)
        return replace(guide.stage(state), story=story, reasons={}, hint=None)

    return replace(guide, cases=cases, stage=stage)

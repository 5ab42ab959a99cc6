"""Faults that lie outside the simulation. Each is proved by a few more runs before it is named."""

from collections.abc import Iterable
from dataclasses import replace
from itertools import islice

from sharkkit.core.translation import tr
from sharkkit.judge.problem import Case, Problem
from sharkkit.judge.trials import NUMBER, Examiner, Trial
from sharkkit.judge.variants import changes_answer

GLANCE_SECONDS = 0.3


def glancing(examiner: Examiner) -> Examiner:
    """For tiny inputs on which the program may well loop for ever. No verdict rests on these."""
    start_up = 2 if examiner.program.language == "java" else 1
    return replace(examiner, tiny_seconds=GLANCE_SECONDS * start_up, warm=False)


def outside_cause(examiner: Examiner, failure: Trial, others: Iterable[Problem]) -> str:
    """The cause in words, or "" if the fault seems to be in the simulation."""
    if failure.case in examiner.problem.small_cases()[:2]:
        # An endless loop would be waited for once more for each spell, so it gets only one.
        for other in islice(others, 1) if failure.finished.stopped_for else others:
            if _solves(examiner, other):
                spell = other.name
                command = f"shark check {spell}"  # not shown but as code
                call = f'check("{spell}", ...)' if examiner.notebook else command
                return tr(
                    "It solves the {other}, not the {spell}. Use {call}.",
                    other=spell,
                    spell=examiner.problem.name,
                    call=call,
                )
    if not examiner.program.source or failure.finished.stopped_for:
        return ""
    if _solves_twice(examiner, failure):
        return tr(
            "It prints an answer, and then reads the input again.\n"
            "Does the file hold two solutions, or call one twice? Keep only one."
        )
    if _needs_no_input(examiner, failure):
        return tr(
            "It prints the same whatever the input, and even with none.\n"
            "Is a sample written into the program? Read the input from standard input."
        )
    return ""


def solves_the_standard(examiner: Examiner, failure: Trial) -> bool:
    """Is a program that fails a variant right under the true rules?"""
    standard = examiner.problem.standard
    if not (standard and changes_answer(examiner.problem, failure.case)):
        return False
    trials = replace(examiner, problem=standard).trials([failure.case, *standard.small_cases()])
    return all(trial.ends_right for trial in trials)


def answers_alike(examiner: Examiner) -> bool:
    """Does it do just the same on two very different inputs?"""
    one, other = (trial.finished for trial in examiner.trials(_two_cases(examiner.problem)))
    return (one.status, one.stdout) == (other.status, other.stdout)


def _two_cases(problem: Problem) -> list[Case]:
    cases = problem.small_cases()
    return [cases[len(cases) // 2], cases[-1]]


def _solves(examiner: Examiner, other: Problem) -> bool:
    elsewhere = replace(glancing(examiner), problem=other)
    trials = (elsewhere.trial(case) for case in _two_cases(other))
    return all(trial.ends_right for trial in trials)


def _solves_twice(examiner: Examiner, failure: Trial) -> bool:
    """With the input given twice, the crash turns into as many answers again."""
    if failure.verdict != "crash" or not failure.numbers:
        return False
    twice = examiner.run(failure.input * 2)
    return not twice.status and len(NUMBER.findall(twice.stdout)) == 2 * len(failure.numbers)


def _needs_no_input(examiner: Examiner, failure: Trial) -> bool:
    if failure.verdict != "wrong" or not failure.numbers or not answers_alike(examiner):
        return False
    if examiner.program.language != "python" and not any(failure.numbers):
        return False  # a read that fails in silence leaves N at 0, and so the total
    unfed = examiner.run("")
    return not unfed.status and unfed.stdout == failure.finished.stdout

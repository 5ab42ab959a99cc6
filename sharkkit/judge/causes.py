"""Faults that lie outside the simulation. Each is proved by a few more runs before it is named."""

from collections.abc import Sequence
from dataclasses import replace

from sharkkit.judge.marking import Marking
from sharkkit.judge.outputs import numbers
from sharkkit.judge.run.languages import Unrunnable
from sharkkit.judge.trials import Examiner, Trial
from sharkkit.translation import tr, tr_later

GLANCE_SECONDS = 0.3


def glancing(examiner: Examiner) -> Examiner:
    """For tiny inputs on which the program may well loop for ever. No verdict rests on these."""
    start_up = 2 if examiner.program.language == "java" else 1
    return replace(examiner, tiny_seconds=GLANCE_SECONDS * start_up, warm=False, known={})


def other_problem(examiner: Examiner, others: Sequence[Marking]) -> str:
    """Which of the others the program solves, in words."""
    ours = examiner.problem
    for other in others:
        if other.problem.input is ours.input and other.problem.rules is ours.rules:
            continue  # a twin that differs only in its name
        glance = replace(glancing(examiner), marking=other)
        cases = other.small_cases()
        tiny = (case for case in cases[len(cases) // 2 :: -1] if glance.is_tiny(other.text(case)))
        if _solves(glance, [next(tiny)]) and _solves(replace(examiner, marking=other)):
            told = tr_later(
                "It solves {other}, and not {spell}."
                ' Use check("{other}", ...), or that name in a terminal.'
            )
            return tr(told, other=other.name, spell=examiner.marking.name)
    return ""


def solves_the_standard(examiner: Examiner, marking: Marking, failure: Trial) -> bool:
    """Is a program that fails a variant right under the true rules?"""
    if not (marking.standard and marking.changes_answer(failure.case)):
        return False
    standard = replace(examiner, marking=marking.standard)
    return _solves(standard, [failure.case]) and _solves(standard)


def wrong_reading(examiner: Examiner, failure: Trial) -> str:
    """What is wrong with how it takes its input, in words. Raises Unrunnable if it reads a file."""
    program, finished = examiner.program, failure.finished
    if not program.source or failure.before:
        return ""
    line = program.file_reading_line()
    if (line or failure.verdict == "wrong") and _ignores_input(examiner, failure):
        if line:
            why = tr("It reads a file instead of standard input, on line {line}:", line=line[0])
            raise Unrunnable(
                "\n".join([why, f"    {line[1]}", tr("Remove that before you submit.")])
            )
        # In C++, a read that fails in silence leaves N at 0, and so the total.
        if any(numbers(finished.stdout)) and failure.input.strip():
            return tr(
                "It prints the same whatever the input, and even with none.\n"
                "Is a sample written into the program? Read the input from standard input."
            )
    if _wants_test_cases(examiner, failure):
        return tr(
            "It reads T test cases, and prints '#1 answer'."
            " Check it with --samsung, or in a notebook with samsung=True."
        )
    return ""


def _solves(examiner: Examiner, cases: Sequence[tuple[object, ...]] = ()) -> bool:
    """These cases, or else all the small ones."""
    return all(t.ends_right for t in examiner.trials(cases or examiner.marking.small_cases()))


def _ignores_input(examiner: Examiner, failure: Trial) -> bool:
    """Does it do just the same on another input, and on none?"""
    ending = failure.finished.status, failure.finished.stdout
    for case in examiner.marking.small_cases()[-1:]:
        other = examiner.trial(case).finished
        if (other.status, other.stdout) != ending:
            return False
    unfed = examiner.runner.run_alone("", min(examiner.runner.seconds, 1))
    return (unfed.status, unfed.stdout) == ending


def _wants_test_cases(examiner: Examiner, failure: Trial) -> bool:
    if examiner.samsung or "#" in failure.accepted[0] or failure.answer is not None:
        return False
    has_mark = any(f"{quote}#" in examiner.program.source for quote in "\"'")  # it saves a run
    return has_mark and replace(examiner, samsung=True).trial(failure.case).output is not None

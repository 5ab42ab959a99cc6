"""From a failing trial to a report: name the mistake, follow the grid, or shrink the input."""

import time
from collections.abc import Iterable
from dataclasses import replace
from itertools import takewhile

from sharkkit.core.translation import tr
from sharkkit.judge.advice import bad_index, busy_line, hints
from sharkkit.judge.answers import as_json
from sharkkit.judge.causes import glancing, outside_cause
from sharkkit.judge.diagnosis import acts_out, diagnose
from sharkkit.judge.follow import printed
from sharkkit.judge.follow.first_wrong import FirstWrong
from sharkkit.judge.follow.locate import locate
from sharkkit.judge.problem import CRASH, Case, Mistake, Problem, Variant, outcome
from sharkkit.judge.proctor import EXTRA_OUTPUT
from sharkkit.judge.report import Report, excerpt
from sharkkit.judge.shrinking import shrink, smallest_example
from sharkkit.judge.spell_advice import SPEED_LESSON, failure_advice
from sharkkit.judge.trials import Examiner, Trial

# Shrinking stops early only when both of these are spent, so short jobs end alike everywhere.
SHRINK_SECONDS = {"python": 1.5, "cpp": 1.5, "java": 3}
SHRINK_RUNS = 60
SHRINK_SECONDS_AT_MOST = 15
MOST_CELLS_TRACED = 3000  # in all the states together


def explained(examiner: Examiner, failure: Trial, others: Iterable[Problem]) -> Report:
    found = diagnose(examiner, failure) if failure.gave_wrong_answer or failure.crashed else None
    if found and (report := _named(examiner, failure, *found)):
        return report
    if cause := outside_cause(examiner, failure, others):
        return report_of(examiner, failure, [cause, *hints(examiner)])
    can_shrink = not failure.finished.stopped_for  # or each further run would take as long
    if can_shrink and not failure.is_tiny:
        failure, can_shrink = _shrunk(examiner, failure), False
    if located := _located(examiner, failure):
        failure = located.trial
    elif can_shrink:
        failure = _shrunk(examiner, failure)

    words = [*failure_advice(examiner, failure), *hints(examiner)]
    if not failure.finished.stopped_for:
        words += bad_index(examiner, failure)
    elif failure.verdict == "slow" and failure.is_tiny and not located:
        words += busy_line(examiner, failure)
    if not failure.crashed and _only_small_cases_fail(examiner, failure):
        words.append(tr(examiner.problem.may_be_accepted))
    if located:
        return replace(report_of(examiner, failure, [*words, located.words]), located=located)
    if not failure.gave_wrong_answer or failure.is_misprinted or failure.before:
        return report_of(examiner, failure, words)
    if examiner.problem.standard:
        words.insert(0, tr("This input shows the fault."))
    else:
        words.insert(0, tr("No known mistake fits, but this input shows the fault."))
    if examiner.problem.guide:
        words.append(printed.advice(examiner.program, examiner.problem.guide))
    return replace(report_of(examiner, failure, words), states=_right_states(examiner, failure))


def report_of(examiner: Examiner, trial: Trial, words: Iterable[str]) -> Report:
    return Report(
        examiner.program.name,
        examiner.problem.name,
        "wrong" if trial.verdict == EXTRA_OUTPUT else trial.verdict,
        "\n".join(filter(None, words)),
        lesson=SPEED_LESSON if trial.verdict == "slow" and not trial.is_tiny else None,
        input=trial.input,
        expected=as_json(trial.expected),
        got=excerpt(trial.finished.stdout) if trial.answer is None else as_json(trial.answer),
        notebook=examiner.notebook,
    )


def _named(examiner: Examiner, failure: Trial, mistake: Mistake, variant: Variant) -> Report | None:
    """None if the program does not act out the mistake on its smallest example."""
    problem = examiner.problem
    tiny = examiner.trial(smallest_example(problem, variant))
    if not acts_out(examiner, tiny, outcome(variant, tiny.case)):
        return None
    if CRASH in (outcome(variant, tiny.case), outcome(variant, failure.case)):
        shown = failure if tiny.verdict == "pass" else tiny  # C++ may be right by luck
        words = [str(mistake), *failure_advice(examiner, shown), *bad_index(examiner, shown)]
        report = report_of(examiner, shown, words)
        return replace(
            report, mistake=mistake.id, lesson=mistake.lesson, states=_right_states(examiner, shown)
        )
    shown = tiny if tiny.verdict == "wrong" else failure  # a debug print can hide it
    if located := _located(examiner, shown):
        words = [str(mistake), *failure_advice(examiner, located.trial), f"\n{located.words}"]
        report = report_of(examiner, located.trial, words)
        return replace(report, mistake=mistake.id, lesson=mistake.lesson, located=located)
    return replace(
        report_of(examiner, shown, [str(mistake), *failure_advice(examiner, shown)]),
        mistake=mistake.id,
        lesson=mistake.lesson,
        states=_right_states(examiner, shown),
        runs=(problem.run(*shown.case), variant(*shown.case)),
    )


def _located(examiner: Examiner, failure: Trial) -> FirstWrong | None:
    if failure.verdict == "slow" and failure.is_tiny:
        examiner = glancing(examiner)
    elif failure.finished.stopped_for or failure.is_misprinted:
        return None
    guide = examiner.problem.guide
    return locate(examiner, failure, guide) if guide else None


def _only_small_cases_fail(examiner: Examiner, failure: Trial) -> bool:
    """Asked only where the real judge is known to miss such faults."""
    if not examiner.problem.may_be_accepted or failure.before or failure.finished.stopped_for:
        return False
    largest = list(examiner.problem.large_cases())[-1:]
    return any(trial.verdict == "pass" for trial in examiner.trials(largest))


def _right_states(examiner: Examiner, trial: Trial) -> list[list[str]]:
    run = examiner.problem.run(*trial.case)
    return list(examiner.problem.trace(run)) if len(run) * run.n**2 <= MOST_CELLS_TRACED else []


def _shrunk(examiner: Examiner, failure: Trial) -> Trial:
    started, runs = time.monotonic(), 0

    def has_budget(_: Case) -> bool:
        spent = time.monotonic() - started
        seconds = SHRINK_SECONDS[examiner.program.language]
        return spent < (SHRINK_SECONDS_AT_MOST if runs < SHRINK_RUNS else seconds)

    def first_failing(cases: Iterable[Case]) -> Case | None:
        nonlocal runs
        for trial in examiner.trials(takewhile(has_budget, cases), failure.before):
            runs += 1
            if trial.verdict == failure.verdict:
                return trial.case
        return None

    return examiner.trial(shrink(examiner.problem, failure.case, first_failing), failure.before)

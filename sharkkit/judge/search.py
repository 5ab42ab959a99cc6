"""Search the cases, smallest first, for one on which a program fails."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import chain

from sharkkit.core.translation import tr
from sharkkit.judge.advice import hints, luck, refuse_file_reading
from sharkkit.judge.causes import answers_alike, solves_the_standard
from sharkkit.judge.explanation import explained, report_of
from sharkkit.judge.problem import Case, Problem
from sharkkit.judge.proctor import EXTRA_OUTPUT
from sharkkit.judge.report import Report
from sharkkit.judge.spell_advice import failure_advice
from sharkkit.judge.trials import Examiner, Trial
from sharkkit.judge.variants import changes_answer

SCREENING_CASES = 30  # most wrong programs fail one of these, and never need the large cases
TIMED_CASES = 2  # the last of the large cases, which get a process each


def examine(examiner: Examiner, extra_cases: Sequence[Case], others: Iterable[Problem]) -> Report:
    """`others` are the other spells, one of which the program may have been written for."""
    refuse_file_reading(examiner, lambda: answers_alike(examiner))
    return _searched(examiner, extra_cases, others).after(examiner.program.warnings)


def _searched(examiner: Examiner, extra_cases: Sequence[Case], others: Iterable[Problem]) -> Report:
    inputs, extra_output = [], None
    for trial in _all_trials(examiner, extra_cases):
        inputs.append(trial.input)
        if not (extra_output and trial.verdict == EXTRA_OUTPUT):
            trial = examiner.confirmed(trial)
        if trial.verdict == EXTRA_OUTPUT:
            extra_output = extra_output or trial
        elif trial.verdict != "pass":
            report = explained(examiner, trial, others)
            if solves_the_standard(examiner, trial):
                report = replace(report, solves_the_standard=True)
                return report.after([tr("It solves the standard rules, and not the changed ones.")])
            return report
        if extra_output and len(inputs) == len(examiner.problem.small_cases()):
            break  # debug prints would only flood on the large cases
    if extra_output:
        words = [*failure_advice(examiner, extra_output), *hints(examiner)]
        return report_of(examiner, extra_output, words)
    return _passed(examiner, inputs)


def _passed(examiner: Examiner, inputs: Sequence[str]) -> Report:
    problem, count, seconds = examiner.problem, len(inputs), examiner.runner.seconds
    if not problem.standard:
        lines = [
            tr(
                "Right on all {count} cases, up to the largest size, within {seconds:g} s.",
                count=count,
                seconds=seconds,
            )
        ]
    else:
        lines = [
            tr(
                "Right on all {count} cases under the changed rules, within {seconds:g} s.",
                count=count,
                seconds=seconds,
            )
        ]
        cases = chain(problem.small_cases(), problem.large_cases())
        if not any(changes_answer(problem, case) for case in cases):
            lines.append(tr("But these rules give the standard answers on all of them."))
    lines += luck(examiner, inputs)
    return Report(examiner.program.name, problem.name, "pass", "\n".join(lines))


def _all_trials(examiner: Examiner, extra_cases: Sequence[Case]) -> Iterator[Trial]:
    small = examiner.problem.small_cases()
    yield from examiner.trials(small[:SCREENING_CASES])
    large = list(examiner.problem.large_cases())
    examiner.allow_full_time([*extra_cases, *large])
    timed = examiner.trials_ahead(large[-TIMED_CASES:])
    yield from examiner.trials(small[SCREENING_CASES:])
    if examiner.samsung:  # does anything linger from one test case to the next?
        yield from examiner.trials(
            small[:: max(len(small) // 6, 1)], before=(small[len(small) // 2],)
        )
    yield from (examiner.trial(case, alone=True) for case in extra_cases)
    yield from examiner.trials(large[:-TIMED_CASES])
    yield from timed

"""Search the cases, smallest first, for one on which a program fails."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

from shark.kit.judge.advice import failure_advice, hints
from shark.kit.judge.causes import answers_alike
from shark.kit.judge.explanation import explained, report_of
from shark.kit.judge.languages import Unrunnable
from shark.kit.judge.problem import Case, Problem
from shark.kit.judge.report import Report
from shark.kit.judge.trials import Examiner, Trial

SCREENING_CASES = 30  # most wrong programs fail one of these, and never need the large cases
TIMED_CASES = 2  # the last of the large cases, which get a process each


def examine(examiner: Examiner, extra_cases: Sequence[Case], others: Iterable[Problem]) -> Report:
    """`others` are the other spells, one of which the program may have been written for."""
    if (line := examiner.program.file_reading_line()) and answers_alike(examiner):
        why = f"It reads a file instead of standard input, on line {line[0]}:\n    {line[1]}"
        raise Unrunnable(f"{why}\nRemove that before you submit.")
    report = _searched(examiner, extra_cases, others)
    return replace(report, message="\n".join([*examiner.program.warnings, report.message]))


def _searched(examiner: Examiner, extra_cases: Sequence[Case], others: Iterable[Problem]) -> Report:
    inputs, extra_output = [], None
    for trial in _all_trials(examiner, extra_cases):
        inputs.append(trial.input)
        if not (extra_output and trial.verdict == "extra output"):
            trial = examiner.confirmed(trial)
        if trial.verdict == "extra output":
            extra_output = extra_output or trial
        elif trial.verdict != "pass":
            return explained(examiner, trial, others)
        if extra_output and len(inputs) == len(examiner.problem.small_cases()):
            break  # debug prints would only flood on the large cases
    if extra_output:
        words = [*failure_advice(examiner, extra_output), *hints(examiner)]
        return report_of(examiner, extra_output, words)
    return _passed(examiner, inputs)


def _passed(examiner: Examiner, inputs: Sequence[str]) -> Report:
    seconds = examiner.runner.seconds
    message = f"Right on all {len(inputs)} cases, up to the largest size, within {seconds:g} s."
    if fault := examiner.runner.out_of_bounds(inputs):
        start = fault.input.splitlines()[int(examiner.samsung)]
        message += f"\nBut that is luck, and it may fail at the judge.\n{fault.message}"
        message += f"\nThis happens on an input that starts with '{start}'."
    return Report(examiner.program.name, examiner.problem.name, "pass", message)


def _all_trials(examiner: Examiner, extra_cases: Sequence[Case]) -> Iterator[Trial]:
    small = examiner.problem.small_cases()
    yield from examiner.trials(small[:SCREENING_CASES])
    large = list(examiner.problem.large_cases())
    timed = examiner.trials_ahead(large[-TIMED_CASES:])
    yield from examiner.trials(small[SCREENING_CASES:])
    if examiner.samsung:  # does anything linger from one test case to the next?
        yield from examiner.trials(
            small[:: max(len(small) // 6, 1)], before=(small[len(small) // 2],)
        )
    yield from (examiner.trial(case, alone=True) for case in extra_cases)
    yield from examiner.trials(large[:-TIMED_CASES])
    yield from timed

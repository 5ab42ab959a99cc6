"""The whole examination of one program: search, diagnose, shrink."""

import time
from collections.abc import Iterable, Iterator, Sequence
from itertools import takewhile

from shark.kit.judge.diagnosis import diagnose
from shark.kit.judge.problem import Case
from shark.kit.judge.report import Report
from shark.kit.judge.shrinking import shrink, smallest_example
from shark.kit.judge.trials import Examiner, Trial

# Shrinking stops early only when both of these are spent, so short jobs end alike everywhere.
SHRINK_SECONDS = {"python": 2.5, "cpp": 2, "java": 5}
SHRINK_RUNS = 60
SHRINK_SECONDS_AT_MOST = 15


def examine(examiner: Examiner, extra_cases: Sequence[Case]) -> Report:
    program, problem = examiner.program, examiner.problem
    if (line := program.file_reading_line()) and _ignores_its_input(examiner):
        why = f"It reads a file instead of standard input, on line {line[0]}:\n    {line[1]}"
        return Report(program.name, "unrunnable", f"{why}\nRemove that before you submit.")

    count, extra_output, failure = 0, None, None
    for trial in _all_trials(examiner, extra_cases):
        count += 1
        if trial.verdict == "extra output":
            extra_output = extra_output or trial
        elif trial.verdict != "pass":
            failure = trial
            break
        if extra_output and count == len(problem.small_cases()):
            break  # debug prints would only flood on the large cases
    if failure is None:
        return Report.of(examiner, extra_output) if extra_output else Report.passed(examiner, count)
    if failure.finished.stopped_for:  # each further run would take as long
        return Report.of(examiner, failure)

    if failure.verdict == "wrong" and (found := diagnose(examiner, failure)):
        mistake, variant = found
        tiny = examiner.trial(smallest_example(problem, variant))
        if tiny.says(variant(*tiny.case).answer):
            shown = tiny if tiny.verdict == "wrong" else failure  # a debug print can hide it
            return Report.of(examiner, shown, mistake, variant)
    return Report.of(examiner, _shrunk(examiner, failure))


def _all_trials(examiner: Examiner, extra_cases: Sequence[Case]) -> Iterator[Trial]:
    small = examiner.problem.small_cases()
    yield from examiner.trials(small)
    if examiner.samsung:  # does anything linger from one test case to the next?
        yield from examiner.trials(small[:: len(small) // 6], before=(small[len(small) // 2],))
    yield from examiner.trials(extra_cases, at_once=1)
    yield from examiner.trials(examiner.problem.large_cases(), at_once=1)


def _ignores_its_input(examiner: Examiner) -> bool:
    cases = examiner.problem.small_cases()
    one, other = examiner.trials([cases[len(cases) // 2], cases[-1]])
    return one.finished == other.finished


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

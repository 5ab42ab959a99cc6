"""The whole examination of one program: search, diagnose, shrink."""

import time
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import takewhile

from shark.kit.judge.advice import failure_advice, hints, negative_index
from shark.kit.judge.causes import answers_alike, outside_cause
from shark.kit.judge.diagnosis import diagnose
from shark.kit.judge.languages import Unrunnable
from shark.kit.judge.problem import Case, Problem
from shark.kit.judge.report import Report
from shark.kit.judge.shrinking import shrink, smallest_example
from shark.kit.judge.trials import Examiner, Trial

# Shrinking stops early only when both of these are spent, so short jobs end alike everywhere.
SHRINK_SECONDS = {"python": 2.5, "cpp": 2, "java": 5}
SHRINK_RUNS = 60
SHRINK_SECONDS_AT_MOST = 15
MOST_CELLS_TRACED = 3000  # in all the states together


def examine(examiner: Examiner, extra_cases: Sequence[Case], others: Iterable[Problem]) -> Report:
    """`others` are the other spells, one of which the program may have been written for."""
    program, problem = examiner.program, examiner.problem
    if (line := program.file_reading_line()) and answers_alike(examiner):
        why = f"It reads a file instead of standard input, on line {line[0]}:\n    {line[1]}"
        raise Unrunnable(f"{why}\nRemove that before you submit.")

    count, extra_output = 0, None
    for trial in _all_trials(examiner, extra_cases):
        count += 1
        if trial.verdict == "extra output":
            extra_output = extra_output or trial
        elif trial.verdict != "pass":
            return _explained(examiner, trial, others)
        if extra_output and count == len(problem.small_cases()):
            break  # debug prints would only flood on the large cases
    if extra_output:
        words = [*failure_advice(examiner, extra_output), *hints(examiner)]
        return _report(examiner, extra_output, words)
    message = f"Right on all {count} cases, up to the largest size, within {examiner.seconds:g} s."
    return Report(program.name, problem.name, "pass", message)


def _explained(examiner: Examiner, failure: Trial, others: Iterable[Problem]) -> Report:
    if cause := outside_cause(examiner, failure, others):
        return _report(examiner, failure, [cause, *hints(examiner)])
    if failure.verdict == "wrong" and not failure.finished.stopped_for:
        if report := _named(examiner, failure):
            return report
    if not failure.finished.stopped_for:  # or each further run would take as long
        failure = _shrunk(examiner, failure)
    words = [*failure_advice(examiner, failure), *hints(examiner)]
    words += negative_index(examiner, failure.finished.stderr)
    if failure.verdict != "wrong" or not failure.numbers or failure.finished.stopped_for:
        return _report(examiner, failure, words)
    if failure.before:
        return _report(examiner, failure, words)
    words.insert(0, "No known mistake fits, but this input shows the fault.")
    return replace(_report(examiner, failure, words), states=_right_states(examiner, failure))


def _named(examiner: Examiner, failure: Trial) -> Report | None:
    problem = examiner.problem
    if not (found := diagnose(examiner, failure)):
        return None
    mistake, variant = found
    tiny = examiner.trial(smallest_example(problem, variant))
    if not tiny.says(variant(*tiny.case).answer):
        return None
    shown = tiny if tiny.verdict == "wrong" else failure  # a debug print can hide it
    return replace(
        _report(examiner, shown, [str(mistake), *failure_advice(examiner, shown)]),
        mistake=mistake.id,
        states=_right_states(examiner, shown),
        runs=(problem.run(*shown.case), variant(*shown.case)),
    )


def _report(examiner: Examiner, trial: Trial, words: Iterable[str]) -> Report:
    printed = trial.finished.stdout.strip()
    if len(printed) > 400:
        printed = f"{printed[:200]}\n...\n{printed[-200:]}"
    return Report(
        examiner.program.name,
        examiner.problem.name,
        "wrong" if trial.verdict == "extra output" else trial.verdict,
        "\n".join(words),
        input=trial.input,
        expected=trial.expected,
        got=int(trial.answer) if trial.answer else printed or None,
        notebook=examiner.notebook,
    )


def _right_states(examiner: Examiner, trial: Trial) -> list[list[str]]:
    run = examiner.problem.run(*trial.case)
    return list(examiner.problem.trace(run)) if len(run) * run.n**2 <= MOST_CELLS_TRACED else []


def _all_trials(examiner: Examiner, extra_cases: Sequence[Case]) -> Iterator[Trial]:
    small = examiner.problem.small_cases()
    yield from examiner.trials(small)
    if examiner.samsung:  # does anything linger from one test case to the next?
        yield from examiner.trials(small[:: len(small) // 6], before=(small[len(small) // 2],))
    yield from examiner.trials(extra_cases, at_once=1)
    yield from examiner.trials(examiner.problem.large_cases(), at_once=1)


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

"""Search the cases, smallest first, for one on which a program fails."""

from collections.abc import Iterable, Iterator, Sequence

from shark.kit.judge.advice import failure_advice, hints
from shark.kit.judge.causes import answers_alike
from shark.kit.judge.explanation import explained, report_of
from shark.kit.judge.languages import Unrunnable
from shark.kit.judge.problem import Case, Problem
from shark.kit.judge.report import Report
from shark.kit.judge.trials import Examiner, Trial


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
            return explained(examiner, trial, others)
        if extra_output and count == len(problem.small_cases()):
            break  # debug prints would only flood on the large cases
    if extra_output:
        words = [*failure_advice(examiner, extra_output), *hints(examiner)]
        return report_of(examiner, extra_output, words)
    message = f"Right on all {count} cases, up to the largest size, within {examiner.seconds:g} s."
    return Report(program.name, problem.name, "pass", message)


def _all_trials(examiner: Examiner, extra_cases: Sequence[Case]) -> Iterator[Trial]:
    small = examiner.problem.small_cases()
    yield from examiner.trials(small)
    if examiner.samsung:  # does anything linger from one test case to the next?
        yield from examiner.trials(small[:: len(small) // 6], before=(small[len(small) // 2],))
    yield from examiner.trials(extra_cases, at_once=1)
    yield from examiner.trials(examiner.problem.large_cases(), at_once=1)

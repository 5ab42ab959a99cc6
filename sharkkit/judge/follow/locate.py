"""Choose an input on which a program fails, and follow its grid on it."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import islice
from typing import Any

import numpy as np

from sharkkit.core.runs import Run
from sharkkit.judge.follow import passes, printed, traced
from sharkkit.judge.follow.course import is_telling
from sharkkit.judge.follow.finding import Finding
from sharkkit.judge.follow.first_wrong import FirstWrong
from sharkkit.judge.follow.guide import Guide, Measure, Stage
from sharkkit.judge.follow.recording import TRACED, record
from sharkkit.judge.trials import EXTRA_OUTPUT, Examiner, Trial

MOST_INPUTS = 2  # each costs a traced run
MOST_CELLS = 5000  # in all the states together


def locate(examiner: Examiner, failure: Trial, guide: Guide) -> FirstWrong | None:
    """Where the program first goes wrong, or None if the evidence is unclear."""
    if failure.before or _verdict(failure) == "pass":
        return None  # the fault lies between the test cases, or in what else is printed
    for trial in islice(_failing(examiner, failure, guide), MOST_INPUTS):
        if finding := follow(examiner, trial, guide):
            return FirstWrong(trial, finding, examiner.program, guide)
        if trial.verdict == "slow":
            break
    return None


def follow(examiner: Examiner, trial: Trial, guide: Guide) -> Finding | None:
    """Trace the program on this trial's input, or else read the grids that it printed."""
    run = examiner.problem.run(*trial.case)
    stages, measured = [guide.stage(state) for state in run], measured_stages(run, guide)
    path = guide.path(run.n) if guide.path else []
    if examiner.program.language in TRACED:
        answer = None if trial.answer is None else _wrong_number(trial.answer, trial.expected)
        if measured:
            depth = 2 if examiner.samsung else 1  # the outermost loop may be over test cases
            recording = record(examiner.program, trial, run.n, depth)
            finding = passes.find(recording, measured, path, answer)
        else:
            recording = record(examiner.program, trial, run.n)
            finding = traced.find(recording, stages, guide.exact_after, answer)
        # A tracer may reach its own limit on a program that does end.
        if finding and (finding.kind != "limit" or trial.finished.stopped_for):
            return finding
    for text in trial.finished.stderr, trial.finished.stdout:
        if measured:
            finding = printed.find_measured(text, measured, path)
        else:
            finding = printed.find(text, stages, guide.exact_after)
        if finding and (finding.kind == "grid" or _verdict(trial) in ("wrong", "pass")):
            return finding
    return None


def measured_stages(run: Run[Any], guide: Guide) -> dict[Measure, list[Stage]]:
    states = [state for state in run if guide.measures and state.phase not in guide.skipped]
    return {
        measure: [replace(guide.stage(state), grid=measure.grid(state)) for state in states]
        for measure in guide.measures
    }


def _wrong_number(answer: object, right: object) -> int:
    """The answer's first wrong number, or else its first: some variable holds it."""
    numbers = np.ravel(np.array(answer)).tolist()
    return next(
        (got for got, due in zip(numbers, np.ravel(np.array(right))) if got != due), numbers[0]
    )


def _failing(examiner: Examiner, failure: Trial, guide: Guide) -> Iterator[Trial]:
    """The guide's inputs first: a grid of zeros hides faults, and makes states look alike."""
    for case in guide.cases():
        if _verdict(trial := examiner.trial(case)) == _verdict(failure):
            trial = examiner.confirmed(trial)
        if _verdict(trial) == _verdict(failure):
            yield trial
    run = examiner.problem.run(*failure.case)
    if len(run) * run.n**2 <= MOST_CELLS and _can_be_told(run, guide):
        yield failure


def _can_be_told(run: Run[Any], guide: Guide) -> bool:
    """Any table might pass for a grid of flags, and any list for a grid that is nearly empty."""
    start, end = guide.stage(run[0]), guide.stage(run[-1])
    if guide.measures:
        return is_telling(start.grid) and end.turn <= passes.MOST_TURNS
    return bool(start.grid.max() > 1)


def _verdict(trial: Trial) -> str:
    """Of the last number printed. Among printed grids, the right answer may turn up by chance."""
    if trial.verdict == EXTRA_OUTPUT:
        return "pass" if trial.ends_right else "wrong"
    return trial.verdict

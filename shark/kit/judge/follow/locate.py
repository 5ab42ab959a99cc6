"""Choose an input on which a program fails, and follow its grid on it."""

from collections.abc import Iterator
from itertools import islice

from shark.kit.judge.answers import numbers_in
from shark.kit.judge.follow import printed, traced
from shark.kit.judge.follow.finding import Finding
from shark.kit.judge.follow.first_wrong import FirstWrong
from shark.kit.judge.follow.guide import Guide
from shark.kit.judge.follow.recording import TRACED, record
from shark.kit.judge.trials import Examiner, Trial
from shark.kit.runs import Answer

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
    stages = [guide.stage(state) for state in examiner.problem.run(*trial.case)]
    if examiner.program.language in TRACED:
        recording = record(examiner.program, trial, len(stages[0].grid))
        answer = None if trial.answer is None else _wrong_number(trial.answer, trial.expected)
        finding = traced.find(recording, stages, guide.exact_after, answer)
        # A tracer may reach its own limit on a program that does end.
        if finding and (finding.kind != "limit" or trial.finished.stopped_for):
            return finding
    for text in trial.finished.stderr, trial.finished.stdout:
        finding = printed.find(text, stages, guide.exact_after)
        if finding and (finding.kind == "grid" or _verdict(trial) in ("wrong", "pass")):
            return finding
    return None


def _wrong_number(answer: Answer, right: Answer) -> int:
    """The answer's first wrong number, or else its first: some variable holds it."""
    numbers = numbers_in(answer)
    return next((got for got, due in zip(numbers, numbers_in(right)) if got != due), numbers[0])


def _failing(examiner: Examiner, failure: Trial, guide: Guide) -> Iterator[Trial]:
    """The guide's inputs first: a grid of zeros hides faults, and makes states look alike."""
    for case in guide.cases():
        if _verdict(trial := examiner.trial(case)) == _verdict(failure):
            trial = examiner.confirmed(trial)
        if _verdict(trial) == _verdict(failure):
            yield trial
    run = examiner.problem.run(*failure.case)
    like_flags = guide.stage(run[0]).grid.max() <= 1  # any table might then pass for the grid
    if len(run) * run.n**2 <= MOST_CELLS and not like_flags:
        yield failure


def _verdict(trial: Trial) -> str:
    """Of the last number printed. Among printed grids, the right answer may turn up by chance."""
    if trial.verdict == "extra output":
        return "pass" if trial.ends_right else "wrong"
    return trial.verdict

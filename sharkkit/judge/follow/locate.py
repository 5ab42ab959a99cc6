"""Choose an input on which a program fails, record it, and tell where it first goes wrong."""

import json
import re
from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from itertools import chain, islice

from sharkkit.core import Case
from sharkkit.judge.follow import printed
from sharkkit.judge.follow.first_wrong import FirstWrong
from sharkkit.judge.follow.following import Following
from sharkkit.judge.follow.guide import Guide, parts_in
from sharkkit.judge.marking import Marking
from sharkkit.judge.outputs import numbers
from sharkkit.judge.record import SECONDS, Outline, Recording, outline, record
from sharkkit.judge.run.languages import Program
from sharkkit.judge.trials import EXTRA_OUTPUT, Examiner, Trial

MOST_INPUTS = 3  # each costs a recorded run
MOST_CELLS = 5000  # in all the states together
LEAST_SIZE = 20  # the recorder keeps a list of this many numbers squared


def locate(examiner: Examiner, failure: Trial, guide: Guide) -> FirstWrong[Trial] | None:
    """Where the program first goes wrong, or None if the evidence is unclear."""
    if failure.before or failure.ends_right:
        return None  # the fault lies between the test cases, or in what else is printed
    for trial in islice(_failing(examiner, failure, guide), MOST_INPUTS):
        found = follow(examiner, trial, guide)
        if found or trial.verdict == "slow":
            return found
    return None


def follow(examiner: Examiner, trial: Trial, guide: Guide) -> FirstWrong[Trial] | None:
    """By the program's variables, or else by the grids that it printed."""
    program, states = examiner.program, list(examiner.problem.run(*trial.case))
    parts = [guide.stages(part, states) for part in guide.parts or parts_in(states)]
    start, outer = parts[0][0].value, 1 + examiner.samsung  # a loop may be over the test cases
    expected, got = numbers(trial.accepted[0]), numbers(trial.finished.stdout)
    following = partial(Following, trial, guide, parts, outer, expected, got)
    stdin = trial.input if program.source else json.dumps(trial.case)
    size = max(LEAST_SIZE, max(start.shape) + 4)
    seconds = SECONDS
    if trial.verdict == "slow":  # it will use all that it gets, and nested turns need more
        seconds = examiner.seconds_for(trial.input) * min(guide.depth, 2)
    recording = record(program, stdin, depth=outer + guide.depth - 1, size=size, seconds=seconds)
    found = None
    if recording and _is_faithful(recording, trial):
        found = following(recording, outline(program)).report()
    if found and not found.opening and (line := _crash_line(program, trial)):
        return replace(found, lines=line)  # a recording has only the statement around it
    for text in [] if trial.was_cut_short else [trial.finished.stderr, trial.finished.stdout]:
        prints = printed.moments(text, start, states[-1].move, guide.path(len(start)))
        found = found or following(Recording(prints, "exit", "", ()), Outline()).report()
    return found


def _crash_line(program: Program, trial: Trial) -> list[int]:
    """The innermost that a traceback names."""
    pattern = rf'{re.escape(program.copy.name)}(?:", line |:)(\d+)'
    lines = [int(line) for line in re.findall(pattern, trial.finished.stderr) if trial.crashed]
    return lines[-1:] if program.language == "python" else lines[:1]


def _is_faithful(recording: Recording, trial: Trial) -> bool:
    """Did the copy do what the program did?"""
    end = {"slow": "limit", "crash": "crash"}.get(trial.verdict, "exit")
    return recording.end == end and (end != "exit" or recording.stdout == trial.finished.stdout)


def _failing(examiner: Examiner, failure: Trial, guide: Guide) -> Iterator[Trial]:
    """The guide's inputs first: a grid of zeros hides faults, and makes states look alike."""
    verdict = "wrong" if failure.verdict == EXTRA_OUTPUT else failure.verdict
    assert isinstance(examiner.marking, Marking)
    others = [] if failure.finished.stopped_for else examiner.marking.small_cases()[::3]
    for case in filter(examiner.marking.is_legal, chain(guide.cases(), [failure.case], others)):
        is_brief = verdict != "slow" or examiner.is_tiny(examiner.marking.text(case))
        if is_brief and _can_be_told(examiner, case, guide):
            if (trial := examiner.trial(case)).verdict == verdict:
                trial = examiner.confirmed(trial)
            if trial.verdict == verdict:
                yield trial


def _can_be_told(examiner: Examiner, case: Case, guide: Guide) -> bool:
    run = examiner.problem.run(*case)
    if len(run) * run.n**2 > MOST_CELLS:
        return False
    states = list(run)
    stages = [guide.stages(part, states) for part in (guide.parts or parts_in(states))[:1]]
    return any(len(each) > 1 and each[0].value.ndim == 2 and each[0].is_telling for each in stages)

"""Hold a program's state against the right one after each pass of its main loop.

The main loop is the one that begins with the input in some variable, and changes that variable.
Between the ends of its passes, a program may keep its state anywhere and in any form.
"""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from itertools import pairwise

from shark.grid import Cell
from sharkkit.judge.follow.course import Course, best_course, is_telling
from sharkkit.judge.follow.finding import Finding, Total
from sharkkit.judge.follow.guide import Measure, Stage
from sharkkit.judge.follow.holders import Looks, short_name
from sharkkit.judge.follow.matching import Alignment, Match, Snapshot, is_midway
from sharkkit.judge.follow.readings import AlongPath, is_numbers
from sharkkit.judge.follow.recording import Recording
from sharkkit.judge.follow.wrong_turn import WrongTurn

MOST_TURNS = 10  # the tracers look at a line only a dozen times


def find(
    recording: Recording,
    measured: Mapping[Measure, Sequence[Stage]],
    path: Sequence[Cell],
    answer: int | None,
) -> Finding | None:
    """None if no variable is clearly the state, or if it is not clearly wrong."""
    if not recording.end:
        return None
    (main, stages), *others = measured.items()
    looks = Looks(recording.looks, len(stages[0].grid), path)
    courses = [course for loop in looks.loops() if (course := best_course(looks, loop, stages))]
    course = max(reversed(courses), key=lambda each: each.right_turns, default=None)
    if course is None:
        finding = _wrong_line(looks, stages)
    elif course.is_wrong:
        finding = WrongTurn(course).finding()
    else:
        finding = _after_right_turns(course, recording, answer)
    if finding is None:
        return None
    finding = replace(finding, measure=main)
    return _earliest(finding, course, others) if course and finding.kind == "grid" else finding


def _earliest(
    finding: Finding, course: Course, others: Sequence[tuple[Measure, Sequence[Stage]]]
) -> Finding | None:
    """Another measure may go wrong sooner. None if one leaves an earlier turn in doubt."""
    findings, in_doubt = [finding], []
    for measure, stages in others:
        other = best_course(course.looks, course.loop, stages)
        if other and other.is_wrong:
            if also := WrongTurn(other).finding():
                findings.append(replace(also, measure=measure))
            elif other.right_turns:  # or else it may have held the input by chance
                in_doubt.append(other.ends[other.right_turns + 1])
    first = min(findings, key=lambda each: each.stage)
    return None if any(stage <= first.right.stage for stage in in_doubt) else first


def _after_right_turns(course: Course, recording: Recording, answer: int | None) -> Finding | None:
    alignment = course.alignment()
    right = alignment.matches[-1]
    if recording.end != "exit":
        unfinished = course.ends[min(course.right_turns + 1, course.turns)]
        lines = [recording.last_line] if recording.last_line else []
        return Finding(recording.end, alignment, right, unfinished, right.snapshot, lines)
    if course.passes < course.turns:
        later = range(right.stage + 1, len(course.stages))
        missing = next(index for index in later if not is_midway(course.stages, index))
        return Finding("stops", alignment, right, missing, right.snapshot)
    if not course.looks.holds(course.holder, course.loop.bounds[-1], course.stages[-1].grid):
        return Finding("overruns", alignment, right, *right)
    if not all(is_telling(course.stages[index].grid) for index in course.ends):
        return None  # a wrong turn may end just as empty
    return _wrong_total(course, alignment, answer)


def _wrong_total(course: Course, alignment: Alignment, answer: int | None) -> Finding:
    """The first turn after which the variable that is printed is not the running total."""
    looks, bounds, last = course.looks, course.loop.bounds, alignment.matches[-1]
    names = [
        name
        for name, value in looks.all[bounds[-1]].variables.items()
        if answer and value == answer and looks.value(name, bounds[0]) == 0
    ]
    if len(names) == 1:
        lines = looks.lines_before(looks.changes(names[0], bounds[0], bounds[-1]))
        for index, time in zip(course.ends, bounds):
            total = Total(short_name(names[0]), looks.value(names[0], time))
            if course.stages[index].total not in (None, total.got):
                return Finding("total", alignment, last, index, last.snapshot, lines, total)
    return Finding("total", alignment, last, *last)


def _wrong_line(looks: Looks, stages: Sequence[Stage]) -> Finding | None:
    """A list of the input's numbers that changes in every turn, but begins in a wrong order."""
    right = [int(stages[0].grid[cell]) for cell in looks.path if stages[0].grid[cell]]
    for bounds, _ in looks.loops():
        if not (1 < stages[-1].turn == len(bounds) - 1):
            continue
        for name, value in looks.all[bounds[0]].variables.items():
            line = [number for number in value if number] if is_numbers(value) else []
            is_like = len(line) >= len(right) - looks.n and set(line) == set(right)
            is_in_use = all(looks.changes(name, *turn) for turn in pairwise(bounds))
            if is_like and is_in_use and right not in (line[: len(right)], line[::-1]):
                grid = AlongPath(looks.n, tuple(looks.path), 0).grid(line[: len(looks.path)])
                assert grid is not None
                start = Match(0, 0)
                alignment = Alignment(short_name(name), [Snapshot(grid, 0)], stages, [], exact=True)
                return Finding("start", alignment, start, *start)
    return None

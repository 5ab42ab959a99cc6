"""Between which two moments a part of the state first goes wrong."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from sharkkit.judge.follow.courses import Course
from sharkkit.judge.follow.guide import Stage
from sharkkit.judge.follow.readings import Tally
from sharkkit.judge.follow.trails import Sight, Trail, trail


class Fault(NamedTuple):
    """The kinds:

    "wrong": `shown` is not what its stage should be.
    "stops", "overruns": the loop is over too soon, or changes the part after the last turn.
    "halts": the program crashes, or is stuck, after `right`.
    "answer": the part is right to the end.
    """

    kind: Literal["wrong", "stops", "overruns", "halts", "answer"]
    course: Course
    right: Sight  # the last that was seen to be right
    stages: Sequence[Stage]  # the fault is on the way to one of these
    since: int  # the code that ran after this time is suspect
    until: int
    shown: Sight | None = None


def fault_of(course: Course) -> Fault:
    done, last = course.right_turns, len(course.film.moments) - 1
    value = course.value(done)
    assert value is not None
    right = Sight(course.time(done), course.holder, value, course.ends[done])
    turn = course.stages[course.ends[done] + 1 : course.ends[min(done + 1, course.turns)] + 1]
    if done < min(course.passes, course.turns):
        return _in_the_pass(course, done + 1)
    if course.cut_short:
        return Fault("halts", course, right, turn or [course.due(done)], right.time, last)
    if done < course.turns:
        return Fault("stops", course, right, turn[:1], right.time, course.over)
    if not course.due(done).is_in(course.value(course.passes + 1)):
        return Fault("overruns", course, right, [course.due(done)], right.time, course.over)
    return Fault("answer", course, right, [course.due(done)], course.over, last)


def _in_the_pass(course: Course, turn: int) -> Fault:
    """Each phase gives one new value. If there are more, the last right one may be half a phase."""
    stages, end = course.stages, course.ends[turn]
    right, rest = found = trail(course, turn)
    shown = _pinned(course, found, end)
    if len(right) > 1 and len(rest) > len(_phases_after(course, right[-1], end)) > 0:
        right = right[:-1]
    whole = [each for each in right if each.stage < end and course.ends_a_phase(each.stage)]
    start = (right[:1] + whole)[-1]
    if not shown and (value := course.value(turn)) is not None:
        shown = Sight(course.time(turn), course.holder, value, end)
    suspected = stages[start.stage + 1 : (shown.stage if shown else end) + 1] or [stages[end]]
    until = shown.time if shown else course.time(turn)
    # With nothing new after it, the last right phase may share its code with those that follow.
    since = start.time if rest else right[max(len(whole) - 2, 0)].time
    return Fault("wrong", course, start, suspected, since, until, shown)


def _phases_after(course: Course, sight: Sight, end: int) -> list[int]:
    """The last stage of each."""
    later = range(sight.stage + 1, end + 1)
    return list({course.stages[at].name: at for at in later}.values())


def _pinned(course: Course, found: Trail, end: int) -> Sight | None:
    """The first value that is not right, if it is clearly the result of the next phase."""
    phases = _phases_after(course, found.right[-1], end)
    if len(phases) < 2 or len(found.rest) < len(phases):
        return None
    sight, (due, *later) = found.rest[0], (course.stages[at] for at in phases)
    if due.is_in(found.right[-1].value):
        return None  # a phase that should change nothing may give no value at all
    in_steps = {s.state.phase for at, s in enumerate(course.stages) if not course.ends_a_phase(at)}
    if due.state.phase in in_steps and course.ends_a_phase(found.right[-1].stage):
        return None  # the value may be that of its first step
    if len(found.rest) > len(phases):
        errors, *others = (each.wrong(sight.value).sum() for each in (due, *later))
        is_clear = len(found.right) == 1 and 2 * errors < min(others)
    else:  # a list that is being refilled has lost some of its things
        gap, *gaps = (abs(each.value.sum() - sight.value.sum()) for each in (due, *later))
        is_clear = gap <= min(gaps) or not isinstance(sight.holder.reading, Tally)
    is_wrong = not (due.is_in(sight.value) or due.has_marks(sight.value))
    return sight._replace(stage=phases[0]) if is_clear and is_wrong else None


def earliest(main: Fault, others: Sequence[Fault]) -> Fault:
    """The main grid's fault, unless another part is wrong in a phase before it."""
    first = main.stages[0].state
    last_right = main.course.stages[main.right.stage].state.number

    def is_earlier(fault: Fault) -> bool:
        state = fault.stages[0].state
        if main.kind == "answer":
            return fault.kind != "answer"
        if state.number == first.number:  # a wrong cell may tell which phase of a range it was
            is_cell = fault.kind == "wrong" and fault.stages[0].value.ndim == 1
            return is_cell and len(fault.stages) == 1 < len(main.stages)
        is_before = state.move < first.move or last_right < state.number < first.number
        return fault.kind == "wrong" and is_before

    fault = min(
        filter(is_earlier, others), key=lambda each: each.stages[0].state.number, default=main
    )
    if fault is main or fault.kind != "wrong":
        return fault
    # Suspect all that changes its variable in that turn, from the main grid's last right phase.
    course, state = fault.course, fault.stages[0].state
    turn, done = state.move, sum(s.state.number < state.number for s in main.course.stages)
    times = range(course.time(turn - 1) + 1, course.time(turn) + 1)
    changes = [at for at in times if set(course.holder.variables) & set(course.film.changed(at))]
    changes = changes or [course.time(turn)]
    over = [
        s.time for s in trail(main.course, turn).right if s.time < changes[0] and s.stage < done
    ]
    since = fault.since if course.holder.variables == main.course.holder.variables else over[-1]
    return fault._replace(since=since, until=changes[-1])

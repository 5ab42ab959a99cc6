"""Between which two moments a part of the state first goes wrong."""

from collections.abc import Sequence
from itertools import pairwise, product
from typing import Literal, NamedTuple

from shark.grid import Grid
from sharkkit.judge.follow.courses import Course
from sharkkit.judge.follow.guide import Stage
from sharkkit.judge.follow.readings import Holder, Reading, Tally, is_same

TELLING_TOTAL = 40  # a smaller sum may turn up by chance


class Sight(NamedTuple):
    """What a variable held at a moment."""

    time: int
    holder: Holder
    value: Grid
    stage: int = 0  # the index of the stage whose moment this is, once that is known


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
    done, over, film = course.right_turns, course.over, course.film
    if done < min(course.passes, course.turns):
        return _in_the_pass(course, done + 1)
    right, turn, final = _right_end(course, done), course.turn(done + 1)[1:], [course.due(done)]
    if course.cut_short:
        return Fault("halts", course, right, turn or final, right.time, film.last)
    if done < course.turns:
        return Fault("stops", course, right, turn[:1], right.time, over)
    if not course.due(done).is_in(course.value(course.passes + 1)):
        return Fault("overruns", course, right, final, right.time, over)
    return Fault("answer" if film.end == "exit" else "halts", course, right, final, over, film.last)


def _right_end(course: Course, turn: int) -> Sight:
    value = course.value(turn)
    assert value is not None
    return Sight(course.time(turn), course.holder, value, course.ends[turn])


def _in_the_pass(course: Course, turn: int) -> Fault:
    """Each phase gives one new value. If there are more, the last right one may be half a phase."""
    stages, end = course.stages, course.ends[turn]
    right, rest = trail(course, turn)
    phases = list({stages[at].name: at for at in range(right[-1].stage + 1, end + 1)}.values())
    shown = None
    if len(rest) == len(phases) > 1 and _is_next(course, right[-1], rest[0], phases):
        shown = rest[0]._replace(stage=phases[0])
    elif (value := course.value(turn)) is not None:
        shown = Sight(course.time(turn), course.holder, value, end)
    if len(right) > 1 and len(rest) > len(phases) > 0:
        right = right[:-1]
    whole = [each for each in right if each.stage < end and course.ends_a_phase(each.stage)]
    start = (right[:1] + whole)[-1]
    suspected = stages[start.stage + 1 : (shown.stage if shown else end) + 1] or [stages[end]]
    until = shown.time if shown else course.time(turn)
    # With nothing new after it, the last right phase may share its code with those that follow.
    since = start.time if rest else right[max(len(whole) - 2, 0)].time
    return Fault("wrong", course, start, suspected, since, until, shown)


def _is_next(course: Course, right: Sight, sight: Sight, phases: Sequence[int]) -> bool:
    """Is it clearly a wrong result of the first of these phases, each given by its last stage?"""
    due, *later = (course.stages[at] for at in phases)
    if due.is_in(right.value) or due.is_in(sight.value) or due.has_marks(sight.value):
        return False  # a phase that should change nothing may give no value at all
    in_steps = {s.state.phase for at, s in enumerate(course.stages) if not course.ends_a_phase(at)}
    if due.state.phase in in_steps and course.ends_a_phase(right.stage):
        return False  # the value may be that of its first step
    # A list that is being refilled has lost some of its things.
    gap, *gaps = (abs(each.value.sum() - sight.value.sum()) for each in (due, *later))
    return gap <= min(gaps) or not isinstance(sight.holder.reading, Tally)


def trail(course: Course, turn: int) -> tuple[list[Sight], list[Sight]]:
    """A pass's start and each phase that was seen to be right, and the new values after those.

    Another variable speaks for a phase only if its value lasts until the next phase uses it.
    """
    times = range(course.time(turn - 1) + 1, course.time(turn) + 1)
    between = [time for time in times if len(course.film.moments[time].loops) <= course.depth]
    holders = [course.holder, *_helpers(course, turn, between)]
    right, rest = _sights(course, turn, between, holders)
    for sight, following in pairwise([*right[1:], *rest[:1]]):
        values = (course.film.look(holder, following.time - 1) for holder in holders)
        if sight.holder != course.holder and not any(is_same(sight.value, each) for each in values):
            return _sights(course, turn, between, holders[:1])
    return right, rest


def _helpers(course: Course, turn: int, times: Sequence[int]) -> list[Holder]:
    """Variables that hold the result of one of this turn's phases, or else its total."""
    film, own, stages = course.film, course.holder, course.turn(turn)
    if len(stages) <= 2 or stages[0].value.ndim < 2:
        return []
    news = [new for old, new in pairwise(stages) if not new.is_in(old.value)]
    right, summed = [], []
    for time, stage in product(times, news):
        total, others = stage.value.sum(), (v for v in film.changed(time) if v != own.variables[0])
        ways = [way for name in others for way in film.readings(name, time, stage)]
        ways.sort(key=lambda each: each[0].reading != own.reading)
        right += [way for way, grid in ways if stage.is_telling and stage.is_in(grid)]
        whole = (way for way, grid in ways if grid.sum() == total)
        summed += [way for way in whole if _is_like(way.reading, own.reading, total)]
    firsts = {way.variables: way for way in reversed(right + summed)}
    return list(reversed(firsts.values()))


def _is_like(way: Reading, own: Reading, total: float) -> bool:
    """A total fits many readings. Things must have their cell first, and count it as `own` does."""
    if isinstance(way, Tally) and isinstance(own, Tally) and way.depth != own.depth:
        is_usual = way.place == ((1, 2) if way.depth == 1 else (0, 1))
        return is_usual and way.first == own.first and total >= TELLING_TOTAL
    return way == own


def _sights(
    course: Course, turn: int, times: Sequence[int], holders: Sequence[Holder]
) -> tuple[list[Sight], list[Sight]]:
    """Each value once. An emptied variable is no news, and nor is a scratch grid of flags."""
    stages, right, rest = course.stages, [_right_end(course, turn - 1)], list[Sight]()
    seen = [stage.value for stage in stages[: right[0].stage + 1]]
    totals = [stage.value.sum() for stage in course.turn(turn)]
    for (before, time), holder in product(pairwise([right[0].time, *times]), holders):
        last, value = course.film.look(holder, before), course.film.look(holder, time)
        if value is None or any(is_same(value, old) for old in [last, *seen]):
            continue
        is_news = min(totals) / 2 < value.sum() <= max(totals) * 2
        if holder == course.holder:
            is_news = value.any() or is_same(value, course.value(turn))
        if not is_news:
            continue
        seen.append(value)
        later = range(right[-1].stage + 1, course.ends[turn] + 1)
        news = (at for at in later if not stages[at].is_in(stages[at - 1].value))
        if found := next((at for at in news if stages[at].is_in(value)), None):
            right, rest = [*right, Sight(time, holder, value, found)], []
        else:
            rest.append(Sight(time, holder, value))
    return right, rest


def earliest(main: Fault, others: Sequence[Fault]) -> Fault:
    """The main grid's fault, unless another part is wrong in a phase before it."""
    first = main.stages[0].state
    last_right = main.course.stages[main.right.stage].state.number
    for fault in sorted(others, key=lambda each: each.stages[0].state.number):
        state, is_cell = fault.stages[0].state, fault.stages[0].value.ndim == 1
        is_before = state.move < first.move or last_right < state.number < first.number
        if state.number == first.number:  # a wrong cell may tell which phase of a range it was
            is_before = is_cell and len(fault.stages) == 1 < len(main.stages)
        if fault.kind == "wrong" and (is_before or main.kind == "answer"):
            return _widened(fault, main.course)
        if main.kind == "answer" and fault.kind != "answer":
            return fault
    return main


def _widened(fault: Fault, main: Course) -> Fault:
    """Suspect all that changes its variable in that turn, from the main grid's last right phase."""
    course, state = fault.course, fault.stages[0].state
    turn, done = state.move, sum(s.state.number < state.number for s in main.stages)
    times = range(course.time(turn - 1) + 1, course.time(turn) + 1)
    changes = [at for at in times if set(course.holder.variables) & set(course.film.changed(at))]
    changes = changes or [course.time(turn)]
    over = [s.time for s in trail(main, turn)[0] if s.time < changes[0] and s.stage < done]
    since = fault.since if course.holder.variables == main.holder.variables else over[-1]
    return fault._replace(since=since, until=changes[-1])

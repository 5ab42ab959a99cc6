"""Inside one pass: the values that a part takes, and which phases they show to be right."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from shark.grid import Grid
from sharkkit.judge.follow.courses import Course
from sharkkit.judge.follow.holders import Holder, is_same
from sharkkit.judge.follow.readings import Point, Tally

TELLING_TOTAL = 40  # a smaller sum may turn up by chance


class Sight(NamedTuple):
    """What a variable held at a moment."""

    time: int
    holder: Holder
    value: Grid
    stage: int = 0  # the index of the stage whose moment this is, once that is known


class Trail(NamedTuple):
    right: list[Sight]  # the start of the pass, and then each phase that was seen to be right
    rest: list[Sight]  # the new values after those


def trail(course: Course, turn: int) -> Trail:
    """Another variable speaks for a phase only if its value lasts until the next phase uses it."""
    holders = [course.holder, *_helpers(course, turn)]
    found = _matched(course, turn, _new_values(course, turn, holders))
    for sight, following in pairwise([*found.right[1:], *found.rest[:1]]):
        values = (course.film.look(holder, following.time - 1) for holder in holders)
        if sight.holder != course.holder and not any(is_same(sight.value, each) for each in values):
            return _matched(course, turn, _new_values(course, turn, holders[:1]))
    return found


def _times(course: Course, turn: int) -> list[int]:
    """Those between the statements of the loop's body, and of the functions that it calls."""
    times = range(course.time(turn - 1) + 1, course.time(turn) + 1)
    return [time for time in times if len(course.film.moments[time].loops) <= course.depth]


def _helpers(course: Course, turn: int) -> Iterator[Holder]:
    """Variables that hold a right phase in this turn or the last, or all that is being moved."""
    film, own = course.film, course.holder
    if course.ends[turn] - course.ends[turn - 1] < 2:
        return
    known = {own.variables[0]}
    for is_right, each in (True, turn), (True, max(turn - 1, 1)), (False, turn):
        stages = course.stages[course.ends[each - 1] : course.ends[each] + 1]
        news = [new for old, new in pairwise(stages) if not new.is_in(old.value)]
        for time, stage in ((time, stage) for time in _times(course, each) for stage in news):
            for variable in (name for name in film.changed(time) if name not in known):
                if isinstance(own.reading, Point):
                    found = [Holder((variable,), own.reading)] * (variable.name == own.name)
                elif is_right:
                    found = film.holders_in(variable, stage, time) * stage.is_telling
                else:
                    total, ways = stage.value.sum(), film.readings(variable, time, stage)
                    found = [
                        way
                        for way, grid in ways
                        if grid.sum() == total and _is_like(way, own, total)
                    ]
                if found:
                    known.add(variable)
                    yield min(found, key=lambda holder: holder.reading != own.reading)


def _is_like(way: Holder, own: Holder, total: float) -> bool:
    if isinstance(way.reading, Tally) and isinstance(own.reading, Tally) and total >= TELLING_TOTAL:
        return way.reading.wraps == own.reading.wraps
    return way.reading == own.reading


def _new_values(course: Course, turn: int, holders: Sequence[Holder]) -> list[Sight]:
    """Each value once. An emptied variable is no news, and nor is a scratch grid of flags."""
    film, start = course.film, course.ends[turn - 1]
    seen = [stage.value for stage in course.stages[: start + 1]]
    totals = [stage.value.sum() for stage in course.stages[start : course.ends[turn] + 1]]
    sights = []
    for before, time in pairwise([course.time(turn - 1), *_times(course, turn)]):
        for holder in holders:
            value = film.look(holder, time)
            if value is None or any(
                is_same(value, old) for old in [*seen, film.look(holder, before)]
            ):
                continue
            if holder == course.holder:
                is_news = value.any() or is_same(value, course.value(turn))
            else:
                is_news = value.ndim < 2 or min(totals) / 2 < value.sum() <= max(totals) * 2
            if is_news:
                seen.append(value)
                sights.append(Sight(time, holder, value))
    return sights


def _matched(course: Course, turn: int, sights: list[Sight]) -> Trail:
    stages, done = course.stages, course.ends[turn - 1]
    start = course.value(turn - 1)
    assert start is not None
    right = [Sight(course.time(turn - 1), course.holder, start, done)]
    rest: list[Sight] = []
    for sight in sights:
        later = range(done + 1, course.ends[turn] + 1)
        news = (at for at in later if not stages[at].is_in(stages[at - 1].value))
        if found := next((at for at in news if stages[at].is_in(sight.value)), None):
            right.append(sight._replace(stage=found))
            done, rest = found, []
        else:
            rest.append(sight)
    return Trail(right, rest)

"""Find the main loop, and the variable that holds the main grid through its passes."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from math import inf

from sharkkit.judge.follow.courses import Course, ends_of
from sharkkit.judge.follow.guide import Stage
from sharkkit.judge.follow.holders import Film, is_same
from sharkkit.judge.follow.readings import Tally

MOST_WRONG_PRINTED = 0.4  # of the cells of a first grid


def courses(
    film: Film, stages: Sequence[Stage], outer: int, depth: int, halts: bool
) -> Iterator[Course]:
    """For each loop, up to `outer` deep, that changes a variable which held the input."""
    moments, ends = film.moments, ends_of(stages, stages[-1].state.move)
    last = {loop.entry: time for time, moment in enumerate(moments) for loop in moment.loops}
    for start, (kind, _, loops, _) in enumerate(moments):
        if kind != "start" or len(loops) > outer:
            continue
        over, level = last[loops[-1].entry], len(loops)
        cut_short = halts and (moments[over].kind, len(moments[over].loops)) != ("after", level)
        for holder in film.holders(stages[0], start):
            course = Course(film, holder, stages, ends, [start], over, cut_short, level)
            for deep in range(level, level + depth) if course.changing(start, over) else ():
                yield replace(course, times=_passes(course, deep, depth > 1), depth=deep)


def _passes(course: Course, depth: int, is_nested: bool) -> list[int]:
    """Among nested loops, a pass that changes nothing may be a change of heading, and no turn.

    It is a turn if the first two turns came with no such pass.
    """
    film, times = course.film, list(course.times)
    began, idles, busy_loops = times[0], False, set()
    for time in range(began + 1, course.over + 1):
        kind, _, loops, _ = film.moments[time]
        if len(loops) != depth or kind == "statement":
            continue
        is_busy = not is_same(film.look(course.holder, began), film.look(course.holder, time))
        if kind != "start" and is_busy:
            times.append(time)
            busy_loops.add(loops[-1].place)
        elif kind == "pass" and is_nested and len(times) <= 2:
            idles = True
        elif kind == "pass" and not idles and (loops[-1].place in busy_loops or not is_nested):
            times.append(time)
        began = time
    exits = not course.cut_short and course.changing(times[-1], course.over)  # inside a pass
    return [*times, course.over] if exits else times


def main_course(found: Sequence[Course], total: Sequence[float], is_nested: bool) -> Course | None:
    """The one that stays right for longest. `total` is what was printed, if it has the sum."""
    late = [each for course in found if not course.right_turns for each in _lagging(course)]
    best = max([*found, *late], key=lambda course: _likelihood(course, total), default=None)
    if best is None or _is_in_doubt(best, total, is_nested):
        return None
    if is_nested and not best.right_turns:  # a count of passes may fit by chance
        return best if _nearness(best) == max(map(_nearness, found)) else None
    return best


def _lagging(course: Course) -> Iterator[Course]:
    """A right program may leave the last phases of each turn for its next pass."""
    for phase in {stage.state.phase for stage in course.stages[1 : course.ends[1]]}:
        last = {s.state.move: at for at, s in enumerate(course.stages) if s.state.phase == phase}
        late = replace(course, ends=[0, *last.values()])
        if late.turns == course.turns and late.right_changes >= 2:
            yield late


def _likelihood(course: Course, total: Sequence[float]) -> tuple[float, ...]:
    done, fits = course.right_turns, course.passes == course.turns
    is_local = course.holder.variables[0].scope == course.loop.function
    depth = course.depth if done else 0  # the first leg of a path may be a single step
    return done, depth, fits, _adds_up(course, total), _nearness(course), is_local


def _nearness(course: Course) -> float:
    """Of the first wrong pass to its turn: in the cells that it changes, and in their number."""
    done = course.right_turns
    old, new, due = course.value(done), course.value(done + 1), course.due(done + 1)
    if old is None or new is None:
        return -inf
    work = abs((old != new).sum() - (course.due(done).value != due.value).sum())
    return -work - due.wrong(new).sum()


def _adds_up(course: Course, total: Sequence[float]) -> bool:
    """Is the answer the sum of this grid, with any things that have left it?"""
    holder = course.holder
    if isinstance(holder.reading, Tally):
        holder = holder._replace(reading=holder.reading._replace(wraps=True))
    last = course.film.look(holder, course.over)
    return last is not None and last.sum() in total


def _is_in_doubt(course: Course, total: Sequence[float], is_nested: bool) -> bool:
    """Might a right program differ in this way at the end of the first wrong pass?"""
    turn, moments = course.right_turns + 1, course.film.moments
    if turn > course.turns:
        return False
    value, due, fits = course.value(turn), course.due(turn), course.passes == course.turns
    later = course.stages[course.ends[turn] : course.ends[min(turn + 1, course.turns)] + 1]
    until = course.time(turn + 1) if turn < course.passes else len(moments) - 1
    if course.catches_up([s for s in later if s.is_telling and not s.is_in(value)], until):
        return True
    if value is None or turn > course.passes:
        goes_on = course.changing(course.over, len(moments) - 1)  # perhaps in another loop
        return bool(goes_on) or not (course.right_changes or course.cut_short)
    if is_nested:  # a pass that was not counted may have been this turn
        between = moments[course.time(turn - 1) + 1 : course.time(turn)]
        idled = any((each.kind, len(each.loops)) == ("pass", course.depth) for each in between)
        is_too_short = 2 * course.passes < course.turns and not course.cut_short
        return (idled and not (fits and turn == 1)) or (is_too_short and not course.right_changes)
    if is_same(value, course.value(turn - 1)) and _fills_another_grid(course, turn):
        return True  # two grids may take turns
    if not (course.right_changes or course.holder.name):  # the prints may be of something else
        return bool(due.wrong(value).mean() > MOST_WRONG_PRINTED)
    has_marks = due.has_marks(value)
    if total and not course.cut_short:
        is_plain = course.right_changes and not isinstance(course.holder.reading, Tally)
        if has_marks or not is_plain:
            return not (_adds_up(course, total) and (fits or course.right_changes))
    return has_marks or not (fits or course.right_changes or course.cut_short)


def _fills_another_grid(course: Course, turn: int) -> bool:
    """Does that pass put something new in a variable that is like the grid, or a pair of such?"""
    film, old = course.film, course.value(turn)
    for time in range(course.time(turn - 1) + 1, course.time(turn) + 1):
        for variable in film.changed(time):
            value = film.moments[time].variables[variable]
            alike = [value, *value[:2]] if isinstance(value, list) else [value]
            grids = (grid for grid in map(course.holder.reading.grid, alike) if grid is not None)
            is_new = any(grid.any() and not is_same(grid, old) for grid in grids)
            if is_new or film.holders_in(variable, course.due(turn), time):
                return True
    return False

"""Find the main loop, and the variable that holds each part of the state through its passes."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import pairwise, takewhile

import numpy as np

from shark.grid import Grid
from sharkkit.judge.follow.guide import Stage
from sharkkit.judge.follow.holders import Film, Holder, is_same
from sharkkit.judge.follow.readings import Point, Tally
from sharkkit.judge.record import Place, Variable

MOST_WRONG_PRINTED = 0.4  # of the cells


@dataclass(frozen=True)
class Course:
    """One variable at the end of each pass of a loop, beside the right end of each turn."""

    film: Film
    holder: Holder
    stages: Sequence[Stage]
    ends: Sequence[int]  # for each turn, the index of the stage at which a pass should end
    times: Sequence[int]  # the loop's start, and the end of each pass
    over: int  # the time at which the loop was over, or the run was
    cut_short: bool = False  # by a crash or a limit
    depth: int = 1

    @property
    def turns(self) -> int:
        return len(self.ends) - 1

    @property
    def passes(self) -> int:
        return len(self.times) - 1

    @property
    def loop(self) -> Place:
        return self.film.moments[self.times[0]].stack[-1]

    def ends_a_phase(self, index: int) -> bool:
        """Several stages in a row may be one phase, such as the waves of an explosion."""
        return all(each.name != self.stages[index].name for each in self.stages[index + 1 :][:1])

    def time(self, turn: int) -> int:
        return self.times[turn] if turn <= self.passes else self.over

    def value(self, turn: int) -> Grid | None:
        return self.film.look(self.holder, self.time(turn))

    def due(self, turn: int) -> Stage:
        return self.stages[self.ends[min(turn, self.turns)]]

    @cached_property
    def right_turns(self) -> int:
        turns = range(1, min(self.passes if self.cut_short else self.turns, self.turns) + 1)
        return len(list(takewhile(lambda turn: self.due(turn).is_in(self.value(turn)), turns)))

    @property
    def right_changes(self) -> int:
        """A turn that changes nothing proves nothing."""
        turns = range(self.right_turns)
        return sum(not self.due(turn + 1).is_in(self.due(turn).value) for turn in turns)

    def catches_up(self, due: Sequence[Stage], until: int) -> bool:
        """Is the first wrong turn put right by then? If so, the program has a way of its own."""
        times = range(self.time(self.right_turns + 1) + 1, until + 1)
        return any(stage.is_in(self.film.look(self.holder, at)) for at in times for stage in due)

    def changing(self, first: int, last: int) -> list[int]:
        """The times, after `first` and up to `last`, at which the variable changes."""
        return [time for time in range(first + 1, last + 1) if self.film.changes(self.holder, time)]


def ends_of(stages: Sequence[Stage], turns: int) -> list[int]:
    moves = [stage.state.move for stage in stages]
    return [int(np.searchsorted(moves, turn, "right")) - 1 for turn in range(turns + 1)]


def courses(
    film: Film, stages: Sequence[Stage], outer: int, depth: int, halts: bool
) -> Iterator[Course]:
    """For each loop, up to `outer` deep, that changes a variable which held the input."""
    moments, ends = film.moments, ends_of(stages, stages[-1].state.move)
    for start, moment in enumerate(moments):
        if moment.kind != "start" or (level := len(moment.loops)) > outer:
            continue
        entry = moment.loops[-1].entry
        inside = takewhile(
            lambda at: entry in (loop.entry for loop in moments[at].loops),  # noqa: B023
            range(start, len(moments)),
        )
        over = max(inside)
        cut_short = halts and (moments[over].kind, len(moments[over].loops)) != ("after", level)
        for holder in film.holders(stages[0], start):
            course = Course(film, holder, stages, ends, [start], over, cut_short)
            if changing := course.changing(start, over):
                for deep in range(level, level + depth):
                    yield replace(course, times=_passes(course, changing, deep), depth=deep)


def _passes(course: Course, changing: list[int], depth: int) -> list[int]:
    """The ends of the passes of those loops, at this depth, that change the variable."""
    moments, times = course.film.moments, list(course.times)
    busy = {loop.place for time in changing for loop in moments[time].loops[depth - 1 : depth]}
    for time in range(times[0] + 1, course.over + 1):
        kind, _, loops, _ = moments[time]
        if len(loops) == depth and loops[-1].place in busy:
            is_left = kind == "after" and any(times[-1] < at <= time for at in changing)
            times += [time] if kind == "pass" or is_left else []
    return times


def main_course(
    found: Sequence[Course], total: Sequence[float] | None, is_nested: bool
) -> Course | None:
    """The one that stays right for longest. `total` is what was printed, if it holds a sum."""

    def explains(course: Course) -> bool:
        holder = course.holder
        if isinstance(holder.reading, Tally):  # with any things that have left the grid
            holder = holder._replace(reading=holder.reading._replace(wraps=True))
        last = course.film.look(holder, course.over)
        return total is not None and last is not None and last.sum() in total

    def likelihood(course: Course) -> tuple[object, ...]:
        turn = course.right_turns + 1
        old, new, due = course.value(turn - 1), course.value(turn), course.due(turn)
        if old is None or new is None:
            return (course.right_turns,)
        work = abs(int((old != new).sum()) - int((course.due(turn - 1).value != due.value).sum()))
        fit = -abs(course.passes - course.turns) if not course.cut_short else 0
        is_local = course.holder.variables[0].scope == course.loop.function
        return (
            course.right_turns,
            course.depth * bool(course.right_turns),
            fit,
            explains(course),
            -work - int(due.wrong(new).sum()),
            is_local,
        )

    late = [each for course in found if not course.right_turns for each in _lagging(course)]
    best = max([*found, *late], key=likelihood, default=None)
    if best is None:
        return None
    turn = best.right_turns + 1
    later = (s for s in best.stages if turn <= s.state.move <= turn + 1 and s.is_telling)
    due = [
        s
        for s in later
        if s.state.number >= best.due(turn).state.number and not s.is_in(best.value(turn))
    ]
    if best.catches_up(
        due, best.time(turn + 1) if turn < best.passes else len(best.film.moments) - 1
    ):
        return None
    if best.right_changes or best.cut_short:
        return best
    # With no right turn to vouch for it, the loop must fit, and the reading must be beyond doubt.
    if not best.holder.name:  # the prints may be of something else
        first = best.value(1)
        if first is None or best.due(1).wrong(first).mean() > MOST_WRONG_PRINTED:
            return None
    is_midway = any(stage.is_in(best.value(1)) for stage in best.stages[1 : best.ends[1]])
    in_doubt = total is not None and (is_midway or isinstance(best.holder.reading, Tally))
    fits = best.passes == best.turns or (is_nested and best.turns <= 2 * best.passes)
    return best if fits and (explains(best) or not in_doubt) else None


def _lagging(course: Course) -> Iterator[Course]:
    """A right program may leave the last phases of each turn for its next pass."""
    for phase in {stage.state.phase for stage in course.stages[1 : course.ends[1]]}:
        last = {s.state.move: at for at, s in enumerate(course.stages) if s.state.phase == phase}
        late = replace(course, ends=[0, *last.values()])
        if late.turns == course.turns and late.right_changes >= 2:
            yield late


def side_course(
    main: Course, stages: Sequence[Stage], named: set[Variable], printed: float | None
) -> Course | None:
    """Another part of the state, if a variable that the loop names clearly holds it.

    `printed` is what the program gave, where the part ends as a number of the answer.
    """
    film, start = main.film, stages[0].value
    blank = replace(main, stages=stages, ends=ends_of(stages, main.turns))
    is_hidden = start.ndim == 2 and not start.any()  # until a turn puts something there
    known = next((t for t in range(main.passes + 1) if blank.due(t).value.any()), 0) * is_hidden
    found = [
        replace(blank, holder=each) for each in film.holders(blank.due(known), main.time(known))
    ]
    found = [each for each in found if each.holder.variables[0] in named]
    if start.ndim == 0:
        found = [each for each in found if each.value(main.passes + 1) == printed]

    def rank(course: Course) -> tuple[int, bool, bool]:
        is_kin = course.holder.variables == main.holder.variables
        return course.right_turns, is_kin, len(course.holder.variables) == 1

    best = max(found, key=rank, default=None)
    if best is None:
        return None
    turn = best.right_turns + 1
    next_change = min(main.changing(main.time(turn), main.over), default=main.over + 1)
    if turn <= best.turns and best.catches_up([best.due(turn)], next_change - 1):
        return None
    if not all(is_same(c.value(turn), best.value(turn)) for c in found if rank(c) == rank(best)):
        return None
    if is_hidden:  # a grid of times, at which each cell was last marked, never loses a mark
        marks = [value != 0 for t in range(best.passes + 1) if (value := best.value(t)) is not None]
        fades = any((old & ~new).any() for old, new in pairwise(marks))
        return best if fades and best.right_changes >= 2 else None
    if best.right_changes:
        return best
    if start.ndim == 0:
        return best if abs(printed or 0) >= 10 else None
    if isinstance(best.holder.reading, Point) and len(best.holder.variables) == 2:
        moves = best.changing(best.time(turn - 1), best.time(turn))
        return best if 0 < len(moves) <= 2 * (len(stages) // best.turns or 1) else None
    is_kept = (
        rank(best)[1]
        or isinstance(best.holder.reading, Point)
        or best.changing(best.time(0), best.over)
    )
    return best if is_kept else None

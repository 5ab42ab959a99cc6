"""Find the main loop, and the variables that hold the parts of the state through its passes."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import pairwise
from math import inf

from shark.grid import Grid
from sharkkit.judge.follow.guide import Stage
from sharkkit.judge.follow.readings import Film, Holder, Table, Tally, is_same, numbers_in
from sharkkit.judge.follow.suspects import used_by
from sharkkit.judge.record import Variable

MOST_WRONG_PRINTED = 0.4  # of the cells of a first grid
TELLING_NUMBER = 10  # a smaller one may be in any variable


@dataclass(frozen=True)
class Course:
    """A variable at the end of each pass of a loop, beside the right end of each turn."""

    film: Film
    holder: Holder
    stages: Sequence[Stage]
    ends: Sequence[int]  # for each turn, the index of the stage at which a pass should end
    times: Sequence[int]  # the loop's start, and the end of each pass
    over: int  # the time at which the loop was over, or the run was
    cut_short: bool  # by a crash or a limit
    depth: int  # of the passes, in loops

    @property
    def turns(self) -> int:
        return len(self.ends) - 1

    @property
    def passes(self) -> int:
        return len(self.times) - 1

    def time(self, turn: int) -> int:
        return self.times[turn] if turn <= self.passes else self.over

    def value(self, turn: int) -> Grid | None:
        return self.film.look(self.holder, self.time(turn))

    def due(self, turn: int) -> Stage:
        return self.stages[self.ends[min(turn, self.turns)]]

    def turn(self, turn: int) -> Sequence[Stage]:
        """The stage before it, and its own."""
        return self.stages[self.ends[turn - 1] : self.ends[min(turn, self.turns)] + 1]

    @cached_property
    def right_turns(self) -> int:
        """A program need not make the last turns, if they change nothing."""
        for turn in range(1, self.turns + 1):
            due = self.due(turn)
            is_spare = is_same(due.value, self.due(turn - 1).value) and not self.cut_short
            if not ((turn <= self.passes or is_spare) and due.is_in(self.value(turn))):
                return turn - 1
        return self.turns

    @property
    def right_changes(self) -> int:
        """A turn that changes nothing proves nothing."""
        return sum(not self.due(t + 1).is_in(self.due(t).value) for t in range(self.right_turns))

    def catches_up(self, due: Sequence[Stage], until: int) -> bool:
        """Is the first wrong turn put right by then? If so, the program has a way of its own."""
        times = range(self.time(self.right_turns + 1) + 1, until + 1)
        return any(stage.is_in(self.film.look(self.holder, at)) for at in times for stage in due)

    def changing(self, first: int, last: int) -> list[int]:
        """The times, after `first` and up to `last`, at which the variable holds something new."""
        grids = (self.film.look(self.holder, time) for time in range(first, last + 1))
        steps = enumerate(pairwise(grids), first + 1)
        return [time for time, (old, new) in steps if new is not None and not is_same(old, new)]

    def adds_up(self, total: Sequence[float]) -> bool:
        last = self.film.look(self.holder, self.over)
        return last is not None and last.sum() in total

    def ends_a_phase(self, index: int) -> bool:
        """Several stages in a row may be one phase, such as the waves of an explosion."""
        return all(each.name != self.stages[index].name for each in self.stages[index + 1 :][:1])


def courses(film: Film, stages: Sequence[Stage], outer: int) -> Iterator[Course]:
    """For each loop, up to `outer` deep, that changes a variable which held the input."""
    ends = _ends(stages, stages[-1].state.move)
    last = {loop.entry: time for time, moment in enumerate(film.moments) for loop in moment.loops}
    for start, (kind, _, loops, _) in enumerate(film.moments):
        if kind != "start" or len(loops) > outer:
            continue
        over, level = last[loops[-1].entry], len(loops)
        is_over = film.moments[over].kind == "after" and len(film.moments[over].loops) == level
        cut_short = film.end != "exit" and not is_over
        for holder in film.holders(stages[0], start):
            for depth in range(level, level + film.guide.depth):
                course = Course(film, holder, stages, ends, [start], over, cut_short, depth)
                if course.changing(start, over):
                    yield replace(course, times=_passes(course))


def _ends(stages: Sequence[Stage], turns: int) -> list[int]:
    return [sum(stage.state.move <= turn for stage in stages) - 1 for turn in range(turns + 1)]


def _passes(course: Course) -> list[int]:
    """Among nested loops, a pass that changes nothing may be a change of heading, and no turn.

    It is a turn if the first two turns came with no such pass.
    """
    film, times = course.film, list(course.times)
    began, idles, entries = times[0], False, 0
    for time in range(began + 1, course.over + 1):
        kind, _, loops, _ = film.moments[time]
        if len(loops) != course.depth or kind == "statement":
            continue
        is_busy = not is_same(film.look(course.holder, began), film.look(course.holder, time))
        entries += kind == "start"
        if kind == "start" and is_busy and entries <= 2:
            return times[:1]  # the grid changes around this loop, so it is only a part of a turn
        idles |= kind == "pass" and not is_busy and film.guide.depth > 1 and len(times) <= 2
        if (kind != "start" and is_busy) or (kind == "pass" and not idles):
            times.append(time)
        began = time
    exits = not course.cut_short and course.changing(times[-1], course.over)  # inside a pass
    return [*times, course.over] if exits else times


def main_course(found: Sequence[Course], total: Sequence[float]) -> Course | None:
    """The one that stays right for longest. `total` is what was printed, if it has the sum."""

    def likelihood(each: Course) -> tuple[float, ...]:
        return each.right_turns, each.passes == each.turns, each.adds_up(total), _nearness(each)

    late = [each for course in found if not course.right_turns for each in _lagging(course)]
    best = max([*found, *late], key=likelihood, default=None)
    if best is None or (best.right_turns < best.turns and _is_in_doubt(best, total)):
        return None
    if best.film.guide.depth > 1 and not best.right_turns:  # a count of passes may fit by chance
        return best if _nearness(best) == max(map(_nearness, found)) else None
    return best


def _lagging(course: Course) -> Iterator[Course]:
    """A right program may leave the last phases of each turn for its next pass."""
    for phase in {stage.state.phase for stage in course.stages[1 : course.ends[1]]}:
        last = {s.state.move: at for at, s in enumerate(course.stages) if s.state.phase == phase}
        late = replace(course, ends=[0, *last.values()])
        if late.turns == course.turns and late.right_changes >= 2:
            yield late


def _nearness(course: Course) -> float:
    """Of the first wrong pass to its turn: in the cells that it changes, and in their number."""
    done = course.right_turns
    old, new, due = course.value(done), course.value(done + 1), course.due(done + 1)
    if old is None or new is None:
        return -inf
    work = abs((old != new).sum() - (course.due(done).value != due.value).sum())
    return -work - due.wrong(new).sum()


def _is_in_doubt(course: Course, total: Sequence[float]) -> bool:
    """Might a right program differ in this way at the end of the first wrong pass?"""
    film, turn, is_proven = course.film, course.right_turns + 1, course.right_changes > 0
    value, due, fits = course.value(turn), course.due(turn), course.passes == course.turns
    until = course.time(turn + 1) if turn < course.passes else film.last
    later = [stage for stage in course.turn(turn + 1) if stage.is_telling]
    if course.catches_up([stage for stage in later if not stage.is_in(value)], until):
        return True
    if value is None or turn > course.passes:  # the game may go on in another loop
        return bool(course.changing(course.over, film.last)) or not (is_proven or course.cut_short)
    if film.guide.depth > 1:  # a pass that was not counted may have been this turn
        between = film.moments[course.time(turn - 1) + 1 : course.time(turn)]
        idled = any((each.kind, len(each.loops)) == ("pass", course.depth) for each in between)
        is_too_short = 2 * course.passes < course.turns and not course.cut_short
        return (idled and not (fits and turn == 1)) or (is_too_short and not is_proven)
    if is_same(value, course.value(turn - 1)) and _fills_another_grid(course, turn):
        return True  # two grids may take turns
    if not (is_proven or course.holder.name):  # the prints may be of something else
        return bool(due.wrong(value).mean() > MOST_WRONG_PRINTED)
    has_marks, is_tally = due.has_marks(value), isinstance(course.holder.reading, Tally)
    if total and not course.cut_short and (has_marks or is_tally or not is_proven):
        return not (course.adds_up(total) and (fits or is_proven))
    return has_marks or not (fits or is_proven or course.cut_short)


def _fills_another_grid(course: Course, turn: int) -> bool:
    """Does that pass put something new in a variable that is like the grid, or a pair of such?"""
    film, old, due = course.film, course.value(turn), course.due(turn)
    for time in range(course.time(turn - 1) + 1, course.time(turn) + 1):
        for variable in film.changed(time):
            value = film.moments[time].variables[variable]
            alike = [value, *value[:2]] if isinstance(value, list) else [value]
            grids = (grid for grid in map(course.holder.reading.grid, alike) if grid is not None)
            is_new = any(grid.any() and not is_same(grid, old) for grid in grids)
            if is_new or any(due.is_in(grid) for _, grid in film.readings(variable, time, due)):
                return True
    return False


def partly_read(film: Film, start: Stage, outer: int) -> tuple[Variable, int, int] | None:
    """A table that was filled with only some of the input's grid, when, and with how many.

    None if any variable ever has all of those numbers, in whatever order.
    """
    due, found = Counter(numbers_in(start.value.tolist())), None
    for time, (kind, _, loops, variables) in enumerate(film.moments):
        is_between_loops = len(loops) - (kind == "after") < outer
        for name, value in variables.items() if is_between_loops else ():
            held = Counter(numbers_in(value))
            if held >= due:
                return None
            ways = (way.reading for way, _ in film.readings(name, time, start))
            if not found and len(held) > 1 and held < due and Table in map(type, ways):
                found = name, time, held.total()
    return found


def side_course(main: Course, stages: Sequence[Stage], printed: float | None) -> Course | None:
    """Another part, among the variables that the loop uses. A number must end as `printed`."""
    start = stages[0].value
    if (start.ndim == 1 and start[0] == start[1]) or (start.dtype == bool and start.all()):
        return None  # this does not tell a row from a column, or a grid of flags from any other
    used = used_by(main.film, main.film.moments[main.time(0)].stack[-1:], main.time(0))
    blank = replace(main, stages=stages, ends=_ends(stages, main.turns))
    is_grid = start.ndim == 2
    not_empty = (turn for turn in range(main.passes + 1) if blank.due(turn).value.any())
    filled = next(not_empty, 0) if is_grid else 0
    holders = main.film.holders(blank.due(filled), main.time(filled))
    found = [replace(blank, holder=each) for each in holders if each.variables[0] in used]
    found = [each for each in found if stages[0].is_in(each.value(0))]
    if start.ndim == 0:
        found = [each for each in found if each.value(main.passes + 1) == printed]
    ranks = [(each.right_turns, len(each.holder.variables) == 1) for each in found]
    rivals = [each for each, rank in zip(found, ranks) if rank == max(ranks)]
    if not rivals:
        return None
    best, turn = rivals[0], rivals[0].right_turns + 1
    next_change = min(main.changing(main.time(turn), main.over), default=main.over + 1)
    is_late = turn <= best.turns and best.catches_up([best.due(turn)], next_change - 1)
    is_late |= is_grid and turn == best.turns  # no later turn can show that it was only late
    if is_late or not all(is_same(each.value(turn), best.value(turn)) for each in rivals):
        return None
    if filled:  # a grid of the turns in which cells were marked never loses a mark
        marks = [value != 0 for t in range(best.passes + 1) if (value := best.value(t)) is not None]
        fades = any((old & ~new).any() for old, new in pairwise(marks))
        return best if fades and best.right_changes >= 2 else None
    return best if best.right_changes or _is_plain(best, printed) else None


def _is_plain(course: Course, printed: float | None) -> bool:
    """Does it hold the part, though no turn has shown that?"""
    turn, ndim = course.right_turns + 1, course.stages[0].value.ndim
    if ndim == 0:
        return abs(printed or 0) >= TELLING_NUMBER
    if ndim == 2:
        return bool(course.changing(course.time(0), course.over))
    # Two numbers may be left from reading the input, and then serve as counters.
    moves = len(course.changing(course.time(turn - 1), course.time(turn)))
    return len(course.holder.variables) == 1 or 0 < moves <= 2 * len(course.stages) // course.turns

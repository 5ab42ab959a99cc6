"""Find the variable that clearly holds another part of the state, such as a cell or a score."""

from collections.abc import Collection, Sequence
from dataclasses import replace
from itertools import pairwise

from sharkkit.judge.follow.courses import Course, ends_of
from sharkkit.judge.follow.guide import Stage
from sharkkit.judge.follow.holders import is_same
from sharkkit.judge.record import Variable

TELLING_NUMBER = 10  # a smaller one may be in any variable


def side_course(
    main: Course, stages: Sequence[Stage], used: Collection[Variable], printed: float | None
) -> Course | None:
    """Among the variables that the loop uses. A number must end as what was `printed` for it."""
    blank = replace(main, stages=stages, ends=ends_of(stages, main.turns))
    is_grid = stages[0].value.ndim == 2
    filled = next((t for t in range(main.passes + 1) if blank.due(t).value.any()), 0) * is_grid
    holders = main.film.holders(blank.due(filled), main.time(filled))
    found = [replace(blank, holder=each) for each in holders if each.variables[0] in used]
    found = [each for each in found if stages[0].is_in(each.value(0))]
    if stages[0].value.ndim == 0:
        found = [each for each in found if each.value(main.passes + 1) == printed]

    def rank(course: Course) -> tuple[int, bool, bool]:
        variables = course.holder.variables
        return course.right_turns, variables == main.holder.variables, len(variables) == 1

    best = max(found, key=rank, default=None)
    if best is None:
        return None
    turn = best.right_turns + 1
    next_change = min(main.changing(main.time(turn), main.over), default=main.over + 1)
    rivals = (each.value(turn) for each in found if rank(each) == rank(best))
    if not all(is_same(value, best.value(turn)) for value in rivals):
        return None
    if turn <= best.turns and best.catches_up([best.due(turn)], next_change - 1):
        return None
    if filled:  # a grid of the turns in which cells were marked never loses a mark
        marks = [value != 0 for t in range(best.passes + 1) if (value := best.value(t)) is not None]
        fades = any((old & ~new).any() for old, new in pairwise(marks))
        return best if fades and best.right_changes >= 2 else None
    return best if best.right_changes or _is_plain(best, main, printed) else None


def _is_plain(course: Course, main: Course, printed: float | None) -> bool:
    """Does it hold the part, though no turn has shown that?"""
    turn, ndim = course.right_turns + 1, course.stages[0].value.ndim
    if ndim == 0:
        return abs(printed or 0) >= TELLING_NUMBER
    if ndim == 2:
        is_kin = course.holder.variables == main.holder.variables
        return is_kin or bool(course.changing(course.time(0), course.over))
    # Two numbers may be left from reading the input, and then serve as counters.
    moves = len(course.changing(course.time(turn - 1), course.time(turn)))
    return len(course.holder.variables) == 1 or 0 < moves <= 2 * len(course.stages) // course.turns

"""Inside the first turn that ends wrong: which phase is to blame, and which lines?"""

from collections.abc import Iterator
from dataclasses import replace
from itertools import pairwise
from typing import NamedTuple

from shark.grid import Grid
from sharkkit.judge.follow.course import Course
from sharkkit.judge.follow.finding import Finding
from sharkkit.judge.follow.holders import Holder
from sharkkit.judge.follow.matching import Match, Snapshot, distance, is_midway


class Seen(NamedTuple):
    stage: int
    time: int


class WrongTurn:
    def __init__(self, course: Course) -> None:
        self.course, self.turn = course, course.right_turns + 1
        self.looks, self.stages, self.holder = course.looks, course.stages, course.holder
        self.start = Seen(course.ends[self.turn - 1], course.loop.bounds[self.turn - 1])
        self.last, self.end = course.ends[self.turn], course.loop.bounds[self.turn]

    def finding(self) -> Finding | None:
        looks, stages = self.looks, self.stages
        if (yours := looks.grid(self.holder, self.end)) is None or self._is_in_doubt(yours):
            return None
        *earlier, right = self._seen()
        steps = self._steps(right)
        stage, wrong = self._blame(right, steps) or (self.last, Snapshot(yours, self.end))
        if earlier and not is_midway(stages, right.stage) and self._may_be_spoiled(right, steps):
            right = earlier[-1]
        times = looks.changes(self.holder.variable, right.time, wrong.time)
        times += [time for time, _ in self._work(right.time, wrong.time)]

        finished = max(index for index in range(right.stage + 1) if not is_midway(stages, index))
        alignment = self.course.alignment(finished)
        snapshots, later = [*alignment.snapshots, wrong], []
        blamed = Match(stage, len(snapshots) - 1)
        for index, time in self._ends_from(self.turn):
            if (grid := looks.grid(self.holder, time)) is not None:
                later.append(Match(index, len(snapshots)))
                snapshots.append(Snapshot(grid, time))
        alignment, lines = replace(alignment, snapshots=snapshots), looks.lines_before(times)
        return Finding("grid", alignment, alignment.matches[-1], *blamed, lines, later=later)

    def _ends_from(self, turn: int) -> list[Seen]:
        return list(map(Seen, self.course.ends[turn:], self.course.loop.bounds[turn:]))

    def _is_in_doubt(self, yours: Grid) -> bool:
        """Might the program be right in this turn, in a way of its own?"""
        course, looks, due = self.course, self.looks, self.stages[self.last].grid
        if self.turn == 1:
            if course.passes != course.turns and not course.loop.is_cut_short:
                return True  # this may be some other loop
            changes = looks.changes(self.holder.variable, self.end, course.loop.bounds[-1])
            if not yours.any() and not changes:
                return True  # the input was emptied into something that we cannot read
        for index, time in self._ends_from(self.turn + 1):
            if (grid := self.stages[index].grid).any() and looks.holds(self.holder, time, grid):
                return True  # what is wrong does no harm
        return self._is_elsewhere(due) or self._has_a_right_part(due) or self._may_be_scratch()

    def _is_elsewhere(self, due: Grid) -> bool:
        """The turn's result may be kept in another variable, or be finished in the next pass."""
        earlier = self.stages[self.start.stage : self.last]
        if self.turn > 1 and any((stage.grid == due).all() for stage in earlier):
            return False  # a variable that holds it may only be left over from that stage
        later = self._ends_from(self.turn + 1)
        until = later[0].time if later else len(self.looks.all) - 1
        times = range(self.end, until + 1)
        return bool(due.any()) and any(self.looks.holders(time, due) for time in times)

    def _may_be_scratch(self) -> bool:
        """The variable that held the input is still in use, and went wrong in an earlier turn."""
        looks, bounds = self.looks, self.course.loop.bounds[: self.turn + 1]
        first_holders = looks.holders(bounds[0], self.stages[0].grid)
        if self.turn == 1 or self.holder in first_holders:
            return False
        for holder in first_holders:
            grid = looks.grid(holder, self.start.time)
            is_in_use = all(looks.changes(holder.variable, *turn) for turn in pairwise(bounds))
            if is_in_use and grid is not None and grid.any():
                return all(distance(stage, grid)[0] for stage in self.stages)
        return False

    def _has_a_right_part(self, due: Grid) -> bool:
        """A list may count only up to a length that is kept in some other variable."""
        value = self.looks.value(self.holder.variable, self.end)
        if not isinstance(value, list):
            return False
        sizes = {size for size in self.looks.all[self.end].variables.values() if type(size) is int}
        parts = (
            self.holder.reading.grid(value[: size + skip]) for size in sizes for skip in (0, 1)
        )
        return any(grid is not None and (grid == due).all() for grid in parts)

    def _seen(self) -> list[Seen]:
        """The turn's start, and each stage before its end that any variable holds."""
        found = [self.start]
        for index in range(self.start.stage + 1, self.last):
            grid = self.stages[index].grid
            if not grid.any() or (grid == self.stages[index - 1].grid).all():
                continue  # to see it would prove nothing
            times = range(found[-1].time + 1, self.end + 1)
            seen = [time for time in times if self.looks.holds(self.holder, time, grid)]
            seen = seen or [time for time in times if self.looks.holders(time, grid)]
            if seen:
                found.append(Seen(index, seen[0]))
        return found

    def _may_be_spoiled(self, right: Seen, steps: list[Snapshot]) -> bool:
        """A phase may go on after its right state, or copy it back wrongly from a scratch grid."""
        if self.looks.holds(self.holder, right.time, self.stages[right.stage].grid):
            return len(steps) > len(self._stages_after(right))
        return len(steps) > 1

    def _stages_after(self, right: Seen) -> list[int]:
        """Those of this turn that can be blamed."""
        following = range(right.stage + 1, self.last + 1)
        return [index for index in following if not is_midway(self.stages, index)]

    def _steps(self, right: Seen) -> list[Snapshot]:
        """Each new grid of the variable. To be cleared, or marked with -1, is no step."""
        steps, before = [], self.looks.grid(self.holder, right.time)
        for time in self.looks.changes(self.holder.variable, right.time, self.end):
            grid = self.looks.grid(self.holder, time)
            if grid is None or (before is not None and (grid == before).all()):
                continue
            if time == self.end or (grid.any() and grid.min() >= 0):
                steps.append(Snapshot(grid, time))
                before = grid
        return steps

    def _work(self, start: int, end: int) -> Iterator[tuple[int, str]]:
        """The variable may only take over what was made in others. A copy of it is no work."""
        looks, own = self.looks, self.holder.variable
        for time, name in looks.work(start, end):
            before = looks.grid(self.holder, time - 1)
            is_copy = before is not None and looks.readings(looks.value(name, time), before)
            if name != own and not is_copy:
                yield time, name

    def _work_elsewhere(self, start: int, end: int) -> Iterator[Snapshot]:
        """What is made in other variables of the same form, such as `moved`."""
        for time, name in self._work(start, end):
            grid = self.looks.grid(Holder(name, self.holder.reading), time)
            if grid is not None and grid.any():
                yield Snapshot(grid, time)

    def _blame(self, right: Seen, steps: list[Snapshot]) -> tuple[int, Snapshot] | None:
        """A stage before the turn's end, if some wrong grid is clearly meant as that stage."""
        stages, rest = self.stages, self._stages_after(right)
        steps = [step for step in steps if self._is_wrong(step)]
        if len(rest) < 2:
            return None
        if len(steps) < 2:
            total = stages[rest[0]].grid.sum()
            made = list(filter(self._is_wrong, self._work_elsewhere(right.time, self.end - 1)))
            one_for_each = len({each.grid.tobytes() for each in made + steps}) >= len(rest)
            if one_for_each and self._is_nearly(rest[0], made[0].grid):
                return rest[0], made[0]
            return next(((rest[0], each) for each in made if each.grid.sum() == total), None)

        def wrong_cells(index: int) -> int:
            return distance(stages[index], steps[0].grid)[0]

        if self._is_nearly(rest[0], steps[0].grid) and len(steps) < len(rest):
            rest = rest[: len(steps)]  # the variable sits out a later stage
        stage = rest[-len(steps) :][0]  # with fewer steps than stages, the first does several
        nearest = min(range(stage, self.last + 1), key=wrong_cells)
        if wrong_cells(nearest) <= wrong_cells(stage) / 2:
            stage = next(index for index in rest if index >= nearest)
        if stage == self.last:
            return None
        stages_left = len(rest) - 1 - rest.index(stage)  # each needs a step of its own
        wrong = min(steps[:-stages_left], key=lambda step: distance(stages[stage], step.grid))
        return None if self._only_marks_gaps(stages[stage].grid, wrong.grid) else (stage, wrong)

    def _is_nearly(self, index: int, grid: Grid) -> bool:
        """Is it at least half way to this stage, and far nearer to it than to any later one?"""
        before, stage = self.stages[index - 1 : index + 1]
        wrong_cells = distance(stage, grid)[0]
        if (before.grid == stage.grid).all() or wrong_cells > distance(before, grid)[0]:
            return False
        later = (self.stages[each] for each in self._stages_after(Seen(index, 0)))
        return all(2 * wrong_cells <= distance(each, grid)[0] for each in later)

    def _only_marks_gaps(self, right: Grid, yours: Grid) -> bool:
        """A program may write a number of its own, such as 9, in the cells that it empties."""
        marks = set(yours[right != yours])
        is_new = marks.isdisjoint(self.stages[self.start.stage].grid.flat)
        return len(marks) == 1 and is_new and not right[right != yours].any()

    def _is_wrong(self, step: Snapshot) -> bool:
        """Is it none of the right states on the way through this turn?"""
        return all(
            distance(each, step.grid)[0] for each in self.stages[self.start.stage : self.last]
        )

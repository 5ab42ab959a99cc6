"""A variable at the end of each pass of a loop, beside the right end of each turn."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import takewhile

import numpy as np

from shark.grid import Grid
from sharkkit.judge.follow.guide import Stage
from sharkkit.judge.follow.holders import Film, Holder, is_same
from sharkkit.judge.record import Place


@dataclass(frozen=True)
class Course:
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

    @property
    def loop(self) -> Place:
        return self.film.moments[self.times[0]].stack[-1]

    def time(self, turn: int) -> int:
        return self.times[turn] if turn <= self.passes else self.over

    def value(self, turn: int) -> Grid | None:
        return self.film.look(self.holder, self.time(turn))

    def due(self, turn: int) -> Stage:
        return self.stages[self.ends[min(turn, self.turns)]]

    @cached_property
    def right_turns(self) -> int:
        """A program need not make the last turns, if they change nothing."""

        def is_right(turn: int) -> bool:
            is_spare = (
                is_same(self.due(turn).value, self.due(turn - 1).value) and not self.cut_short
            )
            return (turn <= self.passes or is_spare) and self.due(turn).is_in(self.value(turn))

        return len(list(takewhile(is_right, range(1, self.turns + 1))))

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

    def ends_a_phase(self, index: int) -> bool:
        """Several stages in a row may be one phase, such as the waves of an explosion."""
        return all(each.name != self.stages[index].name for each in self.stages[index + 1 :][:1])


def ends_of(stages: Sequence[Stage], turns: int) -> list[int]:
    moves = [stage.state.move for stage in stages]
    return [int(np.searchsorted(moves, turn, "right")) - 1 for turn in range(turns + 1)]

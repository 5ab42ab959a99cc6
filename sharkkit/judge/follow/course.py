"""One variable through the passes of one loop, beside the right ends of the turns."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import takewhile

import numpy as np

from shark.grid import Grid
from sharkkit.judge.follow.guide import Stage
from sharkkit.judge.follow.holders import Holder, Looks, Loop, short_name
from sharkkit.judge.follow.matching import Alignment, Match, Snapshot, distance, is_midway

FEWEST_FILLED = 3  # cells


@dataclass(frozen=True)
class Course:
    """One variable through the passes of one loop."""

    looks: Looks
    loop: Loop
    stages: Sequence[Stage]
    ends: list[int]  # each turn's last stage, with the start as turn 0
    holder: Holder
    right_turns: int

    @property
    def passes(self) -> int:
        return len(self.loop.bounds) - 1

    @property
    def turns(self) -> int:
        return len(self.ends) - 1

    @property
    def is_wrong(self) -> bool:
        return self.right_turns < min(self.passes, self.turns)

    def likelihood(self) -> tuple[int, bool, int]:
        bounds, turn = self.loop.bounds, self.right_turns + 1
        held_input = self.looks.holds(self.holder, bounds[0], self.stages[0].grid)
        grid = self.looks.grid(self.holder, bounds[turn]) if self.is_wrong else None
        wrong_cells = self.looks.n**2
        if grid is not None:
            wrong_cells = distance(self.stages[self.ends[turn]], grid)[0]
        return self.right_turns, held_input, -wrong_cells

    def alignment(self, also: int = 0) -> Alignment:
        """The stages that were seen, up to the end of the last right turn or else to `also`."""
        bounds, last = self.loop.bounds, max(self.ends[self.right_turns], also)
        seen = [0]
        for index, stage in enumerate(self.stages[1 : last + 1], 1):
            times = range(bounds[stage.turn - 1], bounds[stage.turn] + 1)
            held = any(self.looks.holds(self.holder, time, stage.grid) for time in times)
            if index in (*self.ends, last) or (held and not is_midway(self.stages, index)):
                seen.append(index)
        snapshots = [Snapshot(self.stages[index].grid, 0) for index in seen]
        matches = [Match(index, at) for at, index in enumerate(seen)]
        return Alignment(
            short_name(self.holder.variable), snapshots, self.stages, matches, exact=True
        )


def is_telling(grid: Grid) -> bool:
    """Any variable might pass for a grid that is nearly empty."""
    return bool(np.count_nonzero(grid) >= FEWEST_FILLED)


def best_course(looks: Looks, loop: Loop, stages: Sequence[Stage]) -> Course | None:
    """The variable that stays right for longest in this loop, and then comes nearest."""
    ends = list({stage.turn: index for index, stage in enumerate(stages)}.values())
    bounds = loop.bounds
    holders = looks.holders(bounds[0], stages[0].grid)
    if not holders:
        return None
    if len(bounds) > 1 and is_telling(first := stages[ends[1]].grid):
        holders += looks.holders(bounds[1], first)  # the input may be left behind in pass 1
    courses = []
    for holder in holders:
        right = (looks.holds(holder, t, stages[i].grid) for t, i in zip(bounds[1:], ends[1:]))
        turns = len(list(takewhile(bool, right)))
        if loop.is_cut_short or looks.changes(holder.variable, bounds[0], bounds[-1]):
            courses.append(Course(looks, loop, stages, ends, holder, turns))
    return max(courses, key=Course.likelihood, default=None)

"""Line up the values of a learner's grid with the right states."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from shark.grid import Grid
from sharkkit.judge.follow.guide import Stage
from sharkkit.judge.follow.recording import Line


class Snapshot(NamedTuple):
    grid: Grid
    time: int
    line: Line | None = None  # the line that made it


class Match(NamedTuple):
    stage: int  # both are indices
    snapshot: int


@dataclass(frozen=True)
class Alignment:
    """A learner's grid beside the right stages. The first snapshot is the input."""

    name: str  # of the variable; empty for printed grids
    snapshots: Sequence[Snapshot]
    stages: Sequence[Stage]
    matches: Sequence[Match]
    exact: bool  # whether every cell was compared

    @property
    def complete(self) -> bool:
        return self.matches[-1].stage == len(self.stages) - 1

    def ends_turn(self, stage: int) -> bool:
        later = self.stages[stage + 1 :]
        return not later or later[0].turn != self.stages[stage].turn


def align(
    name: str, snapshots: Sequence[Snapshot], stages: Sequence[Stage], exact_after: int
) -> Alignment:
    """Compare every cell if the program starts out that way, or else only those that matter."""
    whole = _visible([replace(s, matters=np.ones_like(s.matters)) for s in stages])
    matches = _matches(snapshots, whole)
    if whole[matches[-1].stage].turn >= exact_after:
        return Alignment(name, snapshots, whole, matches, exact=True)
    stages = _visible(stages)
    return Alignment(name, snapshots, stages, _matches(snapshots, stages), exact=False)


def is_midway(stages: Sequence[Stage], index: int) -> bool:
    """Does the next stage carry on under the same name, as one wave follows another?"""
    return index + 1 < len(stages) and stages[index + 1].name == stages[index].name


def wrong_cells(stage: Stage, grid: Grid) -> Grid:
    return (stage.grid != grid) & stage.matters


def distance(stage: Stage, grid: Grid) -> tuple[int, float]:
    """How many cells are wrong, and by how much in all."""
    wrong = wrong_cells(stage, grid)
    return int(wrong.sum()), float(np.abs(stage.grid - grid.astype(float))[wrong].sum())


def _visible(stages: Sequence[Stage]) -> list[Stage]:
    """The start, and the stages that change the grid."""
    changing = (new for old, new in pairwise(stages) if wrong_cells(new, old.grid).any())
    return [stages[0], *changing]


def _matches(snapshots: Sequence[Snapshot], stages: Sequence[Stage]) -> list[Match]:
    """A stage that never comes is no fault if a later one does: programs may merge phases."""
    grids = np.array([snapshot.grid for snapshot in snapshots])
    matches = [Match(0, 0)]
    for index, stage in enumerate(stages[1:], 1):
        last = matches[-1]
        if last.stage < index - 1 and stage.matters.mean() < 0.5:
            continue  # so few cells could agree by chance
        agree = ((grids == stage.grid) | ~stage.matters).all(axis=(1, 2))
        agree[: last.snapshot + 1] = False
        if agree.any():
            matches.append(Match(index, int(agree.argmax())))
    return _until_a_lapse(matches, stages)


def _until_a_lapse(matches: list[Match], stages: Sequence[Stage]) -> list[Match]:
    """A grid that shows its turns, but passes one by, went wrong there and recovered by luck."""
    ends = set({stage.turn: index for index, stage in enumerate(stages[1:], 1)}.values())
    missing = ends - {match.stage for match in matches}
    for count, (old, new) in enumerate(pairwise(matches), 1):
        passed = missing.intersection(range(old.stage, new.stage))
        if passed and new.snapshot > old.snapshot + 1:
            shows_turns = stages[min(missing)].turn > 2 or len(missing) < len(ends) / 2
            return matches[:count] if shows_turns else matches
    return matches

"""The right run beside the learner's own, for a notebook. Importing this loads matplotlib."""

from collections.abc import Sequence
from typing import Any

import numpy as np

from sharkkit.core.translation import tr
from sharkkit.draw.colours import ICE, MARBLES, SAND, WATER
from sharkkit.draw.grids import State
from sharkkit.draw.picture import Picture
from sharkkit.draw.player import Player
from sharkkit.draw.views import compare, play
from sharkkit.judge.follow.finding import Finding
from sharkkit.judge.follow.first_wrong import FirstWrong, names
from sharkkit.judge.follow.guide import Guide
from sharkkit.judge.follow.locate import follow
from sharkkit.judge.follow.matching import Alignment, Match
from sharkkit.judge.trials import Examiner

FRAMES_BEFORE, FRAMES_AFTER = 4, 2
SHADES = {"sand": SAND, "water": WATER, "ice": ICE, "marbles": MARBLES}


def pictures(first_wrong: FirstWrong) -> list[Picture | Player]:
    """A player that opens at the first wrong state, or that alone. Nothing for a right grid."""
    if not first_wrong.cells:
        return []
    finding = first_wrong.finding
    frames = _frames(finding)
    wrong = frames.index(Match(finding.stage, finding.snapshot))
    near = frames[max(wrong - FRAMES_BEFORE, 0) : wrong + FRAMES_AFTER + 1]
    right, yours = _runs(finding.alignment, near, first_wrong.guide)
    view = play if len(near) > 1 else compare
    return [view(right, yours, names=names())]


def player(first_wrong: FirstWrong) -> Player:
    """All that was followed."""
    return _player(first_wrong.finding, first_wrong.guide)


def watch(examiner: Examiner, case: tuple[Any, ...], guide: Guide) -> Player | None:
    """The same for any program, right or wrong. None if its grid was not found."""
    finding = follow(examiner, examiner.trial(case), guide)
    return _player(finding, guide) if finding else None


def _player(finding: Finding, guide: Guide) -> Player:
    right, yours = _runs(finding.alignment, _frames(finding), guide)
    followed = play(right, yours, names=names())
    if finding.measure:
        followed.remark = f"{tr(finding.measure.words)} {followed.remark}".strip()
    return followed


def _frames(finding: Finding) -> list[Match]:
    frames = [match for match in finding.alignment.matches if match.stage <= finding.right.stage]
    if finding.has_wrong_cells:
        frames.append(Match(finding.stage, finding.snapshot))
    return frames + [match for match in finding.later if match.stage > finding.stage]


def _runs(
    alignment: Alignment, frames: Sequence[Match], guide: Guide
) -> tuple[list[State], list[State]]:
    """A cell that differs but does not matter is left blank, so that it is not marked."""
    right: list[State] = []
    yours: list[State] = []
    for match in frames:
        stage, snapshot = alignment.stages[match.stage], alignment.snapshots[match.snapshot]
        title = tr("After {stage}", stage=stage.name) if stage.turn else tr("Start")
        visible = stage.matters | (stage.grid == snapshot.grid)
        for run, grid in (right, stage.grid), (yours, snapshot.grid):
            shown = np.where(visible, grid.astype(object), np.array("", object))
            before = run[-1].grid if run else shown
            run.append(State(title, shown, (shown != before) & visible, SHADES[guide.shades]))
    return right, yours

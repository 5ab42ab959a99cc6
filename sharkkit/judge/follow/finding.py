"""What following one run showed, before it is put into words."""

from collections.abc import Sequence
from dataclasses import dataclass

from sharkkit.judge.follow.guide import Measure
from sharkkit.judge.follow.matching import Alignment, Match
from sharkkit.judge.follow.recording import Line


@dataclass(frozen=True)
class Total:
    """The variable that holds the running total, where it first goes wrong."""

    name: str
    got: int


@dataclass(frozen=True)
class Finding:
    """`kind` is one of these:

    "start": the snapshot does not even hold the input.
    "grid": the snapshot is wrong for the stage.
    "stops": the grid should change on the way to the stage, but never changes again.
    "overruns": the grid is right at the last stage, and then changes.
    "total": the grid is right to the end, but the answer is wrong.
    "crash", "limit": the grid is right until the program crashes, or is stuck.
    """

    kind: str
    alignment: Alignment
    right: Match  # the last stage that the grid got right
    stage: int  # the one to point at
    snapshot: int  # what the grid held then
    lines: Sequence[Line] = ()
    total: Total | None = None
    later: Sequence[Match] = ()  # the ends of the turns that follow
    measure: Measure | None = None  # what the grids show, if the guide has measures

    @property
    def has_wrong_cells(self) -> bool:
        return self.kind in ("start", "grid", "stops")

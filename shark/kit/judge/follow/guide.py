"""What the follower needs to know about a spell."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

from shark.grid import Cell, Grid


@dataclass(frozen=True, eq=False)
class Stage:
    """A right state that a learner's grid can be held against."""

    number: int  # in the run
    name: str  # such as "step 3"
    turn: int  # the pass of the program's main loop, counted from 1; 0 for the start
    grid: Grid
    matters: Grid  # False for the cells that a right program may leave as it likes
    total: int | None  # the answer so far, where programs keep a running total
    story: str  # what happens on the way to this state, in whole sentences
    reasons: dict[Cell, str]  # why a cell changes, such as "the 2% share"
    hint: Callable[[Grid, Grid], str] | None = None  # from the learner's grid before and after


@dataclass(frozen=True)
class Guide:
    cases: Callable[[], Sequence[tuple[Any, ...]]]  # small, with no two states alike
    stage: Callable[[Any], Stage]  # from a state of the spell's run
    turn: str  # the word for a pass of the main loop
    # A program that has every cell right for this many turns is held to every cell from then on.
    exact_after: int = 0
    right_to_the_end: str = "So the fault is in what is added up, or in where the loop stops."

"""What the follower needs to know about a spell."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import Any

from shark.grid import Cell, Grid
from sharkkit.core.translation import tr, tr_later


@dataclass(frozen=True, eq=False)
class Stage:
    """A right state that a learner's grid can be held against. Its texts are translated."""

    number: int  # in the run
    name: str  # a noun phrase, such as "step 3"
    turn: int  # the pass of the program's main loop, counted from 1; 0 for the start
    grid: Grid
    matters: Grid  # False for the cells that a right program may leave as it likes
    total: int | None  # the answer so far, where programs keep a running total
    story: str  # what happens on the way to this state, in whole sentences
    reasons: dict[Cell, str]  # why a cell changes, as a label such as "the 2% share"
    hint: Callable[[Grid, Grid], str] | None = None  # from the learner's grid before and after


@dataclass(frozen=True)
class Measure:
    """One number for each cell, which can be worked out from many ways of keeping a state."""

    words: str  # a whole sentence that says what is compared
    grid: Callable[[Any], Grid]  # from a state of the spell's run
    printed: bool = True  # whether a grid that a program prints may be this


@dataclass(frozen=True)
class Guide:
    """With measures, a program is followed by the passes of its main loop, and by the first
    measure. The others can show that it went wrong earlier. Stages in a row may share a name,
    and then only the last of them is ever blamed.

    Without measures, every change to a table of numbers is followed.

    Its own sentences and its measures' are marked with `tr_later`.
    """

    cases: Callable[[], Sequence[tuple[Any, ...]]]  # small, with no two states alike
    stage: Callable[[Any], Stage]  # from a state of the spell's run
    # A program that has every cell right for this many turns is held to every cell from then on.
    exact_after: int = 0
    right_to_the_end: str = tr_later(
        "So the fault is in what is added up, or in where the loop stops."
    )
    measures: Sequence[Measure] = ()
    skipped: Sequence[str] = ()  # phases that change no measure
    path: Callable[[int], Sequence[Cell]] | None = None  # for a state that may be kept as a line
    to_print: str = ""  # a sentence on what to print, where a cell is no plain number
    shades: str = "sand"  # how the cells are coloured: a key of SHADES in pictures.py

    def for_changed_rules(self) -> "Guide":
        """Called by judge/marking.py and spells/markings.py, which also replace `cases`."""

        def stage(state: Any) -> Stage:
            story = tr("In the right run: {caption}", caption=state.caption)
            return replace(self.stage(state), story=story, reasons={}, hint=None)

        return replace(self, stage=stage)

    @staticmethod
    def of(cases: Sequence[tuple[Any, ...]]) -> "Guide | None":
        """For a problem that is only declared, given its small cases. See judge/marking.py."""
        return None

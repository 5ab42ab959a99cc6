"""What to follow in a problem's states. A plain `Guide()` finds it all in the world's fields."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import partial
from itertools import pairwise
from numbers import Integral
from typing import Any, NamedTuple, Self, TypeAlias

import numpy as np

from shark.grid import Cell, Grid
from sharkkit.core import Case, State, is_grid, parts_of, tr, tr_later

AnyState: TypeAlias = State[Any]

LARGEST = 50  # rows or columns; things whose first fields are larger begin with no cell


@dataclass(frozen=True)
class Part:
    """A number, a cell, or a grid of numbers or of flags, that a variable may hold."""

    of: Callable[[AnyState], object]
    words: str = ""  # a sentence on what is compared, unless that is plain
    matters: Callable[[AnyState], Grid] | None = None  # False where right programs differ
    phases: Sequence[str | int] = ()  # those after which to compare it; by default, all
    modulus: int = 0


@dataclass(frozen=True)
class Guide:
    """Its sentences are marked with `tr_later`, and its functions translate their own."""

    parts: Sequence[Part] = ()  # the main grid, and then the others
    cases: Callable[[], Sequence[Case]] = tuple  # small, with no two states alike
    # Noun phrases with a {turn}, by phase. Phases may share one, and one with none is skipped.
    names: Mapping[str | int, str] = field(default_factory=dict)
    story: Callable[[AnyState], str] = lambda state: ""  # what happens on the way to a state
    reasons: Callable[[AnyState], Mapping[Cell, str]] = lambda state: {}  # why a cell changes
    endings: Sequence[str] = ()  # for each number of the answer: where to look if it is wrong
    path: Callable[[int], Sequence[Cell]] = lambda n: ()  # for a grid that may be kept as a line
    wraps: bool = False  # whether the edges meet, so that row 0 may stand for row N
    depth: int = 1  # how many loops deep a turn may lie
    shades: str = "sand"  # a key of SHADES in pictures.py

    def for_changed_rules(self) -> Self:
        """Its stories state the true rules. A state's caption tells what really happened."""

        def story(state: AnyState) -> str:
            return tr("In the right run: {caption}", caption=state.caption)

        return replace(self, story=story, reasons=lambda state: {}, endings=())

    def name(self, state: AnyState) -> str:
        usual = tr_later("the phase “{phase}” of turn {turn}")
        name = self.names.get(state.phase, usual) if state.move else tr_later("the start")
        return tr(name, turn=state.move, phase=state.phase)

    def followed(self, states: Sequence[AnyState]) -> Iterator[list["Stage"]]:
        """The stages of each part, the main grid's first."""
        return (self._stages(part, states) for part in self.parts or _parts_in(states))

    def _stages(self, part: Part, states: Sequence[AnyState]) -> list["Stage"]:
        """The start, and the states after each phase that ever changes this part.

        Each turn's last is kept too, as a wrong program may change it there; not in a side part.
        """
        named = part.phases or self.names
        every = []
        for state in (s for s in states if not (s.move and named) or s.phase in named):
            value = np.array(part.of(state))
            matters = part.matters(state) if part.matters else np.ones(value.shape, bool)
            every.append(Stage(state, self.name(state), part, value, matters))
        changes = (new for old, new in pairwise(every) if (old.value != new.value).any())
        busy = {self.names.get(new.state.phase, new.state.phase) for new in changes}
        kept = [s for s in every[1:] if self.names.get(s.state.phase, s.state.phase) in busy]
        turns = {stage.state.move for stage in kept}  # another turn keeps all of its phases
        others = [s for s in every if s.state.move not in turns and (kept or not s.state.move)]
        ends = {stage.state.move: stage for stage in every if kept and part not in self.parts[1:]}
        by_number = {stage.state.number: stage for stage in [*kept, *others, *ends.values()]}
        return [by_number[number] for number in sorted(by_number)]


class Stage(NamedTuple):
    """One part of one right state."""

    state: AnyState
    name: str
    part: Part
    value: Grid
    matters: Grid

    def wrong(self, value: Grid) -> Grid:
        gaps = (value != 0) != self.value if self.value.dtype == bool else value - self.value
        wrong: Grid = (gaps % self.part.modulus if self.part.modulus else gaps) != 0
        return wrong & self.matters

    def is_in(self, value: Grid | None) -> bool:
        return value is not None and not self.wrong(value).any()

    def has_marks(self, value: Grid) -> bool:
        """A right program may put -1 in an empty cell."""
        return bool(value.min() < 0 <= self.value.min())

    @property
    def is_telling(self) -> bool:
        """Any variable might pass for a grid that is nearly empty."""
        return bool(np.count_nonzero(self.value * self.matters) >= 3)


def _parts_in(states: Sequence[AnyState]) -> list[Part]:
    """The parts that change, with the grids of numbers first."""
    every = (part for name in parts_of(states[0].world) for part in _parts_of(name, states))
    parts = [p for p in every if len({np.array(p.of(state)).tobytes() for state in states}) > 1]
    return sorted(parts, key=lambda part: -np.array(part.of(states[0])).ndim)


def _parts_of(name: str, states: Sequence[AnyState]) -> Iterator[Part]:
    def held(state: AnyState) -> Any:
        return parts_of(state.world).get(name)

    def sums(column: int | None, state: AnyState) -> Grid:
        return per_cell(held(state), shape, column)

    def are_whole(numbers: Any) -> bool:
        return all(isinstance(number, Integral | np.bool_) for number in numbers)

    values = list(map(held, states))
    if all(is_grid(value) and all(map(are_whole, value)) for value in values):
        yield from [Part(held)] if len({np.shape(value) for value in values}) == 1 else []
    elif are_whole(values) or all(_is_thing(value) and len(value) == 2 for value in values):
        yield Part(held)
    elif all(isinstance(value, list | set) and all(map(_is_thing, value)) for value in values):
        things = [thing for value in values for thing in value]
        cells = np.array([thing[:2] for thing in things] + [(0, 0)])
        shape = np.maximum(states[0].amounts.shape, cells.max(axis=0) + 1)
        if things and cells.min() == 0 and shape.max() <= LARGEST:
            count = tr_later("What is compared is the number of things in each cell.")
            yield Part(partial(sums, None), count)
            words = tr_later("What is compared is the sum of one of their fields in each cell.")
            yield from (Part(partial(sums, at), words) for at in range(2, min(map(len, things))))


def _is_thing(value: object) -> bool:
    """Whole numbers, of which the first two are a cell."""
    return isinstance(value, tuple) and len(value) > 1 and all(type(n) is int for n in value)


def per_cell(things: Sequence[Sequence[int]], shape: Any, column: int | None) -> Grid:
    """For each cell, the sum of one field of its things, or else their number."""
    grid = np.zeros(shape, int)
    for thing in things:
        grid[thing[0], thing[1]] += 1 if column is None else thing[column]
    return grid

"""Which of a recorded program's variables hold a value, and what they hold at other moments."""

from collections.abc import Iterator, Sequence
from itertools import pairwise, product
from typing import NamedTuple

import numpy as np

from shark.grid import Cell, Grid
from sharkkit.judge.follow.guide import Stage
from sharkkit.judge.follow.readings import Line, Point, Reading, Tally, grids_in
from sharkkit.judge.record import Moment, Variable


class Holder(NamedTuple):
    """A variable, and how to read it. A second is a column, or the count of places in use."""

    variables: tuple[Variable, ...]
    reading: Reading
    spare: int = 0  # places in use beyond that count, in an array that is counted from 1

    @property
    def name(self) -> str:
        named = self.variables if isinstance(self.reading, Point) else self.variables[:1]
        return ", ".join(variable.name for variable in named)


class Film:
    """The moments of a run. A time is an index into them."""

    def __init__(self, moments: Sequence[Moment], path: Sequence[Cell], wraps: bool) -> None:
        self.moments, self.path, self.wraps = moments, path, wraps
        self._read: dict[object, Grid | None] = {}

    def look(self, holder: Holder, time: int) -> Grid | None:
        values = [self.moments[time].variables.get(each) for each in holder.variables]
        key = holder.reading, holder.spare, *map(id, values)
        if key not in self._read:
            value: object = values if len(values) > 1 else values[0]
            match values:
                case [list(array), int(count)]:
                    value = array[: max(count + holder.spare, 0)]
            self._read[key] = holder.reading.grid(value)
        return self._read[key]

    def changed(self, time: int) -> list[Variable]:
        """The variables that are new at this time, or have a new value."""
        before, now = (self.moments[max(at, 0)].variables for at in (time - 1, time))
        return [name for name in now if time == 0 or before.get(name) is not now[name]]

    def changes(self, holder: Holder, time: int) -> bool:
        old, new = self.look(holder, time - 1), self.look(holder, time)
        return new is not None and new is not old and (old is None or bool((old != new).any()))

    def readings(
        self, variable: Variable, time: int, stage: Stage
    ) -> Iterator[tuple[Holder, Grid]]:
        """The ways to read a variable in this stage's shape. A tally must have its sum too."""
        total = None if stage.value.dtype == bool else stage.value.sum()
        value = self.moments[time].variables[variable]
        for reading, grid in grids_in(value, stage.value.shape, self.path, self.wraps, total):
            yield Holder((variable,), reading), grid

    def holders(self, stage: Stage, time: int) -> Iterator[Holder]:
        variables = self.moments[time].variables
        numbers = [name for name, value in variables.items() if isinstance(value, int)]
        if stage.value.shape == (2,):
            pairs = (
                Holder(pair, Point((2,), first)) for pair in pairwise(numbers) for first in (0, 1)
            )
            yield from (pair for pair in pairs if stage.is_in(self.look(pair, time)))
        for variable, value in variables.items():
            parts = enumerate(value if isinstance(value, list) else [], 1)
            used = max((count for count, part in parts if _is_used(part)), default=0)
            for holder in self.holders_in(variable, stage, time):
                way = holder.reading
                if isinstance(way, Line) and used > way.skip + len(way.path):
                    continue  # it holds more than the grid does
                yield holder
                for count, spare in product(
                    numbers if isinstance(way, Line | Tally) else [], (0, 1)
                ):
                    if used and variables[count] == used - spare:
                        yield Holder((variable, count), way, spare)

    def holders_in(self, variable: Variable, stage: Stage, time: int) -> list[Holder]:
        """Only those of the plainest kind: a table is also a tally."""
        found = [way for way, grid in self.readings(variable, time, stage) if stage.is_in(grid)]
        return [way for way in found if type(way.reading) is type(found[0].reading)]


def _is_used(part: object) -> bool:
    return any(part) if isinstance(part, list) else bool(part)


def is_same(one: Grid | None, other: Grid | None) -> bool:
    return one is not None and other is not None and np.array_equal(one, other)

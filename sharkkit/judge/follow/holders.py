"""Find a program's outer loops, and the variables that hold a given grid."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import groupby, pairwise
from typing import Any, NamedTuple

from shark.grid import Cell, Grid
from sharkkit.judge.follow.readings import Reading, grids_in
from sharkkit.judge.follow.recording import Line, Look


class Holder(NamedTuple):
    variable: str
    reading: Reading


class Loop(NamedTuple):
    bounds: list[int]  # the look at which it begins, and then the one after each whole pass
    is_cut_short: bool  # the recording ends inside it


@dataclass
class Looks:
    """What the tracer saw. A time is an index into `all`."""

    all: Sequence[Look]
    n: int
    path: Sequence[Cell]
    _known: dict[str, dict[bytes, list[Reading]]] = field(default_factory=dict)

    def loops(self) -> Iterator[Loop]:
        for name, group in groupby(range(len(self.all)), lambda time: self.all[time].loop):
            times = list(group)
            if not name:
                continue
            begins = [new for old, new in pairwise(times) if self.all[new].at < self.all[old].at]
            is_cut_short = times[-1] == len(self.all) - 1
            only_tested = begins[-1:] == times[-1:]  # the last look was at the loop's own line
            ends = begins if is_cut_short or only_tested else [*begins, times[-1] + 1]
            yield Loop([times[0], *ends], is_cut_short)

    def value(self, variable: str, time: int) -> Any:
        return self.all[time].variables.get(variable)

    def grid(self, holder: Holder, time: int) -> Grid | None:
        value = self.value(holder.variable, time)
        return None if value is None else holder.reading.grid(value)

    def holds(self, holder: Holder, time: int, grid: Grid) -> bool:
        held = self.grid(holder, time)
        return held is not None and bool((held == grid).all())

    def holders(self, time: int, grid: Grid) -> list[Holder]:
        return [
            Holder(variable, reading)
            for variable, value in self.all[time].variables.items()
            for reading in self.readings(value, grid)
        ]

    def readings(self, value: Any, grid: Grid) -> list[Reading]:
        """Those that make this value into this grid."""
        if not isinstance(value, list | dict):
            return []
        if (key := repr(value)) not in self._known:
            self._known[key] = {}
            for reading, each in grids_in(value, self.n, self.path):
                self._known[key].setdefault(each.astype(int).tobytes(), []).append(reading)
        return self._known[key].get(grid.astype(int).tobytes(), [])

    def changes(self, variable: str, start: int, end: int) -> list[int]:
        """The times after `start`, up to `end`, at which it has a new value."""
        times = range(start + 1, end + 1)
        return [t for t in times if self.value(variable, t) != self.value(variable, t - 1)]

    def work(self, start: int, end: int) -> Iterator[tuple[int, str]]:
        """Each time and variable at which a list or a dict changes, other than to be cleared."""
        for time in range(start + 1, end + 1):
            for name, value in self.all[time].variables.items():
                is_new = value != self.value(name, time - 1)
                if is_new and isinstance(value, list | dict) and not _is_blank(value):
                    yield time, name

    def lines_before(self, times: Iterable[int]) -> list[Line]:
        """The statements that ran just before these looks. After a return, that is the call."""
        stacks = ((self.all[time - 1].stack, self.all[time].stack) for time in times)
        return sorted({before[: len(now)][-1] for before, now in stacks})


def _is_blank(value: Any) -> bool:
    if isinstance(value, dict):
        return not value["pairs"]
    return all(map(_is_blank, value)) if isinstance(value, list) else not value


def short_name(variable: str) -> str:
    """Without the function that it belongs to."""
    return variable.rpartition(" ")[2]

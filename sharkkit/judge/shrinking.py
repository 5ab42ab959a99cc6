"""Make a failing case smaller, for as long as it still fails. The ways come from its Input."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import replace
from functools import partial
from itertools import islice, product
from math import ceil

import numpy as np

from shark.grid import Grid
from sharkkit.core import Case, Input, Limit, Part, Table, as_lists, bounds
from sharkkit.judge.marking import Marking, Simplifier
from sharkkit.judge.mistakes import Form

MOST_TRIED = 25  # of a part's rows or cells, when each is lowered by itself
ROUND_NUMBERS = 0, 1, 2, 3, 5, 10, 15, 20, 50, 100, 200, 500


def shrink(
    marking: Marking, case: Case, first_failing: Callable[[Iterable[Case]], Case | None]
) -> Case:
    """Apply each simplifier until it stops helping, and go round until none helps."""
    layout = marking.problem.input
    ways = [_fewer_rows, _smaller_numbers, _fewer_amounts, _lower_values]
    derived: list[Simplifier] = [partial(_offers, layout, way) for way in ways]
    simplifiers = [*derived[:2], *marking.simplifiers, *derived[2:]]
    start = None
    while case != start:
        start = case
        for simplify in simplifiers:
            while simpler := first_failing(filter(marking.is_legal, simplify(case))):
                case = simpler
    return case


def smallest_example(marking: Marking, *forms: Form) -> Case:
    """A tiny case on which all these forms of a mistake are wrong. No program is run."""
    known: dict[str, bool] = {}
    marking = replace(marking)  # so that what is tried here is forgotten

    def fails(case: Case) -> bool:
        if (key := repr(case)) not in known:
            known[key] = all(marking.goes_wrong(form, case) for form in forms)
        return known[key]

    def size(case: Case) -> tuple[int, int]:
        numbers = [int(word) for word in marking.text(case).split()]
        return len(numbers), sum(numbers)

    starts = islice(filter(fails, marking.small_cases()), 8)
    shrunk = (
        shrink(marking, case, lambda cases: next(filter(fails, cases), None)) for case in starts
    )
    return min(shrunk, key=size)


class Draft:
    """A case taken apart: its numbers, and each part as an array of its lines."""

    def __init__(self, layout: Input, case: Case) -> None:
        self.layout, self.numbers = layout, layout.numbers(case, wide=True)
        given = layout.named(case)
        self.lines = {name: self._array(part, given[name]) for name, part in layout.parts.items()}

    def case(self, numbers: Mapping[str, int] = {}, lines: Mapping[str, Grid] = {}) -> Case:
        """With these changes. Parts are cut to their sizes, and values wrapped into limits."""
        known, values = {**self.numbers, **numbers}, dict[str, object]()
        for name, number in self.layout.ints.items():
            limit = number.limit(known)
            values[name] = known[name] = int(_wrapped(np.array([known[name]]), [limit])[0])
        for name, part in self.layout.parts.items():
            height, limits = part.shape(known)
            cut = lines.get(name, self.lines[name])[:height, : len(limits)]
            values[name] = part.from_rows(_wrapped(cut, limits[: cut.shape[1]]))
        return as_lists(tuple(values[name] for name in self.layout.names))

    def _array(self, part: Part, value: object) -> Grid:
        height, limits = part.shape(self.numbers)
        return np.array(part.rows_of(value), np.int64).reshape(height, len(limits))


def pieces(count: int) -> Iterator[slice]:
    """Slices of a list: all of it, then halves, quarters and so on, down to 1/32 of it."""
    sizes = {ceil(count / 2**halvings) for halvings in range(6)}
    for size in sorted(sizes - {0}, reverse=True):
        yield from (slice(start, start + size) for start in range(0, count, size))


def _offers(layout: Input, way: Callable[[Draft], Iterable[Case]], case: Case) -> Iterator[Case]:
    """A value that was wrapped may have grown, so only cases that really are simpler are kept."""

    def size(case: Case) -> tuple[int, int, int]:
        parts = [np.abs(np.array(part, np.int64)) for part in case]
        numbers = sum(int(part) for part in parts if part.ndim == 0)
        return sum(part.size for part in parts), numbers, sum(int(part.sum()) for part in parts)

    old = size(case)
    return (offer for offer in way(Draft(layout, case)) if size(offer) < old)


def _fewer_rows(draft: Draft) -> Iterator[Case]:
    """Drop pieces of each list whose length is a number of the input."""
    for name, part in draft.layout.parts.items():
        if len(part.sizes) == 1 and isinstance(count := part.sizes[0], str):
            axis, least = (
                int(part.height is None),
                draft.layout.ints[count].limit(draft.numbers).low,
            )
            for piece in pieces(draft.numbers[count]):
                rest = np.delete(draft.lines[name], piece, axis)
                if rest.shape[axis] >= least:
                    yield draft.case({count: rest.shape[axis]}, {name: rest})


def _smaller_numbers(draft: Draft) -> Iterator[Case]:
    """Lower each number. Grids are then cut to their middle, or to a corner."""
    tables = [part for part in draft.layout.parts.values() if isinstance(part, Table)]
    for name, number in draft.layout.ints.items():
        now, step = draft.numbers[name], 1 + number.odd
        room = (now - int(number.limit(draft.numbers).low)) // step
        cuts = [table for table in tables if name in table.size_names]
        places = [(0.5, 0.5), *product([1, 0], [0, 1])] if cuts else [(0, 0)]
        for halvings, (down, right) in product(range(room.bit_length()), places):
            numbers, lines = {name: now - step * (room // 2**halvings)}, {}
            for table in cuts:
                (height, limits), old = (
                    table.shape(draft.numbers | numbers),
                    draft.lines[table.name],
                )
                top, left = down * (old.shape[0] - height), right * (old.shape[1] - len(limits))
                lines[table.name] = old[int(top) :, int(left) :]
            yield draft.case(numbers, lines)


def _fewer_amounts(draft: Draft) -> Iterator[Case]:
    """Empty a grid's cells: all of them, then halves, quarters and so on."""
    for name, part in draft.layout.parts.items():
        if isinstance(part, Table):
            empty = max(part.columns[0].limit(draft.numbers).low, 0)
            filled = np.flatnonzero(draft.lines[name] != empty)
            for piece in pieces(len(filled)):
                grid = draft.lines[name].copy()
                grid.flat[filled[piece]] = empty
                yield draft.case(lines={name: grid})


def _lower_values(draft: Draft) -> Iterator[Case]:
    """Lower one value to a round number, or by whole laps of the grid."""
    side = next(iter(draft.numbers.values())) or 1
    for name, part in reversed(draft.layout.parts.items()):
        old, (_, limits) = draft.lines[name], part.shape(draft.numbers)
        for row, col in np.argwhere(old > 0)[: MOST_TRIED * len(part.columns)]:
            laps = [] if isinstance(part, Table) else [(old[row, col] - 1) % side + 1]
            for value in dict.fromkeys([*ROUND_NUMBERS, *laps]):
                if limits[col].low <= value < old[row, col]:
                    new = old.copy()
                    new[row, col] = value
                    yield draft.case(lines={name: new})


def _wrapped(values: Grid, limits: list[Limit]) -> Grid:
    low, high, _ = bounds(limits).astype(np.int64)
    return (values - low) % np.maximum(high - low + 1, 1) + low

"""Make a failing case smaller, for as long as it still fails."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import islice
from math import ceil
from typing import TypeAlias

from shark.grid import Cell
from sharkkit.judge.problem import Case, Problem, Variant

Rows: TypeAlias = list[list[int]]


def shrink(
    problem: Problem, case: Case, first_failing: Callable[[Iterable[Case]], Case | None]
) -> Case:
    """Apply each simplifier until it stops helping, and go round until none helps."""
    start = None
    while case != start:
        start = case
        for simplify in problem.simplifiers:
            while simpler := first_failing(filter(problem.is_legal, simplify(case))):
                case = simpler
    return case


def smallest_example(problem: Problem, *variants: Variant) -> Case:
    """A tiny case on which all these variants of a mistake are wrong. No program is run."""
    known: dict[str, bool] = {}

    def fails(case: Case) -> bool:
        if (key := repr(case)) not in known:
            known[key] = all(problem.goes_wrong(variant, case) for variant in variants)
        return known[key]

    def size(case: Case) -> tuple[int, int]:
        numbers = [int(word) for word in problem.write(*case).split()]
        return len(numbers), sum(numbers)

    starts = islice(filter(fails, problem.small_cases()), 8)
    shrunk = (
        shrink(problem, case, lambda cases: next(filter(fails, cases), None)) for case in starts
    )
    return min(shrunk, key=size)


# Simplifiers for any spell. `at` is the place in the case of the part to simplify.


def fewer_items(case: Case, at: int) -> Iterator[Case]:
    """Drop pieces of a list: all of it, then halves, quarters and so on."""
    items = case[at]
    for part in pieces(len(items)):
        yield _put(case, at, items[: part.start] + items[part.stop :])


def lower_numbers(case: Case, at: int, columns: Sequence[int] = ()) -> Iterator[Case]:
    """Lower a number, or one in a list of numbers or of tuples. `columns` limits it to some."""
    part = case[at]
    if isinstance(part, int):
        yield from (_put(case, at, number) for number in _lower(part))
        return
    for index, item in enumerate(part[:25]):
        lowered: Sequence[object]
        if isinstance(item, int):
            lowered = _lower(item)
        else:
            places = columns or range(len(item))
            lowered = [_put(item, c, number) for c in places for number in _lower(item[c])]
        for new in lowered:
            yield _put(case, at, [*part[:index], new, *part[index + 1 :]])


def fewer_amounts(case: Case, at: int = 0) -> Iterator[Case]:
    """Set a grid's amounts to 0: all of them, then halves, quarters and so on."""
    filled = _filled(case[at])
    for part in pieces(len(filled)):
        yield _put(case, at, _with(case[at], filled[part], 0))


def smaller_amounts(case: Case, at: int = 0) -> Iterator[Case]:
    grid = case[at]
    for row, col in _filled(grid)[:25]:
        for amount in smaller_numbers(grid[row][col]):
            yield _put(case, at, _with(grid, [(row, col)], amount))


def smaller_numbers(number: int) -> list[int]:
    return [small for small in (1, 2, 3, 5, 10, 15, 20, 50, 100, 200, 500) if small < number]


def pieces(count: int) -> Iterator[slice]:
    """Slices of a list: all of it, then halves, quarters and so on, down to 1/32 of it."""
    sizes = {ceil(count / 2**halvings) for halvings in range(6)}
    for size in sorted(sizes - {0}, reverse=True):
        yield from (slice(start, start + size) for start in range(0, count, size))


def smaller_sizes(n: int, least: int, step: int) -> list[int]:
    """Sizes below n: the least, then ever closer to n."""
    count = (n - least) // step
    return sorted({n - step * (count // 2**halvings) for halvings in range(count.bit_length())})


def crop(grid: Rows, top: int, left: int, n: int) -> Rows:
    return [row[left : left + n] for row in grid[top : top + n]]


def _put(case: Case, at: int, part: object) -> Case:
    return *case[:at], part, *case[at + 1 :]


def _lower(number: int) -> list[int]:
    return [0, *smaller_numbers(number)] if number > 0 else []


def _filled(grid: Rows) -> list[Cell]:
    return [(r, c) for r, row in enumerate(grid) for c, amount in enumerate(row) if amount]


def _with(grid: Rows, cells: list[Cell], amount: int) -> Rows:
    copy = [row[:] for row in grid]
    for row, col in cells:
        copy[row][col] = amount
    return copy

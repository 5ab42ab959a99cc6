"""Make a failing case smaller, for as long as it still fails."""

from collections.abc import Callable, Iterable, Iterator
from itertools import islice
from math import ceil
from typing import TypeAlias

from shark.grid import Cell
from shark.kit.judge.problem import Case, Problem, Variant

Rows: TypeAlias = list[list[int]]


def shrink(
    problem: Problem, case: Case, first_failing: Callable[[Iterable[Case]], Case | None]
) -> Case:
    """Apply each simplifier until it stops helping, and go round until none helps."""
    start = None
    while case != start:
        start = case
        for simplify in problem.simplifiers:
            while simpler := first_failing(simplify(case)):
                case = simpler
    return case


def smallest_example(problem: Problem, *variants: Variant) -> Case:
    """A tiny case on which all these variants of a mistake are wrong. No program is run."""
    known: dict[str, bool] = {}

    def fails(case: Case) -> bool:
        if (key := repr(case)) not in known:
            right = problem.solve(*case)
            known[key] = all(run(*case).answer != right for run in variants)
        return known[key]

    def size(case: Case) -> tuple[int, int]:
        numbers = [int(word) for word in problem.write(*case).split()]
        return len(numbers), sum(numbers)

    starts = islice(filter(fails, problem.small_cases()), 8)
    shrunk = (
        shrink(problem, case, lambda cases: next(filter(fails, cases), None)) for case in starts
    )
    return min(shrunk, key=size)


# Simplifiers for any case that starts with a grid.


def fewer_amounts(case: Case) -> Iterator[Case]:
    """Set amounts to 0: all of them, then halves, quarters and so on."""
    grid, *rest = case
    filled = _filled(grid)
    for part in pieces(len(filled)):
        yield _with(grid, filled[part], 0), *rest


def smaller_amounts(case: Case) -> Iterator[Case]:
    grid, *rest = case
    for row, col in _filled(grid)[:25]:
        for amount in smaller_numbers(grid[row][col]):
            yield _with(grid, [(row, col)], amount), *rest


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


def _filled(grid: Rows) -> list[Cell]:
    return [(r, c) for r, row in enumerate(grid) for c, amount in enumerate(row) if amount]


def _with(grid: Rows, cells: list[Cell], amount: int) -> Rows:
    copy = [row[:] for row in grid]
    for row, col in cells:
        copy[row][col] = amount
    return copy

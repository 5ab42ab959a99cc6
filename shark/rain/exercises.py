"""The rain's exercises. Together they make the solution in plain.py."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial
from itertools import product
from random import Random

import numpy as np

from shark.grid import Cell, Grid, Offset, cells, flags
from shark.rain import plain
from shark.rain.problem import random_input
from shark.rain.rules import BOJ, Rules, World
from sharkkit.core import State, cells_on, tr, tr_later
from sharkkit.draw.board import Board, compass_board
from sharkkit.practice.whole import Example
from sharkkit.practice.whole_solution import WholeSolution
from sharkkit.spells.rain.marking import MARKING
from sharkkit.spells.rain.runs import water_board

__all__ = ["direction", "form_clouds", "move_clouds", "rain_and_copy", "solve", "wet_diagonals"]

Rows = list[list[int]]
WATER, _ = random_input(5, 0, seed=3, most=3)
MOVES = [(2, 4), (5, 7), (8, 1), (1, 2), (3, 13), (4, 1), (6, 3), (7, 49)]
MORE = [random_input(n, 4, seed=n, most=most) for n, most in [(2, 3), (6, 100), (9, 2)]]
solve = WholeSolution(plain.solve, MARKING)
part = solve.parts([(WATER, MOVES[:3]), (WATER, MOVES[3:])], MORE)


def _skies() -> Iterator[tuple[Rows, list[Cell]]]:
    """Water, and some of its cells."""
    random = Random(0)
    for n, most, count, _ in product([2, 3, 4], [0, 1, 2, 5], [0, 1, 2, 4], range(2)):
        water = [[random.randint(0, most) for _ in range(n)] for _ in range(n)]
        yield water, sorted(random.sample([(r, c) for r in range(n) for c in range(n)], count))


def _flags(clouds: list[Cell], n: int) -> Grid:
    return flags(cells_on(clouds, tr("your function's clouds"), n), n)


direction = part(
    plain.direction,
    BOJ,
    draw=lambda step, d: compass_board("", {d: step} if step in BOJ.values() else {}),
    plug=lambda mine: Rules(directions={d: mine(d) for d in BOJ}),
)


def _moves() -> Iterator[tuple[list[Cell], int, int, int]]:
    for s, cloud, d in product([1, 2, 4, 50], [(1, 1), (0, 0), (2, 1)], BOJ):
        yield [cloud], d, s, 3
    yield [], 1, 1, 3
    for d in BOJ:
        yield plain.first_clouds(5), d, 2 * d, 5


def _draw_move(moved: list[Cell], clouds: list[Cell], d: int, s: int, n: int) -> Board:
    board = Board("", range(n), range(n), marks={"cloud was here": clouds, "cloud": moved}, n=n)
    board.mark_strays(moved, border=True)
    return board


def _move(mine: Callable[..., list[Cell]], clouds: Grid, step: Offset, s: int) -> Grid:
    d = next(d for d in BOJ if BOJ[d] == step)
    return _flags(mine(cells(clouds), d, s, len(clouds)), len(clouds))


move_clouds = part(
    plain.move_clouds,
    _moves(),
    sort=sorted,
    draw=_draw_move,
    plug=lambda mine: Rules(move_clouds=partial(_move, mine)),
)


def _copy(count: Callable[[Rows, int, int], int], water: Grid, rained: Grid) -> Grid:
    copied = water.tolist()
    for row, col in cells(rained):
        copied[row][col] += count(water.tolist(), row, col)
    return np.array(copied)


wet_diagonals = part(
    plain.wet_diagonals,
    [(water, row, col) for water, some in _skies() for row, col in some],
    keeps="water",
    draw=lambda count, water, *cell: water_board(str(count), water, {"look here": [cell]}),
    plug=lambda mine: Rules(copy_water=partial(_copy, mine)),
)


def _rain_again(mine: Callable[[Rows, list[Cell]], Rows], water: Grid, rained: Grid) -> Grid:
    """The reader starts from before the rain."""
    return np.array(mine((water - rained).tolist(), cells(rained)))


def _both_at_once(example: Example, rules: Rules) -> tuple[list[State[World]], str]:
    """The function gives no grid between its rain and its copy, so none is shown."""

    def both(water: Grid, rained: Grid) -> Grid:
        return rules.copy_water(water + rained, rained)

    states = example(replace(rules, rain_on=lambda water, clouds: water, copy_water=both))
    return [state for state in states if state.phase not in (2, 3)], ""


rain_and_copy = part(
    plain.rain_and_copy,
    _skies(),
    keeps="clouds",  # phase 5 bars their cells
    draw=lambda result, water, clouds: water_board("", result, {"cloud": clouds}),
    plug=lambda mine: Rules(copy_water=partial(_rain_again, mine)),
    follow=_both_at_once,
    remark=tr_later("Phase 4 shows the rain and the copy together, as the function gives them."),
)


def _form(
    mine: Callable[..., tuple[Rows, list[Cell]]], water: Grid, barred: Grid, threshold: int
) -> tuple[Grid, Grid]:
    left, clouds = mine(water.tolist(), cells(barred))
    return np.array(left), _flags(clouds, len(water))


form_clouds = part(
    plain.form_clouds,
    _skies(),
    wants=tr_later("It should give a pair: a grid, and a list of (row, col) cells."),
    sort=lambda result: (result[0], sorted(result[1])),
    draw=lambda new, _, barred: water_board("", new[0], {"cloud": new[1], "barred": barred}),
    plug=lambda mine: Rules(form_clouds=partial(_form, mine)),
)

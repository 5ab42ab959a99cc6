"""The rain's exercises. Together they make a whole solution in plain Python."""

from collections.abc import Callable, Iterator
from functools import partial
from itertools import product
from random import Random
from typing import Any

import numpy as np

from shark.display.board import Board
from shark.grid import Cell, Grid, cells, flags, inside
from shark.kit.limits import InputError
from shark.kit.practice.attempts import PAIR, whole
from shark.kit.practice.exercise import RuleExercise
from shark.kit.practice.whole_solution import WholeSolution
from shark.rain import rules
from shark.rain.figures import compass_board, water_board
from shark.rain.kit.inputs import random_input
from shark.rain.kit.problem import problem
from shark.rain.kit.runs import RainRun
from shark.rain.rules import BOJ, Rules

__all__ = ["direction", "form_clouds", "move_clouds", "rain_and_copy", "solve", "wet_diagonals"]

NUMBERS = {offset: d for d, offset in BOJ.items()}
example = partial(RainRun, random_input(5, 0, seed=3, most=3)[0], [(2, 4), (5, 7), (8, 1)])


def _moves() -> Iterator[tuple[Any, ...]]:
    for s, cloud, d in product([1, 2, 4, 50], [(1, 1), (0, 0), (2, 1)], BOJ):
        yield [cloud], d, s, 3
    yield [], 1, 1, 3
    yield from ((rules.first_clouds(5), d, 2 * d, 5) for d in BOJ)


def _skies() -> Iterator[tuple[list[list[int]], list[Cell]]]:
    """Water, and some of its cells."""
    random = Random(0)
    for n, most, count, _ in product([2, 3, 4], [0, 1, 2, 5], [0, 1, 2, 4], range(2)):
        water = [[random.randint(0, most) for _ in range(n)] for _ in range(n)]
        yield water, sorted(random.sample([(r, c) for r in range(n) for c in range(n)], count))


def _cells_of_skies() -> Iterator[tuple[Any, ...]]:
    return ((water, *cell) for water, some in _skies() for cell in some)


def _rain_and_copy(water: Any, clouds: list[Cell]) -> Grid:
    rained = flags(clouds, len(water))
    return rules.copy_water(rules.rain_on(np.array(water), rained), rained)


def _form_clouds(water: Any, barred: list[Cell]) -> tuple[Grid, list[Cell]]:
    left, clouds = rules.form_clouds(np.array(water), flags(barred, len(water)), 2)
    return left, cells(clouds)


def _square(water: Any, *_: Any) -> Any:
    return ((int,) * len(water),) * len(water)


def _draw_clouds(title: str, moved: Any, clouds: list[Cell], d: int, s: int, n: int) -> Board:
    moved = [(row, col) for row, col in moved]
    strays = [cell for cell in moved if not inside(cell, n)]
    marks = {"cloud was here": clouds, "cloud": moved, "off the grid": strays}
    return Board(title, range(-1, n + 1), range(-1, n + 1), marks={**marks}, n=n)


def _draw_formed(title: str, result: Any, water: Any, barred: list[Cell]) -> Board:
    return water_board(title, result[0], {"cloud": [*map(tuple, result[1])], "barred": barred})


def _flags(clouds: Any, n: int) -> Grid:
    for row, col in clouds:
        if not inside((row, col), n):
            raise InputError(f"your function put a cloud on {(row, col)}, which is off the grid")
    return flags(clouds, n)


def _plug_move(mine: Callable[..., Any]) -> Rules:
    def move(clouds: Grid, offset: Cell, s: int) -> Grid:
        return _flags(mine(cells(clouds), NUMBERS[offset], s, len(clouds)), len(clouds))

    return Rules(move_clouds=move)


def _plug_count(mine: Callable[..., Any]) -> Rules:
    def copy(water: Grid, rained: Grid) -> Grid:
        copied = water.copy()
        for cell in cells(rained):
            copied[cell] += mine(water.tolist(), *cell)
        return copied

    return Rules(copy_water=copy)


def _plug_both(mine: Callable[..., Any]) -> Rules:
    def copy(water: Grid, rained: Grid) -> Grid:  # the reader starts from before the rain
        return np.array(mine((water - rained).tolist(), cells(rained)))

    return Rules(copy_water=copy)


def _plug_form(mine: Callable[..., Any]) -> Rules:
    def form(water: Grid, barred: Grid, threshold: int) -> tuple[Grid, Grid]:
        left, clouds = mine(water.tolist(), cells(barred))
        return np.array(left), _flags(clouds, len(water))

    return Rules(form_clouds=form)


direction = RuleExercise(
    "direction",
    BOJ.get,
    lambda: [(d,) for d in BOJ],
    "a pair (dr, dc)",
    form=lambda d: PAIR,
    draw=lambda title, at, d: compass_board(title, {d: tuple(at)} if max(map(abs, at)) < 2 else {}),
    plug=lambda mine: Rules(directions={d: tuple(mine(d)) for d in BOJ}),
    example=example,
)
move_clouds = RuleExercise(
    "move_clouds",
    lambda clouds, d, s, n: cells(rules.move_clouds(flags(clouds, n), BOJ[d], s)),
    _moves,
    "a list of (row, col) cells",
    form=lambda *_: [PAIR],
    draw=_draw_clouds,
    tidy=lambda clouds: sorted(whole(clouds)),
    plug=_plug_move,
    example=example,
)
wet_diagonals = RuleExercise(
    "wet_diagonals",
    lambda water, row, col: rules.wet_diagonals(np.array(water))[row, col],
    _cells_of_skies,
    "one whole number",
    form=lambda *_: int,
    draw=lambda title, count, water, *at: water_board(
        f"{title}: {count}", water, {"look here": [at]}
    ),
    plug=_plug_count,
    example=example,
)
rain_and_copy = RuleExercise(
    "rain_and_copy",
    _rain_and_copy,
    _skies,
    "a new grid of the same size",
    form=_square,
    draw=lambda title, result, water, clouds: water_board(title, result, {"cloud": clouds}),
    plug=_plug_both,
    example=example,
)
form_clouds = RuleExercise(
    "form_clouds",
    _form_clouds,
    _skies,
    "a pair: a new grid of the same size, and a list of (row, col) cells",
    form=lambda water, barred: (_square(water), [PAIR]),
    draw=_draw_formed,
    tidy=lambda result: [whole(result[0]), sorted(whole(result[1]))],
    plug=_plug_form,
    example=example,
)
solve = WholeSolution("rain", problem())

"""The tornado's exercises. Together they make a whole solution in plain Python."""

from collections.abc import Iterator
from functools import partial, reduce
from itertools import product
from typing import Any

from shark.display.figures import table_board
from shark.display.panels import WINDOW, Board, amounts_board
from shark.display.style import SAND
from shark.practice.exercise import Exercise, RuleExercise
from shark.tornado import legs, rules
from shark.tornado.cases import small_cases
from shark.tornado.figures import WEST_TABLE, offsets_board, path_board
from shark.tornado.inputs import random_grid
from shark.tornado.rules import MASK, Rules
from shark.tornado.runs import TornadoRun

__all__ = ["leg_lengths", "solve", "spiral", "split", "turn_left", "turn_table"]

PERCENTS = [percent for _, percent in MASK.shares]
PAIR = (int, int)
example = partial(TornadoRun, random_grid(5, seed=1, most=200))


def _sizes() -> list[tuple[int]]:
    return [(n,) for n in (3, 5, 7, 9, 11)]


def _split(sand: int) -> list[int]:
    shares = [rules.share(sand, percent) for percent in PERCENTS]
    return [*shares, rules.alpha(sand, sum(shares), 0)]


def _offsets() -> Iterator[tuple[int, ...]]:
    yield from sorted(product(range(-2, 3), repeat=2), key=lambda at: abs(at[0]) + abs(at[1]))[1:]


def _tables() -> Iterator[tuple[Any, int]]:
    yield from product([[(0, -1)], [(-1, 0)], [(-1, -1), (-2, 0)], WEST_TABLE], range(4))


def _draw_turn(title: str, turned: list[int], dr: int, dc: int) -> Board:
    return offsets_board(title, {(0, 0): "y", (dr, dc): "old", (turned[0], turned[1]): "new"})


def _draw_table(title: str, table: list[list[int]], *_: Any) -> Board:
    return offsets_board(title, {(0, 0): "y"} | {(r, c): f"#{j}" for j, (r, c) in enumerate(table)})


def _draw_split(title: str, amounts: list[int], sand: int) -> Board:
    board = offsets_board(f"{title}: {sum(amounts)} of {sand}", dict(zip(WEST_TABLE, amounts)))
    board.notes = dict(zip(WEST_TABLE, [*(f"{percent}%" for percent in PERCENTS), "α"]))
    return board


leg_lengths = RuleExercise(
    "leg_lengths",
    rules.leg_lengths,
    _sizes,
    "a list of whole numbers",
    form=lambda n: [int],
    draw=lambda title, lengths, n: table_board(title, [lengths[: 2 * WINDOW]], row_names=[""]),
    plug=lambda mine: Rules(path=lambda n: rules.walk(n, [min(leg, n) for leg in mine(n)])),
    example=example,
)
spiral = RuleExercise(
    "spiral",
    rules.spiral,
    _sizes,
    "a list of (row, col) cells",
    form=lambda n: [PAIR],
    draw=path_board,
    plug=lambda mine: Rules(path=mine),
    example=example,
)
turn_left = RuleExercise(
    "turn_left",
    lambda dr, dc: rules.face((dr, dc), 1),
    _offsets,
    "a pair (dr, dc)",
    form=lambda dr, dc: PAIR,
    draw=_draw_turn,
    plug=lambda mine: Rules(
        face=lambda at, heading: reduce(lambda at, _: mine(*at), range(heading), at)
    ),
    example=example,
)
turn_table = RuleExercise(
    "turn_table",
    lambda table, heading: [rules.face(offset, heading) for offset in table],
    _tables,
    "a list with one (dr, dc) for each entry of the table",
    form=lambda table, heading: (PAIR,) * len(table),
    draw=_draw_table,
    plug=lambda mine: Rules(
        face=lambda at, heading: mine(WEST_TABLE, heading)[WEST_TABLE.index(at)]
    ),
    example=example,
)
split = RuleExercise(
    "split",
    _split,
    lambda: [(sand,) for sand in [*range(201), 999, 1000, 12345]],
    "a list of ten whole numbers: the nine shares, then α",
    form=lambda sand: (int,) * 10,
    draw=_draw_split,
    plug=lambda mine: Rules(
        share=lambda sand, percent: mine(sand)[PERCENTS.index(percent)],
        alpha=lambda sand, landed, fell: mine(sand)[-1],
    ),
    example=example,
)
solve = Exercise(
    "solve",
    legs.solve,
    small_cases,
    "one whole number",
    form=lambda grid: int,
    draw=lambda title, lost, grid: amounts_board(f"{title}: {lost} leaves this grid", grid, SAND),
)

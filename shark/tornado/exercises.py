"""The tornado's exercises. Together they make a whole solution in plain Python."""

from collections.abc import Iterator
from functools import partial, reduce
from itertools import product
from typing import Any

from shark import grid
from shark.display.board import WINDOW, Board
from shark.display.figures import table_board
from shark.grid import Offset
from shark.kit.practice.attempts import PAIR
from shark.kit.practice.exercise import RuleExercise
from shark.kit.practice.whole_solution import WholeSolution
from shark.tornado import rules
from shark.tornado.figures import WEST_TABLE, offsets_board, path_board
from shark.tornado.kit.inputs import random_grid
from shark.tornado.kit.problem import problem
from shark.tornado.kit.runs import TornadoRun
from shark.tornado.rules import MASK, Rules

__all__ = ["leg_lengths", "solve", "spiral", "split", "turn_left", "turn_table"]

PERCENTS = [percent for _, percent in MASK.shares]
example = partial(TornadoRun, random_grid(5, seed=1, most=200))


def _sizes() -> list[tuple[int]]:
    return [(n,) for n in (3, 5, 7, 9, 11)]


def _split(sand: int) -> list[int]:
    shares = [rules.share(sand, percent) for percent in PERCENTS]
    return [*shares, rules.alpha(sand, sum(shares), 0)]


def _offsets() -> list[tuple[Any]]:
    near_to_far = sorted(product(range(-2, 3), repeat=2), key=lambda at: abs(at[0]) + abs(at[1]))
    return [(offset,) for offset in near_to_far[1:]]


def _tables() -> Iterator[tuple[Any, int]]:
    yield from product([[(0, -1)], [(-1, 0)], [(-1, -1), (-2, 0)], WEST_TABLE], range(4))


def _draw_turn(title: str, turned: list[int], offset: Offset) -> Board:
    return offsets_board(title, {(0, 0): "y", offset: "old", (turned[0], turned[1]): "new"})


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
    grid.turn_left,
    _offsets,
    "a pair (dr, dc)",
    form=lambda offset: PAIR,
    draw=_draw_turn,
    plug=lambda mine: Rules(
        face=lambda at, heading: reduce(lambda at, _: mine(tuple(at)), range(heading), at)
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
solve = WholeSolution("tornado", problem())

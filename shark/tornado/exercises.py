"""The tornado's exercises. Together they make the solution in plain.py."""

from collections.abc import Callable
from dataclasses import replace
from functools import cache, partial
from itertools import product
from typing import Any

from shark.grid import Cell, Offset, inside
from shark.tornado import plain
from shark.tornado.figures import offsets_board, path_board
from shark.tornado.plain import HEADINGS, PERCENTS, WEST
from shark.tornado.rules import MASK, Rules
from sharkkit.core.limits import InputError
from sharkkit.core.runs import Run
from sharkkit.core.translation import tr, tr_later
from sharkkit.draw.board import WINDOW, Board, table_board
from sharkkit.practice.exercise import exercise
from sharkkit.practice.one_rule import Example
from sharkkit.practice.whole_solution import WholeSolution
from sharkkit.spells.tornado.inputs import random_grid
from sharkkit.spells.tornado.problem import problem
from sharkkit.spells.tornado.runs import TornadoRun

__all__ = ["leg_lengths", "solve", "spiral", "split", "turn_left", "turn_table"]

EXAMPLES = [partial(TornadoRun, random_grid(n, seed=1, most=200)) for n in (5, 7)]
SIZES = [3, 5, 7, 9, 11]


def _until_astray(example: Example, rules: Rules) -> tuple[Run[Any], str]:
    """A path that goes astray can be watched up to that step."""
    n = example().n
    path, why = rules.path(n), ""
    for step, (x, y) in enumerate(zip(path, path[1:]), start=1):
        if not inside(y, n):
            why = tr(
                "Yours stops before step {step}, which leaves the grid for {y}.", step=step, y=y
            )
        elif (y[0] - x[0], y[1] - x[1]) not in HEADINGS:
            why = tr(
                "Yours stops before step {step}, which jumps from {x} to {y}.", step=step, x=x, y=y
            )
        if why:
            path = path[:step]
            break
    return example(replace(rules, path=lambda n: path)), why


def _draw_legs(lengths: list[int], n: int) -> Board:
    return table_board("", [lengths[: 2 * WINDOW]], row_names=[""])


def _plug_legs(mine: Callable[[int], list[int]]) -> Rules:
    def path(n: int) -> list[Cell]:
        return plain.walk(n, [min(length, n) for length in mine(n)])  # n is already off the grid

    return Rules(path=path)


leg_lengths = exercise(
    plain.leg_lengths,
    SIZES,
    draw=_draw_legs,
    plug=_plug_legs,
    examples=EXAMPLES,
    follow=_until_astray,
)

spiral = exercise(
    plain.spiral,
    SIZES,
    wants=tr_later("It should give a list of (row, col) cells."),
    draw=partial(path_board, ""),
    plug=lambda mine: Rules(path=mine),
    examples=EXAMPLES,
    follow=_until_astray,
)


def _draw_turn(turned: Offset, offset: Offset) -> Board:
    return offsets_board("", {(0, 0): "y", offset: tr("old"), turned: tr("new")})


def _plug_turn(mine: Callable[[Offset], Offset]) -> Rules:
    def face(offset: Offset, heading: int) -> Offset:
        for _ in range(heading):
            offset = mine(offset)
        return offset

    return Rules(face=cache(face))


NEAR_TO_FAR = sorted(product(range(-2, 3), repeat=2), key=lambda at: abs(at[0]) + abs(at[1]))
turn_left = exercise(
    plain.turn_left,
    NEAR_TO_FAR[1:],
    wants=tr_later("It should give a pair (dr, dc)."),
    draw=_draw_turn,
    plug=_plug_turn,
    examples=EXAMPLES,
)


def _ten(entries: list[Any]) -> list[Any]:
    if len(entries) != len(WEST):
        raise InputError(
            tr(
                "your list has length {length}, but a step needs 9 shares and α",
                length=len(entries),
            )
        )
    return entries


def _draw_table(turned: list[Offset], table: list[Offset], heading: int) -> Board:
    return offsets_board("", {(0, 0): "y"} | {at: f"#{j}" for j, at in enumerate(turned)})


def _plug_table(mine: Callable[[list[Offset], int], list[Offset]]) -> Rules:
    def face(offset: Offset, heading: int) -> Offset:
        return _ten(mine(WEST, heading))[WEST.index(offset)]

    return Rules(face=cache(face))


turn_table = exercise(
    plain.turn_table,
    product([[(0, -1)], [(-1, 0)], [(-1, -1), (-2, 0)], WEST], range(4)),
    wants=tr_later("It should give a list with one (dr, dc) for each entry of the table."),
    keeps="table",
    draw=_draw_table,
    plug=_plug_table,
    examples=EXAMPLES,
)


class _Percent(int):
    """A percent that knows its place in the mask, where 2, 10, 7 and 1 each stand twice."""

    place: int


def _draw_split(amounts: list[int], sand: int) -> Board:
    places = WEST + [(3, col) for col in range(-2, 3)]  # amounts too many go under the mask
    title = tr("{total} of {sand}", total=sum(amounts), sand=sand)
    board = offsets_board(title, dict(zip(places, amounts)))
    board.notes = dict(zip(WEST, [f"{percent}%" for percent in PERCENTS] + ["α"]))
    return board


def _plug_split(mine: Callable[[int], list[int]]) -> Rules:
    amounts = cache(lambda sand: _ten(mine(sand)))
    percents = [_Percent(percent) for percent in PERCENTS]
    for place, percent in enumerate(percents):
        percent.place = place

    def share(sand: int, percent: Any) -> int:
        return amounts(sand)[percent.place]

    def alpha(sand: int, landed: int, fell: int) -> int:
        return amounts(sand)[-1]

    return Rules(mask=MASK._replace(shares=tuple(zip(WEST, percents))), share=share, alpha=alpha)


split = exercise(
    plain.split,
    [*range(201), 999, 1000, 12345],
    wants=tr_later(
        "It should give ten whole numbers: the nine shares, divided with //, and then α."
    ),
    draw=_draw_split,
    plug=_plug_split,
    examples=EXAMPLES,
)

solve = WholeSolution(right=plain.solve, problem=problem())

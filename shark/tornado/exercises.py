"""The tornado's exercises. Together they make the solution in plain.py."""

from collections.abc import Callable
from dataclasses import replace
from functools import cache, partial
from itertools import product
from typing import Any

from shark.grid import Cell, Offset, inside
from shark.tornado import plain
from shark.tornado.plain import HEADINGS, PERCENTS, WEST
from shark.tornado.problem import random_grid
from shark.tornado.rules import MASK, Rules
from sharkkit.core import InputError, Run, tr, tr_later
from sharkkit.draw.board import WINDOW, Board, offsets_board, table_board
from sharkkit.practice.whole import Example
from sharkkit.practice.whole_solution import WholeSolution
from sharkkit.spells.tornado.marking import MARKING
from sharkkit.spells.tornado.runs import path_board

__all__ = ["leg_lengths", "solve", "spiral", "split", "turn_left", "turn_table"]

solve = WholeSolution(plain.solve, MARKING)
part = solve.parts([(random_grid(n, seed=1, most=200),) for n in (5, 7)])
SIZES = [3, 5, 7, 9, 11, 21]


def _until_astray(example: Example, rules: Rules) -> tuple[Run[Any], str]:
    """A path that goes astray can be watched up to that step."""
    n = example().n
    path, why = rules.path(n), ""
    for step, (x, y) in enumerate(zip(path, path[1:]), start=1):
        if not inside(y, n):
            why = tr_later("Yours stops before step {step}, which leaves the grid for {y}.")
        elif (y[0] - x[0], y[1] - x[1]) not in HEADINGS:
            why = tr_later("Yours stops before step {step}, which jumps from {x} to {y}.")
        if why:
            path, why = path[:step], tr(why, step=step, x=x, y=y)
            break
    return example(replace(rules, path=lambda n: path)), why


def _walk(lengths: Callable[[int], list[int]], n: int) -> list[Cell]:
    return plain.walk(n, [min(length, n) for length in lengths(n)])  # n is already off the grid


leg_lengths = part(
    plain.leg_lengths,
    SIZES,
    draw=lambda lengths, n: table_board("", [lengths[: 2 * WINDOW]], row_names=[""]),
    plug=lambda mine: Rules(path=partial(_walk, mine)),
    follow=_until_astray,
)

spiral = part(
    plain.spiral,
    SIZES,
    draw=partial(path_board, ""),
    plug=lambda mine: Rules(path=mine),
    follow=_until_astray,
)


def _face_by_turns(turn: Callable[[Offset], Offset], offset: Offset, heading: int) -> Offset:
    for _ in range(heading):
        offset = turn(offset)
    return offset


NEAR_TO_FAR = sorted(product(range(-2, 3), repeat=2), key=lambda at: abs(at[0]) + abs(at[1]))
turn_left = part(
    plain.turn_left,
    NEAR_TO_FAR[1:],
    draw=lambda new, old: offsets_board("", {(0, 0): "y", old: tr("old"), new: tr("new")}),
    plug=lambda mine: Rules(face=cache(partial(_face_by_turns, mine))),
)


def _ten(entries: list[Any]) -> list[Any]:
    if len(entries) != len(WEST):
        fault = tr_later("your list has length {length}, but a step needs 9 shares and α")
        raise InputError(fault, length=len(entries))
    return entries


def _draw_table(turned: list[Offset], table: list[Offset], heading: int) -> Board:
    return offsets_board("", {(0, 0): "y"} | {at: f"#{j}" for j, at in enumerate(turned)})


def _face_by_table(turn: Callable[..., list[Offset]], offset: Offset, heading: int) -> Offset:
    return _ten(turn(WEST, heading))[WEST.index(offset)]


turn_table = part(
    plain.turn_table,
    product([[(0, -1)], [(-1, 0)], [(-1, -1), (-2, 0)], WEST], range(4)),
    keeps="table",
    draw=_draw_table,
    plug=lambda mine: Rules(face=cache(partial(_face_by_table, mine))),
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

    mask = MASK._replace(shares=tuple(zip(WEST, percents)))
    return Rules(mask, share=share, alpha=lambda sand, landed, fell: amounts(sand)[-1])


split = part(
    plain.split,
    [*range(201), 999, 1000, 12345],
    wants=tr_later("It should give ten whole numbers: nine shares, divided with //, and α."),
    draw=_draw_split,
    plug=_plug_split,
)

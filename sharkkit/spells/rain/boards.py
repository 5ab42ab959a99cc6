"""Water and the direction numbers on a board."""

from collections.abc import Collection, Mapping
from typing import Any

import numpy as np

from shark.grid import Cell, Offset
from sharkkit.core.limits import InputError, pair
from sharkkit.core.translation import tr
from sharkkit.draw.board import Board, amounts_board, drawn_size
from sharkkit.draw.colours import WATER
from sharkkit.spells.rain.runs import STEP


def water_board(title: str, water: Any, marks: Mapping[str, Collection[Cell]]) -> Board:
    drawn_size(len(water))
    board = amounts_board(title, np.array(water), WATER, most=8)
    board.marks = dict(marks)
    return board


def compass_board(title: str, directions: Mapping[int, Offset]) -> Board:
    if not isinstance(directions, Mapping):
        raise InputError(tr("{name} must be a table like rain.BOJ: {{d: (dr, dc)}}", name=title))
    numbers: dict[Offset, str] = {}
    for d, offset in directions.items():
        cell = pair(offset, STEP._replace(low=-6, high=6), tr("to draw direction {d}", d=d))
        numbers[cell] = f"{numbers[cell]},{d}" if cell in numbers else str(d)
    reach = int(np.abs([(1, 1), *numbers]).max())
    span = range(-reach, reach + 1)
    return Board(title, span, span, numbers, arrows=[[(0, 0), offset] for offset in numbers])

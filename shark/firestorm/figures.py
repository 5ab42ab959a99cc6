"""The firestorm's figures. Those that take `ax` can draw their one board there."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace
from typing import Any

import numpy as np
from matplotlib.axes import Axes

from shark.display.board import Board, amounts_board
from shark.display.figures import cell_on
from shark.display.picture import Picture, drawn
from shark.display.player import Player, filmed
from shark.display.style import ICE
from shark.firestorm import plain
from shark.firestorm.kit.frames import block_walls
from shark.firestorm.kit.inputs import checked, level_limit
from shark.firestorm.kit.runs import FirestormRun
from shark.firestorm.rules import RULES, Rules, count_icy_neighbours, melt
from shark.grid import Cell, Grid, cells, inside
from shark.kit.limits import InputError, Limit

DRAWN_SIDE = Limit("the side", 1, 8)
Marks = Mapping[str, Collection[Cell]]


def ice_board(title: str, ice: Any, marks: Marks | None = None) -> Board:
    board = amounts_board(title, np.array(ice), ICE, most=max(np.max(ice), 4))
    board.marks = dict(marks or {})
    return board


def wave_board(title: str, ice: Any, waves: Sequence[Sequence[Cell]]) -> Board:
    """A cell that has been reached shows the number of its wave, and other ice shows a dot."""
    board = ice_board(title, 2 * (np.array(ice) > 0))
    reached = {cell: number for number, wave in enumerate(waves) for cell in wave}
    board.values = {**dict.fromkeys(cells(np.array(ice)), "•"), **reached}
    return board


def blocks(n: int, *levels: int, rules: Rules = RULES) -> Picture:
    """A grid of side 2 ** n with its cells numbered, and what each level's turn makes of it."""
    side = 2 ** Limit("N", 1, 3).check(n, "to draw every number")
    numbered = np.arange(1, side * side + 1).reshape(side, side)
    boards = [ice_board("Before", numbered)]
    for level in levels:
        turned = FirestormRun(numbered, [level], rules)[1]
        size = 2**turned.level
        boards.append(ice_board(f"After L = {level}: blocks of {size}×{size}", turned.ice))
        boards[-1].walls = block_walls(boards[-1], size)
    for board in boards:
        board.fills = {cell: ICE[3] for cell, value in board.values.items() if value in numbered[0]}
    return Picture(*boards, title="Each block turns in its own place. Follow the top row")


def follow(size: int, *, row: int | None = None, col: int | None = None) -> Picture:
    """One row or one column of a block, before and after the turn."""
    places = range(DRAWN_SIDE.check(size, "to draw every number"))
    if (row is None) == (col is None):
        raise InputError("give a row or a column, as in follow(4, row=0) or follow(4, col=0)")
    if row is not None:
        row = Limit("the row", 0, size - 1).check(row, "follow")
        line, title = [(row, c) for c in places], f"Row {row} becomes column {size - 1 - row}"
    else:
        col = Limit("the column", 0, size - 1).check(col, "follow")
        line, title = [(r, col) for r in places], f"Column {col} becomes row {col}"
    turned = [plain.turn_cell(r, c, size) for r, c in line]
    boards = [
        Board(name, places, places, dict(zip(at, "abcdefgh")), dict.fromkeys(at, ICE[3]), n=size)
        for name, at in [("Before", line), ("After", turned)]
    ]
    return Picture(*boards, title=title)


def inside_block(n: int, level: int, cell: Cell) -> Picture:
    """One cell's turn in three steps: take away its block's corner, turn, and add the corner."""
    side = 2 ** Limit("N", 1, 3).check(n, "to draw every number")
    size = 2 ** level_limit(n).check(level, "inside_block")
    row, col = cell = cell_on(side, side, cell, "the cell")
    r, c = row % size, col % size
    top, left = row - r, col - c
    new_r, new_c = plain.turn_cell(r, c, size)
    end = top + new_r, left + new_c

    def board(title: str, side: int, marked: Cell, corner: Cell) -> Board:
        drawing = Board(title, range(side), range(side), marks={"look here": [marked]}, n=side)
        block = [(corner[0] + r, corner[1] + c) for r in range(size) for c in range(size)]
        drawing.fills, drawing.walls = dict.fromkeys(block, ICE[1]), block_walls(drawing, size)
        return drawing

    turning = board(f"Inside the block:\n{(r, c)} → {(new_r, new_c)}", size, (new_r, new_c), (0, 0))
    turning.arrows = [[(r, c), (new_r, new_c)]]
    turning.values = {(r, c): "from", (new_r, new_c): "to"}
    return Picture(
        board(f"{cell} is\ncorner {(top, left)} + {(r, c)}", side, cell, (top, left)),
        turning,
        board(f"Corner {(top, left)} + {(new_r, new_c)}\nis {end}", side, end, (top, left)),
        title="Take away the corner, turn, and add the corner back",
    )


def neighbours(ice: Any, *centres: Cell, ax: Axes | None = None) -> Picture | Axes:
    """The side neighbours that the melt looks at, for each of some cells."""
    ice = _drawable(ice)
    n, boards = len(ice), []
    for centre in centres:
        row, col = cell = cell_on(n, n, centre, "the cell")
        icy = plain.icy_neighbours(ice.tolist(), row, col)
        sides = [(row - 1, col), (row + 1, col), (row, col - 1), (row, col + 1)]
        marks = {"look here": [cell], "off the grid": [at for at in sides if not inside(at, n)]}
        title = f"Icy neighbours: {len(icy)}\nIts ice: {ice[cell]} → {melt(ice)[cell]}"
        boards.append(ice_board(title, ice, marks))
        boards[-1].rows = boards[-1].cols = range(-1, n + 1)
        boards[-1].arrows = [[neighbour, cell] for neighbour in icy]
    return drawn(*boards, title="One arrow for each icy neighbour", ax=ax)


def counts(ice: Any) -> Picture:
    """A whole melt: the ice, each icy cell's count of icy neighbours, and the result."""
    ice = _drawable(ice)
    count, melting = count_icy_neighbours(ice), cells(ice != melt(ice))
    counted = wave_board("Icy neighbours", ice, [])
    counted.values, counted.marks = {at: count[at] for at in cells(ice)}, {"look here": melting}
    after = ice_board("After the melt", melt(ice), {"changed": melting})
    return Picture(ice_board("Before", ice), counted, after, title="Count everywhere, then melt")


def waves(ice: Any, start: Cell, *shown: int) -> Picture:
    """A flood fill from one cell, stopped after each of some waves. By default, after the last."""
    ice = _drawable(ice)
    row, col = cell_on(len(ice), len(ice), start, "the start")
    if not ice[row, col]:
        raise InputError(f"a flood fill must start on ice, but {(row, col)} has none")
    found = plain.flood(ice.tolist(), row, col)
    boards = []
    for number in shown or [len(found) - 1]:
        so_far = found[: Limit("the wave", 0, len(found) - 1).check(number, "waves") + 1]
        boards.append(wave_board(f"Wave {number}", ice, so_far))
        boards[-1].marks = {"newest wave": so_far[-1]}
    return Picture(*boards, title=f"The distance from {(row, col)}")


def search(ice: Any) -> Player:
    """The search for every lump, a wave to a frame."""
    ice = _drawable(ice)
    boards = [wave_board("Before the search", ice, [])]
    captions = ["A dot is an icy cell that has not been seen yet."]
    lumps = plain.find_lumps(ice.tolist())
    finished: dict[Cell, str] = {}
    for count, lump in enumerate(lumps, 1):
        found = plain.flood(ice.tolist(), *lump[0])
        for number, wave in enumerate(found):
            board = wave_board(f"Lump {count}, wave {number}", ice, found[: number + 1])
            size = sum(map(len, found[: number + 1]))
            board.values, board.marks = {**board.values, **finished}, {"newest wave": wave}
            boards.append(board)
            captions.append(f"Lump {count}. New cells: {len(wave)}. Its cells so far: {size}.")
        finished |= dict.fromkeys(lump, "✓")
    largest: list[Cell] = max(lumps, key=len, default=[])
    boards.append(replace(boards[0], title="The end", values=finished))
    boards[-1].marks = {"largest lump": largest}
    captions.append(f"Every icy cell has been seen. Cells in the largest lump: {len(largest)}.")
    return filmed([[board] for board in boards], captions)


def _drawable(ice: Any) -> Grid:
    grid, _ = checked(ice, [])
    DRAWN_SIDE.check(len(grid), "to draw every number")
    return grid

"""The firestorm's figures. Cells count from 0."""

from dataclasses import replace
from typing import Any

import numpy as np

from shark.firestorm import plain
from shark.firestorm.problem import run as run_of
from shark.firestorm.rules import RULES, Rules, count_icy_neighbours, melt
from shark.grid import Cell, Grid, cells
from sharkkit.core import InputError, Limit, cell_on, tr, tr_later
from sharkkit.draw.board import Board
from sharkkit.draw.colours import ICE
from sharkkit.draw.picture import Picture
from sharkkit.draw.player import Player
from sharkkit.spells.firestorm.runs import block_walls, ice_board, neighbours_board, wave_board

DRAWN_SIDE = Limit(tr_later("the side"), 1, 8)


def blocks(n: int, *levels: int, rules: Rules = RULES) -> Picture:
    """A grid of side 2 ** n with its cells numbered, and what each level's turn makes of it."""
    side = 2 ** Limit("N", 1, 3).check(n, tr("to draw every number"))
    numbered = np.arange(1, side * side + 1).reshape(side, side)
    boards = [ice_board(tr("Before"), numbered)]
    for level in levels:
        turned = run_of(numbered, [level], rules)[1]
        size = 2**turned.level
        title = tr("After L = {level}: blocks of {size}×{size}", level=level, size=size)
        boards.append(ice_board(title, turned.ice))
        boards[-1].walls = block_walls(boards[-1], size)
    for board in boards:
        board.fills = {cell: ICE[3] for cell, value in board.values.items() if value in numbered[0]}
    if rules is not RULES:
        return Picture(*boards, title=tr("The changed turn. Follow the top row"))
    return Picture(*boards, title=tr("Each block turns in its own place. Follow the top row"))


def follow(size: int, *, row: int | None = None, col: int | None = None) -> Picture:
    """One row or one column of a block, before and after the turn."""
    places = range(DRAWN_SIDE.check(size, tr("to draw every number")))
    if (row is None) == (col is None):
        raise InputError("give a row or a column, as in follow(4, row=0) or follow(4, col=0)")
    if row is not None:
        row = Limit(tr_later("the row"), 0, size - 1).check(row, "follow")
        line = [(row, c) for c in places]
        title = tr("Row {row} becomes column {col}", row=row, col=size - 1 - row)
    else:
        col = Limit(tr_later("the column"), 0, size - 1).check(col, "follow")
        line = [(r, col) for r in places]
        title = tr("Column {col} becomes row {col}", col=col)
    turned = [plain.turn_cell(r, c, size) for r, c in line]
    boards = [
        Board(name, places, places, dict(zip(at, "abcdefgh")), dict.fromkeys(at, ICE[3]), n=size)
        for name, at in [(tr("Before"), line), (tr("After"), turned)]
    ]
    return Picture(*boards, title=title)


def inside_block(n: int, level: int, cell: Cell) -> Picture:
    """One cell's turn in three steps: take away its block's corner, turn, and add the corner."""
    side = 2 ** Limit("N", 1, 3).check(n, tr("to draw every number"))
    size = 2 ** Limit(tr_later("a level"), 0, n).check(level, "inside_block")
    row, col = cell = cell_on(side, side, cell, tr("the cell"))
    r, c = old = row % size, col % size
    top, left = row - r, col - c
    new_r, new_c = new = plain.turn_cell(r, c, size)
    end = top + new_r, left + new_c

    def board(title: str, side: int, marked: Cell, corner: Cell) -> Board:
        drawing = Board(title, range(side), range(side), marks={"look here": [marked]}, n=side)
        block = [(corner[0] + r, corner[1] + c) for r in range(size) for c in range(size)]
        drawing.fills, drawing.walls = dict.fromkeys(block, ICE[1]), block_walls(drawing, size)
        return drawing

    turning = board(tr("Inside the block:\n{old} → {new}", old=old, new=new), size, new, (0, 0))
    turning.arrows = [[old, new]]
    turning.values = {old: tr("from"), new: tr("to")}
    first = tr("{cell} is\ncorner {corner} + {old}", cell=cell, corner=(top, left), old=old)
    last = tr("Corner {corner} + {new}\nis {cell}", corner=(top, left), new=new, cell=end)
    return Picture(
        board(first, side, cell, (top, left)),
        turning,
        board(last, side, end, (top, left)),
        title=tr("Take away the corner, turn, and add the corner back"),
    )


def neighbours(ice: Any, *centres: Cell) -> Picture:
    """The side neighbours that the melt looks at, for each of some cells."""
    ice = _drawable(ice)
    n, boards = len(ice), []
    for centre in centres:
        row, col = cell = cell_on(n, n, centre, tr("the cell"))
        icy = plain.icy_neighbours(ice.tolist(), row, col)
        told = tr_later("Icy neighbours: {count}\nIts ice: {old} → {new}")
        title = tr(told, count=len(icy), old=ice[cell], new=melt(ice)[cell])
        boards.append(neighbours_board(title, ice, cell, icy))
    return Picture(*boards, title=tr("One arrow for each icy neighbour"))


def counts(ice: Any) -> Picture:
    """A whole melt: the ice, each icy cell's count of icy neighbours, and the result."""
    ice = _drawable(ice)
    count, melting = count_icy_neighbours(ice), cells(ice != melt(ice))
    counted = wave_board(tr("Icy neighbours"), ice, [])
    counted.values, counted.marks = {at: count[at] for at in cells(ice)}, {"look here": melting}
    after = ice_board(tr("After the melt"), melt(ice), {"changed": melting})
    return Picture(
        ice_board(tr("Before"), ice), counted, after, title=tr("Count everywhere, then melt")
    )


def waves(ice: Any, start: Cell, *shown: int) -> Picture:
    """A flood fill from one cell, stopped after each of some waves. By default, after the last."""
    ice = _drawable(ice)
    row, col = cell_on(len(ice), len(ice), start, tr("the start cell"))
    if not ice[row, col]:
        raise InputError("a flood fill must start on ice, but {cell} has none", cell=(row, col))
    found = plain.flood(ice.tolist(), row, col)
    limit = Limit(tr_later("the wave's number"), 0, len(found) - 1)
    boards = []
    for number in shown or [len(found) - 1]:
        so_far = found[: limit.check(number, "waves") + 1]
        boards.append(wave_board(tr("Wave {number}", number=number), ice, so_far))
        boards[-1].marks = {"newest wave": so_far[-1]}
    return Picture(*boards, title=tr("The distance from {cell}", cell=(row, col)))


def search(ice: Any) -> Player:
    """The search for every lump, a wave to a frame."""
    ice = _drawable(ice)
    boards = [wave_board(tr("Before the search"), ice, [])]
    captions = [tr("A dot is an icy cell that has not been seen yet.")]
    lumps = plain.find_lumps(ice.tolist())
    finished: dict[Cell, str] = {}
    for count, lump in enumerate(lumps, 1):
        found = plain.flood(ice.tolist(), *lump[0])
        for number, wave in enumerate(found):
            title = tr("Lump {lump}, wave {number}", lump=count, number=number)
            board = wave_board(title, ice, found[: number + 1])
            size = sum(map(len, found[: number + 1]))
            board.values, board.marks = {**board.values, **finished}, {"newest wave": wave}
            boards.append(board)
            caption = tr_later("Lump {lump}. New cells: {new}. Its cells so far: {size}.")
            captions.append(tr(caption, lump=count, new=len(wave), size=size))
        finished |= dict.fromkeys(lump, "✓")
    largest: list[Cell] = max(lumps, key=len, default=[])
    boards.append(replace(boards[0], title=tr("The end"), values=finished))
    boards[-1].marks = {"largest lump": largest}
    captions.append(
        tr("Every icy cell has been seen. Cells in the largest lump: {size}.", size=len(largest))
    )
    return Player([[board] for board in boards], captions)


def _drawable(ice: Any) -> Grid:
    grid = run_of(ice, []).grid
    DRAWN_SIDE.check(len(grid), tr("to draw every number"))
    return grid

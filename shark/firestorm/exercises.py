"""The firestorm's exercises. Together they make the solution in plain.py."""

from collections import Counter
from itertools import product
from random import Random

import numpy as np

from shark.firestorm import plain
from shark.firestorm.rules import Rules
from shark.grid import Cell, cells
from sharkkit.draw.board import Board
from sharkkit.practice.whole_solution import WholeSolution
from sharkkit.spells.firestorm.marking import AROUND_A_BARE_CELL, MARKING, holed_case
from sharkkit.spells.firestorm.runs import block_walls, ice_board, neighbours_board, wave_board
from sharkkit.translation import tr, tr_later, tr_n

__all__ = ["find_lumps", "flood", "icy_neighbours", "melt", "solve", "turn", "turn_cell"]

Rows = list[list[int]]
HOLED = [holed_case(2, [1, 2], Random(20058)), holed_case(3, [2, 0, 3], Random(20058))]
solve = WholeSolution(plain.solve, MARKING)
part = solve.parts([*HOLED, (AROUND_A_BARE_CELL[0], [0])])
SHEETS = [
    [[1] * 4 for _ in range(4)],
    [[0] * 4 for _ in range(4)],
    *AROUND_A_BARE_CELL,
    *(holed_case(n, [], Random(seed))[0] for seed, n in enumerate([2, 2, 2, 2, 2, 2, 3, 3])),
]
NUMBERED = {n: np.arange(1, 4**n + 1).reshape(2**n, 2**n).tolist() for n in (1, 2, 3, 4)}


def _draw_cell(turned: Cell, r: int, c: int, size: int) -> Board:
    places = range(size)
    values = {(r, c): tr("from"), turned: tr("to")}
    return Board("", places, places, values, arrows=[[(r, c), turned]], n=size)


turn_cell = part(
    plain.turn_cell,
    [(r, c, size) for size in (4, 2, 1, 8) for r, c in product(range(size), repeat=2)],
    draw=_draw_cell,
)


def _draw_turn(turned: Rows, ice: Rows, level: int) -> Board:
    board = ice_board("", turned)
    board.walls = block_walls(board, 2**level)
    return board


turn = part(
    plain.turn,
    [(grid, level) for n, grid in NUMBERED.items() for level in range(n, -1, -1)],
    draw=_draw_turn,
    plug=lambda mine: Rules(turn=lambda ice, level: mine(ice.tolist(), level)),
)


icy_neighbours = part(
    plain.icy_neighbours,
    [(ice, *cell) for ice in SHEETS[:6] for cell in product([1, 0, 2, 3], repeat=2)],
    sort=sorted,
    keeps="ice",
    draw=lambda found, ice, row, col: neighbours_board(str(len(found)), ice, (row, col), found),
)

melt = part(
    plain.melt,
    [(ice,) for ice in SHEETS],
    draw=lambda melted, ice: ice_board("", melted),
    plug=lambda mine: Rules(melt=lambda ice: mine(ice.tolist())),
)


def _draw_waves(waves: list[list[Cell]], ice: Rows, row: int, col: int) -> Board:
    board = wave_board(tr_n("{count} wave", "{count} waves", len(waves)), ice, waves)
    visits = Counter(cell for wave in waves for cell in wave)
    board.notes = {cell: f"×{count}" for cell, count in visits.items() if count > 1}
    return board


flood = part(
    plain.flood,
    [(ice, *cell) for ice in SHEETS for cell in cells(np.array(ice))[::7]],
    wants=tr_later("It should give a list of waves, and each wave is a list of (row, col) cells."),
    sort=lambda waves: [sorted(wave) for wave in waves],
    keeps="ice",
    draw=_draw_waves,
)


def _draw_lumps(lumps: list[list[Cell]], ice: Rows) -> Board:
    """Each cell shows the size of its lump."""
    board = wave_board(str([len(lump) for lump in lumps]), ice, [])
    board.values = {cell: len(lump) for lump in lumps for cell in lump}
    return board


find_lumps = part(
    plain.find_lumps,
    [(ice,) for ice in SHEETS],
    wants=tr_later("It should give a list of lumps, and each lump is a list of (row, col) cells."),
    sort=lambda lumps: sorted(sorted(lump) for lump in lumps),
    draw=_draw_lumps,
    plug=lambda mine: Rules(find_lumps=lambda ice: mine(ice.tolist())),
)

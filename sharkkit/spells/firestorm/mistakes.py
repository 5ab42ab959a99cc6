"""The firestorm's known mistakes. Each is the true rule book with a rule replaced."""

from functools import partial
from itertools import product

import numpy as np

from shark.firestorm import plain
from shark.firestorm.rules import count_icy_neighbours, find_lumps, melt, turn
from shark.grid import Cell, Grid, cells
from sharkkit.judge.mistakes import Mistake, remembering, replacing
from sharkkit.spells.twins import slide_quarters

Lumps = list[list[Cell]]


def turn_in_place(ice: Grid, level: int) -> Grid:
    ice, size = ice.copy(), 2**level
    for row, col in product(range(len(ice)), repeat=2):
        r, c = row % size, col % size
        ice[row - r + c, col - c + size - 1 - r] = ice[row, col]
    return ice


def melt_in_place(ice: Grid) -> Grid:
    rows = ice.tolist()
    for row, col in cells(ice):
        if len(plain.icy_neighbours(rows, row, col)) < 3:
            rows[row][col] -= 1
    return np.array(rows)


def turn_and_melt_by_old_counts(ice: Grid, level: int) -> Grid:
    return np.maximum(turn(ice, level) - (count_icy_neighbours(ice) < 3), 0)


def search_from_every_cell(ice: Grid, count_bare_start: bool) -> Lumps:
    unseen, lumps = ice.tolist(), []
    for row, col in product(range(len(ice)), repeat=2):
        reached = [cell for wave in plain.flood(unseen, row, col) for cell in wave]
        lumps.append([cell for cell in reached if ice[cell] > 0 or count_bare_start])
        for r, c in reached:
            unseen[r][c] = 0
    return [lump for lump in lumps if lump]


def lumps_or_crash(ice: Grid) -> Lumps:
    if not ice.any():
        raise ValueError("max() of an empty list of lumps")  # not shown
    return find_lumps(ice)


mistake = partial(Mistake, lesson="11_firestorm")
MISTAKES = [
    mistake(
        "no-ice-unhandled",
        "The program crashes when no ice is left, as when it takes max of an empty list.\n"
        "With no ice, both answers are 0.",
        replacing(find_lumps=lumps_or_crash),
    ),
    mistake(
        "search-starts-on-bare-cell",
        "A search starts on a cell with no ice, and so joins the lumps around that cell.\n"
        "Start a search only on a cell that has ice.",
        replacing(find_lumps=partial(search_from_every_cell, count_bare_start=False)),
    ),
    mistake(
        "bare-start-counted",
        "A search starts on a cell with no ice, and counts that cell as part of a lump.\n"
        "Start a search only on a cell that has ice.",
        replacing(find_lumps=partial(search_from_every_cell, count_bare_start=True)),
    ),
    mistake(
        "counts-all-icy-cells",
        "The second answer counts the cells of all the lumps together.\n"
        "Start the count afresh for each lump, and keep the largest.",
        replacing(find_lumps=lambda ice: [cells(ice)]),
    ),
    mistake(
        "melts-in-place",
        "A cell melts while others are still being judged, so one melt causes the next.\n"
        "Judge every cell on the old grid, and write to a second one.",
        replacing(melt=melt_in_place),
    ),
    mistake(
        "melts-below-zero",
        "A cell with no ice loses 1 too, and goes below 0.\nOnly a cell that has ice can melt.",
        replacing(melt=lambda ice: ice - (count_icy_neighbours(ice) < 3)),
    ),
    mistake(
        "outside-is-ice",
        "Cells off the grid count as ice, as when the program counts bare neighbours.\n"
        "Count the icy ones: a corner has at most two, and so always melts.",
        replacing(melt=lambda ice: melt(np.pad(ice, 1, constant_values=1))[1:-1, 1:-1]),
    ),
    mistake(
        "melts-before-turning",
        "The melt is judged on the grid as it was before the turn.\n"
        "Turn first, and then count the neighbours on the turned grid.",
        replacing(turn=lambda ice, level: turn(melt(ice), level), melt=lambda ice: ice),
        replacing(turn=turn_and_melt_by_old_counts, melt=lambda ice: ice),
    ),
    mistake(
        "level-zero-skipped",
        "A cast of level 0 is skipped altogether.\nIt turns nothing, but the ice still melts.",
        remembering(melt=lambda after, ice: melt(ice) if after["turn"].level else ice),
    ),
    mistake(
        "turns-anticlockwise",
        "The blocks turn anticlockwise.\n"
        "Clockwise, (r, c) goes to (c, size - 1 - r): the top row becomes the right column.",
        replacing(turn=lambda ice, level: turn(turn(turn(ice, level), level), level)),
    ),
    mistake(
        "turns-in-place",
        "The turn writes over cells that it has not yet read.\n"
        "Write to a second grid, and remember that turned = ice makes no copy.",
        replacing(turn=turn_in_place),
    ),
    mistake(
        "quarters-slide",
        "The four quarters of a block slide round without turning, as in CodeTree's problem.\n"
        "In BOJ's, the whole block turns: (r, c) goes to (c, size - 1 - r).",
        replacing(turn=slide_quarters),
    ),
]

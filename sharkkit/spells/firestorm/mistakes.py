"""The firestorm's known mistakes. Each is the true rule book with a rule replaced."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from itertools import product

import numpy as np

from shark.firestorm import plain
from shark.firestorm.rules import Rules, World, count_icy_neighbours, find_lumps, melt, phases, turn
from shark.grid import Cell, Grid, cells
from sharkkit.core.translation import tr_later
from sharkkit.judge.problem import Mistake, Variant
from sharkkit.spells.firestorm.runs import FirestormRun

Lumps = list[list[Cell]]


def turn_anticlockwise(ice: Grid, level: int) -> Grid:
    return turn(turn(turn(ice, level), level), level)


def turn_in_place(ice: Grid, level: int) -> Grid:
    size = 2**level
    for row, col in product(range(len(ice)), repeat=2):
        r, c = row % size, col % size
        ice[row - r + c, col - c + size - 1 - r] = ice[row, col]
    return ice


def slide_quarters(ice: Grid, level: int) -> Grid:
    """Turn each block, and then turn each of its quarters back."""
    return turn_anticlockwise(turn(ice, level), level - 1) if level else ice


def melt_in_place(ice: Grid) -> Grid:
    rows = ice.tolist()
    for row, col in cells(ice):
        if len(plain.icy_neighbours(rows, row, col)) < 3:
            rows[row][col] -= 1
    return np.array(rows)


def melt_bare_cells_too(ice: Grid) -> Grid:
    return ice - (count_icy_neighbours(ice) < 3)


def melt_with_ice_outside(ice: Grid) -> Grid:
    return melt(np.pad(ice, 1, constant_values=1))[1:-1, 1:-1]


class SkipsLevelZero(FirestormRun):
    def _phases(self) -> Iterator[tuple[int, str, World]]:
        levels = iter(self.levels)
        rules = replace(self.rules, melt=lambda ice: melt(ice) if next(levels) else ice)
        return phases(self.grid, self.levels, rules)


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


def mistake(id: str, explanation: str, *variants: Rules | Variant) -> Mistake:
    runs = [partial(FirestormRun, rules=v) if isinstance(v, Rules) else v for v in variants]
    return Mistake(id, "11_firestorm", explanation, runs)


MISTAKES = [
    mistake(
        "no-ice-unhandled",
        tr_later(
            "The program crashes when no ice is left, as when it takes max of an empty list.\n"
            "With no ice, both answers are 0."
        ),
        Rules(find_lumps=lumps_or_crash),
    ),
    mistake(
        "search-starts-on-bare-cell",
        tr_later(
            "A search starts on a cell with no ice, and so joins the lumps around that cell.\n"
            "Start a search only on a cell that has ice."
        ),
        Rules(find_lumps=partial(search_from_every_cell, count_bare_start=False)),
    ),
    mistake(
        "bare-start-counted",
        tr_later(
            "A search starts on a cell with no ice, and counts that cell as part of a lump.\n"
            "Start a search only on a cell that has ice."
        ),
        Rules(find_lumps=partial(search_from_every_cell, count_bare_start=True)),
    ),
    mistake(
        "counts-all-icy-cells",
        tr_later(
            "The second answer counts the cells of all the lumps together.\n"
            "Start the count afresh for each lump, and keep the largest."
        ),
        Rules(find_lumps=lambda ice: [cells(ice)]),
    ),
    mistake(
        "melts-in-place",
        tr_later(
            "A cell melts while others are still being judged, so one melt causes the next.\n"
            "Judge every cell on the old grid, and write to a second one."
        ),
        Rules(melt=melt_in_place),
    ),
    mistake(
        "melts-below-zero",
        tr_later(
            "A cell with no ice loses 1 too, and goes below 0.\nOnly a cell that has ice can melt."
        ),
        Rules(melt=melt_bare_cells_too),
    ),
    mistake(
        "outside-is-ice",
        tr_later(
            "Cells off the grid count as ice, as when the program counts bare neighbours.\n"
            "Count the icy ones: a corner has at most two, and so always melts."
        ),
        Rules(melt=melt_with_ice_outside),
    ),
    mistake(
        "melts-before-turning",
        tr_later(
            "The melt is judged on the grid as it was before the turn.\n"
            "Turn first, and then count the neighbours on the turned grid."
        ),
        Rules(turn=lambda ice, level: turn(melt(ice), level), melt=lambda ice: ice),
        Rules(
            turn=lambda ice, level: np.maximum(
                turn(ice, level) - (count_icy_neighbours(ice) < 3), 0
            ),
            melt=lambda ice: ice,
        ),
    ),
    mistake(
        "level-zero-skipped",
        tr_later(
            "A cast of level 0 is skipped altogether.\nIt turns nothing, but the ice still melts."
        ),
        SkipsLevelZero,
    ),
    mistake(
        "turns-anticlockwise",
        tr_later(
            "The blocks turn anticlockwise.\n"
            "Clockwise, (r, c) goes to (c, size - 1 - r): the top row becomes the right column."
        ),
        Rules(turn=turn_anticlockwise),
    ),
    mistake(
        "turns-in-place",
        tr_later(
            "The turn writes over cells that it has not yet read.\n"
            "Write to a second grid, and remember that turned = ice makes no copy."
        ),
        Rules(turn=turn_in_place),
    ),
    mistake(
        "quarters-slide",
        tr_later(
            "The four quarters of a block slide round without turning, as in CodeTree's "
            "problem.\n"
            "In BOJ's, the whole block turns: (r, c) goes to (c, size - 1 - r)."
        ),
        Rules(turn=slide_quarters),
    ),
]

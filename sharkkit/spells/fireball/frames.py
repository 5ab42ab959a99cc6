"""One state of a fireball run, as a board or a heat map, for filmstrips and players."""

from collections.abc import Sequence
from itertools import product

import numpy as np

from shark.fireball.plain import DC, DR, Ball, group
from shark.grid import Cell, Grid, inside
from sharkkit.draw.board import Board, window
from sharkkit.draw.plots import HeatMap
from sharkkit.draw.style import DEEP_FIRE, FIRE, PAPER
from sharkkit.spells.fireball.inputs import listed
from sharkkit.spells.fireball.runs import State, crowds


def balls_board(title: str, balls: Sequence[Ball], n: int, centre: Cell = (0, 0)) -> Board:
    """Each cell's masses, with their speeds below, and an arrowhead for each direction."""
    cells = group(list(balls))
    strays = [cell for cell in cells if not inside(cell, n)]
    rows, cols = zip((0, 0), (n - 1, n - 1), *strays)
    board = Board(
        title,
        window(centre[0], range(min(rows), max(rows) + 1)),
        window(centre[1], range(min(cols), max(cols) + 1)),
        n=n,
        roomy=True,
    )
    shown = filter(board.has, product(board.rows, board.cols))
    empty = dict.fromkeys(shown, "")  # so that no row or column is trimmed away
    board.values = empty | {cell: _masses(here) for cell, here in cells.items()}
    board.notes = {cell: _speeds(here) for cell, here in cells.items()}
    board.fills = dict.fromkeys(cells, FIRE)
    board.pointers = [((r, c), (DR[d], DC[d])) for r, c, _, _, d in balls if d in range(8)]
    board.marks = {"off the grid": strays}
    return board


def _masses(here: list[Ball]) -> str:
    masses = [m for _, _, m, _, _ in here]
    if len(masses) >= 4:
        return f"{len(masses)}×{masses[0]}" if len(set(masses)) == 1 else f"Σ{sum(masses)}"
    return "+".join(map(str, masses))


def _speeds(here: list[Ball]) -> str:
    speeds = [s for _, _, _, s, _ in here]
    if len(speeds) >= 4:
        return f"s {speeds[0]}" if len(set(speeds)) == 1 else f"s Σ{sum(speeds)}"
    return "s " + ",".join(map(str, speeds))


def amounts(state: State) -> Grid:
    """The mass on each cell."""
    masses = np.zeros((state.n, state.n), np.int64)
    for r, c, m, _, _ in state.fireballs:
        if inside((r, c), state.n):
            masses[r, c] += m
    return masses


def differences(state: State, other: State) -> Grid:
    """The cells in which two states differ, a (row, col) to a row."""
    mine, theirs = group(state.fireballs), group(other.fireballs)
    differing = [cell for cell in sorted(mine | theirs) if mine.get(cell) != theirs.get(cell)]
    return np.array(differing, int).reshape(-1, 2)


def board(state: State, centre: Cell, most: float, differing: list[Cell] | None) -> Board:
    drawing = balls_board(state.title, state.fireballs, state.n, centre)
    before = group(listed(state.before.balls))
    if state.phase == "move":
        drawing.marks["fireball was here"] = before.keys() - group(state.fireballs).keys()
    if differing is not None:
        drawing.marks["differs"] = differing
    elif state.phase == "collide":
        drawing.marks["changed"] = crowds(state.before.balls)
    elif state.phase == "vanish":
        drawing.marks["changed"] = before.keys() - group(state.fireballs).keys()
    return drawing


def overview(state: State) -> HeatMap:
    return HeatMap(state.title, amounts(state), [PAPER, DEEP_FIRE])

"""Fireballs on a board."""

from collections.abc import Sequence
from itertools import product

from shark.fireball.plain import DC, DR, Ball, group
from shark.grid import Cell, inside
from sharkkit.draw.board import Board, window
from sharkkit.draw.colours import FIRE


def compass_board(title: str, directions: Sequence[int]) -> Board:
    numbers = {(DR[d], DC[d]): d for d in directions}
    arrows = [[(0, 0), step] for step in numbers]
    return Board(title, range(-1, 2), range(-1, 2), numbers, {(0, 0): FIRE}, arrows=arrows)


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

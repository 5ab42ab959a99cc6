"""Fireballs on a board."""

from collections.abc import Sequence
from itertools import product

from shark.fireball.plain import DC, DR, Ball, group
from shark.grid import Cell, inside
from sharkkit.draw.board import Board, window
from sharkkit.draw.colours import FIRE

MOST_LETTERS = 7  # in a line of a cell, as in "s 1,2,3"
LARGEST_WITH_LINES = 6


def compass_board(title: str, directions: Sequence[int]) -> Board:
    numbers = {(DR[d], DC[d]): d for d in directions}
    arrows = [[(0, 0), step] for step in numbers]
    return Board(title, range(-1, 2), range(-1, 2), numbers, {(0, 0): FIRE}, arrows=arrows)


def balls_board(title: str, balls: Sequence[Ball], n: int, centre: Cell = (0, 0)) -> Board:
    """Each cell's masses, with their speeds below, and an arrowhead for each direction."""
    cells = group(list(balls))
    strays = [cell for cell in cells if not inside(cell, n)]
    spans = zip((0, 0), (n - 1, n - 1), *strays)
    down, across = (window(at, range(min(on), max(on) + 1)) for at, on in zip(centre, spans))
    board = Board(title, down, across, n=n, roomy=True)
    shown = filter(board.has, product(board.rows, board.cols))
    empty = dict.fromkeys(shown, "")  # so that no row or column is trimmed away
    texts = {cell: _texts(here, n) for cell, here in cells.items()}
    board.values = empty | {cell: masses for cell, (masses, _) in texts.items()}
    board.notes = {cell: speeds for cell, (_, speeds) in texts.items() if speeds}
    board.fills = dict.fromkeys(cells, FIRE)
    board.pointers = [((r, c), (DR[d], DC[d])) for r, c, _, _, d in balls if d in range(8)]
    board.marks = {"off the grid": strays}
    return board


def _texts(here: list[Ball], n: int) -> tuple[str, str]:
    """The masses and the speeds. Long ones get a line to a fireball, or else are added up."""
    _, _, masses, speeds, _ = zip(*here)
    listed = "+".join(map(str, masses)), "s " + ",".join(map(str, speeds))
    if len(here) == 1 or (len(here) <= 3 and max(map(len, listed)) <= MOST_LETTERS):
        return listed
    if len(here) <= 3 and n <= LARGEST_WITH_LINES:
        return "\n".join(f"{m} s{s}" for m, s in zip(masses, speeds)), ""
    mass = f"{len(here)}×{masses[0]}" if len(set(masses)) == 1 else f"Σ{sum(masses)}"
    return mass, f"s {speeds[0]}" if len(set(speeds)) == 1 else f"s Σ{sum(speeds)}"

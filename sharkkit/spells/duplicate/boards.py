"""Fish, the shark and the smell on a board."""

from collections.abc import Collection
from decimal import Decimal
from itertools import pairwise

from shark.duplicate.plain import DC, DR, Counts, Rows, per_cell
from shark.duplicate.rules import N
from shark.grid import ARROWS, Cell
from sharkkit.draw.board import Board
from sharkkit.draw.colours import FISH

CELLS = [(row, col) for row in range(N) for col in range(N)]
SMELLS = {1: "smell, timer 1", 2: "smell, timer 2", 3: "smell, timer 3"}  # not shown


def spelled(start: Cell, path: list[Cell]) -> str:
    """A path as arrows, such as "↑ ← ↓". A step to a cell that is no neighbour is a dot."""
    steps = [(r - row, c - col) for (row, col), (r, c) in pairwise([start, *path])]
    return " ".join(ARROWS.get(step, "·") for step in steps) or "·"


def short(count: int) -> str:
    """A count that fits in a cell or a caption."""
    return str(count) if count < 10**7 else f"{Decimal(count):.1e}"


def sea(title: str, fish: Counts, shark: Cell | None = None, smell: Rows | None = None) -> Board:
    """Each cell's number of fish, with an arrowhead for each way that they face."""
    crowd = per_cell(fish)
    values = {(r, c): short(crowd[r][c]) if crowd[r][c] else "" for r, c in CELLS}
    board = Board(title, range(N), range(N), values, n=N, rim=FISH)
    board.fills = {(row, col): FISH for row, col, _ in fish}
    board.pointers = [((row, col), (DR[d], DC[d])) for row, col, d in fish]
    board.marks["shark"] = [shark] if shark else []
    if smell:
        board.marks |= smell_marks({(row, col): smell[row][col] for row, col in CELLS})
    return board


def smell_marks(timers: dict[Cell, int]) -> dict[str, Collection[Cell]]:
    """As many waves as the timer says, up to three."""
    return {
        name: [cell for cell, timer in timers.items() if min(timer, 3) == waves]
        for waves, name in SMELLS.items()
    }

"""The tornado's path and its mask on a board."""

from collections import Counter
from collections.abc import Mapping, Sequence

from shark.grid import Cell, Offset, inside
from shark.tornado.problem import run
from shark.tornado.rules import HEADINGS, RULES, Rules
from sharkkit.core.limits import Limit
from sharkkit.core.translation import tr, tr_later
from sharkkit.draw.board import Board
from sharkkit.draw.colours import SAND, tint
from sharkkit.spells.tornado.states import heading_label

HEADING = Limit(tr_later("the heading"), 0, 3)


def path_board(title: str, cells: Sequence[Cell], n: int) -> Board:
    """A path, with the step on which it reaches each cell."""
    trail = [(row, col) for row, col in cells]
    strays = [cell for cell in trail if not inside(cell, n)]
    span = range(-1, n + 1) if strays else range(n)
    steps = {cell: step for step, cell in enumerate(trail)}
    board = Board(title, span, span, steps, trail=trail, n=n)
    board.marks = {"tornado": trail[-1:], "off the grid": strays}
    return board


def offsets_board(title: str, values: Mapping[Offset, object], reach: int = 2) -> Board:
    """Values around (0, 0). The row and column numbers are dr and dc."""
    span = range(-reach, reach + 1)
    return Board(title, span, span, values)


def mask_board(heading: int, book: Rules = RULES) -> Board:
    heading = HEADING.check(heading, tr("to draw a mask"))
    book = run([[0] * 3] * 3, book).rules  # which are checked
    shares: Counter[Offset] = Counter()
    for offset, percent in book.mask.shares:
        shares[book.face(offset, heading)] += percent
    alpha = book.face(book.mask.alpha, heading)
    x = (-HEADINGS[heading][0], -HEADINGS[heading][1])
    values = {x: "x", (0, 0): "y"} | {cell: f"{percent}%" for cell, percent in shares.items()}
    values[alpha] = f"α+{shares[alpha]}%" if alpha in shares else "α"
    board = offsets_board(f"{heading}: {heading_label(heading)}", values, max(book.mask.reach, 2))
    board.fills = {cell: tint(percent, 14, SAND) for cell, percent in shares.items()}
    board.fills |= {alpha: SAND[-1]}
    board.trail, board.marks = [x, (0, 0)], {"tornado": [(0, 0)]}
    return board

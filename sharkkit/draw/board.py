"""What a picture of a grid holds. painting.py draws it, so this needs no matplotlib."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import chain
from typing import Any, ClassVar

import numpy as np

from shark.grid import Cell, Grid, Offset
from sharkkit.core import Limit, State, World, tr
from sharkkit.draw import colours

WINDOW = 13  # the most cells across that a board shows with numbers


@dataclass
class Board:
    """Cells with numbers and marks. Whatever lies outside `rows` and `cols` is left out."""

    title: str
    rows: range
    cols: range
    values: Mapping[Cell, object] = field(default_factory=dict)
    fills: Mapping[Cell, str] = field(default_factory=dict)
    notes: Mapping[Cell, str] | None = None  # small, at the top right
    marks: dict[str, Collection[Cell]] = field(default_factory=dict)  # by their key in MARKS
    trail: Sequence[Cell] = ()
    arrows: Sequence[Sequence[Cell]] = ()
    walls: Sequence[tuple[Cell, Cell]] = ()  # a thick line between each pair of neighbours
    pointers: Sequence[tuple[Cell, Offset]] = ()  # which way the things in a cell face
    things: Mapping[Cell, Sequence[str]] = field(default_factory=dict)  # the ids on each cell
    regions: Sequence[Collection[Cell]] = ()  # each is outlined
    roomy: bool = False  # larger cells, with the note under the value and both clear of pointers
    n: int | None = None  # the grid's size, if the board may show more or less than the grid
    width: int | None = None  # the grid's columns, if it is not square
    tiled: bool = False  # the plane is covered with copies of the grid
    first: int | None = 0  # the number of the first row and column; None for no numbers
    row_names: Sequence[str] = ()  # shown instead of the rows' numbers
    headings: Sequence[str] = ()  # one above every other row
    rim: str = ""  # a colour around a long value, which keeps a mark's lines off its digits

    def texts(self) -> dict[Cell, tuple[str, str]]:
        """The value and the note of each cell that has either, in reading order."""
        notes = self.notes or {}
        cells = sorted(filter(self.shows, {*self.values, *notes}))
        return {cell: (str(self.values.get(cell, "")), notes.get(cell, "")) for cell in cells}

    def mark_changes(self, changed: Collection[Cell], differing: list[Cell] | None) -> None:
        """Beside another run, what differs is marked in place of what changed."""
        self.marks |= {"changed": changed} if differing is None else {"differs": differing}

    def mark_gains(self, before: Grid, now: Grid, differing: list[Cell] | None) -> None:
        """The same, and each cell that changed says by how much."""
        changed = [cell for cell in self.values if now[cell] != before[cell]]
        self.notes = {cell: f"{now[cell] - before[cell]:+}" for cell in changed}
        self.mark_changes(changed, differing)

    def mark_strays(self, cells: Iterable[Cell], border: bool = False) -> None:
        """Mark those that are off the grid. A border round it makes room, if there are any."""
        self.marks["off the grid"] = strays = [cell for cell in cells if not self.has(cell)]
        if self.n and (strays or border):
            self.rows = self.cols = range(-1, self.n + 1)

    @property
    def is_crowded(self) -> bool:
        """Does a cell hold several lines?"""
        return any("\n" in value for value in self.values.values() if isinstance(value, str))

    def shows(self, cell: Cell) -> bool:
        return cell[0] in self.rows and cell[1] in self.cols

    def has(self, cell: Cell) -> bool:
        """Is this a cell of the grid, and not of the space around it?"""
        return self.n is None or (0 <= cell[0] < self.n and 0 <= cell[1] < (self.width or self.n))

    @property
    def is_cropped(self) -> bool:
        if self.n is None:
            return False
        return not (self.shows((0, 0)) and self.shows((self.n - 1, (self.width or self.n) - 1)))

    def edges(self, cells: list[Cell]) -> list[list[tuple[float, float]]]:
        """The lines on which the grid, or a copy of it, ends."""
        if not (self.n and cells):
            return []
        (top, left), (bottom, right) = cells[0], cells[-1]
        rows = [row for row in range(top, bottom + 2) if row % self.n == 0]
        cols = [col for col in range(left, right + 2) if col % (self.width or self.n) == 0]
        across = [[(left - 0.5, row - 0.5), (right + 0.5, row - 0.5)] for row in rows]
        down = [[(col - 0.5, top - 0.5), (col - 0.5, bottom + 0.5)] for col in cols]
        return across + down


class Drawable(State[World]):
    """A spell's state. Its title and its caption are its phase's sentences, filled with facts.

    Each has a `cell`, where to look on a big grid, and a `board(centre, most, differing)`,
    which is tinted up to `most`. `differing` is None unless it stands beside another run.
    """

    titles: ClassVar[Mapping[Any, str]]
    captions: ClassVar[Mapping[Any, str]]
    deep: ClassVar[str] = colours.DEEP_SAND  # the darkest colour of its heat map

    @property
    def title(self) -> str:
        return tr(self.titles[self.phase], move=self.move, **self.facts())

    @property
    def caption(self) -> str:
        return tr(self.captions[self.phase], move=self.move, **self.facts())

    @property
    def total(self) -> int:
        return int(self.amounts.sum())

    @property
    def trail(self) -> Sequence[Cell]:
        """A line over its heat map."""
        return ()

    def facts(self) -> dict[str, object]:
        return {}

    def differences(self, other: Any) -> Grid:
        """The cells in which two states differ, a (row, col) to a row."""
        return np.argwhere(self.amounts != other.amounts)


def drawn_size(n: object, least: int = 2, odd: bool = False) -> int:
    return Limit("N", least, WINDOW, odd).check(n, tr("to draw every number"))


def window(centre: int, span: range) -> range:
    """At most WINDOW of the rows (or columns) in `span`, around one of them."""
    start = max(min(centre - WINDOW // 2, span.stop - WINDOW), span.start)
    return range(start, min(start + WINDOW, span.stop))


def amounts_board(
    title: str, grid: Grid, shades: list[str], most: float, centre: Cell = (0, 0), border: int = 0
) -> Board:
    """The amounts around `centre`, tinted up to `most`, with room for a border round the grid."""
    height, width = grid.shape
    rows = window(centre[0], range(-border, height + border))
    cols = window(centre[1], range(-border, width + border))
    board = Board(title, rows, cols, n=height, width=width)
    amounts = {(r, c): grid[r, c] for r in rows for c in cols if board.has((r, c))}
    board.values = amounts
    board.fills = {cell: colours.tint(amount, most, shades) for cell, amount in amounts.items()}
    return board


def table_board(title: str, rows: Sequence[Sequence[Any]], **more: Any) -> Board:
    """Rows of anything, as a plain board."""
    values = {(r, c): value for r, row in enumerate(rows) for c, value in enumerate(row)}
    width = max(map(len, rows), default=0)
    return Board(title, range(max(len(rows), 1)), range(max(width, 1)), values, **more)


def offsets_board(title: str, values: Mapping[Offset, Any], reach: int = 2, **more: Any) -> Board:
    """Values around (0, 0). The row and column numbers are dr and dc."""
    span = range(-reach, reach + 1)
    return Board(title, span, span, values, **more)


def compass_board(title: str, directions: Mapping[int, Offset], **more: Any) -> Board:
    """Each direction's number, at the end of its arrow."""
    ends: dict[Offset, str] = {}
    for d, step in directions.items():
        ends[step] = f"{ends[step]},{d}" if step in ends else str(d)
    reach = int(np.abs([(1, 1), *ends]).max())
    return offsets_board(title, ends, reach, arrows=[[(0, 0), step] for step in ends], **more)


def step_numbers(route: Sequence[Cell]) -> dict[Cell, str]:
    """The steps on which a walk is on each cell, such as "0,4"."""
    return {at: ",".join(str(i) for i, cell in enumerate(route) if cell == at) for at in route}


def trim(boards: Sequence[Board]) -> Sequence[Board]:
    """Drop the outer rows and columns that are blank on all the boards, if they show one place."""
    if len({(board.rows, board.cols) for board in boards}) == 1:
        used = [cell for board in boards for cell in chain(board.values, *board.marks.values())]
        rows, cols = zip(*filter(boards[0].shows, used))
        for board in boards:
            board.rows = range(min(rows), max(rows) + 1)
            board.cols = range(min(cols), max(cols) + 1)
    return boards

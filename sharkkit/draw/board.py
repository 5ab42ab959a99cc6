"""A board on a matplotlib Axes. Cell (row, col) lies at x = col, y = row."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import chain, pairwise
from typing import Any

import matplotlib as mpl
import numpy as np
from matplotlib.artist import Artist
from matplotlib.axes import Axes
from matplotlib.collections import LineCollection, PathCollection, PolyCollection
from matplotlib.transforms import AffineDeltaTransform

from shark.grid import Cell, Grid, Offset
from sharkkit.core.translation import tr
from sharkkit.draw import style
from sharkkit.draw.style import MARKS, Mark, setting, square
from sharkkit.draw.text import CellText

WINDOW = 13  # the most cells across that a board shows with numbers
ROOMY_DROP: dict[object, float] = {"value": -0.11, "note": 0.15}  # below a cell's middle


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
    roomy: bool = False  # larger cells, with the note under the value and both clear of pointers
    n: int | None = None  # the grid's size, if the board may show more or less than the grid
    width: int | None = None  # the grid's columns, if it is not square
    tiled: bool = False  # the plane is covered with copies of the grid
    first: int | None = 0  # the number of the first row and column; None for no numbers
    row_names: Sequence[str] = ()  # shown instead of the rows' numbers

    def draw(self, ax: Axes) -> None:
        self.set_up(ax)
        self.draw_shapes(ax)
        for cell, (value, note) in self.texts().items():
            self.draw_text(ax, cell, value, note)

    def set_up(self, ax: Axes) -> None:
        """The limits and the row and column numbers. Row 0 is at the top."""
        ax.set_xlim(self.cols.start - 0.5, self.cols.stop - 0.5)
        ax.set_ylim(self.rows.stop - 0.5, self.rows.start - 0.5)
        ax.set(aspect="equal", anchor="N", frame_on=False)
        ax.grid(False)
        ax.xaxis.tick_top()
        ax.xaxis.set_label_coords(0.5, -0.02)
        ax.tick_params(length=0, pad=3)
        for axis, name, places in (ax.xaxis, "xtick", self.cols), (ax.yaxis, "ytick", self.rows):
            axis.set_tick_params(
                labelsize=setting(f"{name}.labelsize"), labelcolor=setting(f"{name}.labelcolor")
            )
            if self.first is None:
                axis.set_ticks([])
            elif axis is ax.yaxis and self.row_names:
                axis.set_ticks(places, self.row_names)
            else:
                long = places.stop > 100  # then every other number is enough
                places = places[::2] if long and axis is ax.xaxis else places
                axis.set_ticks(places, [str(place + self.first) for place in places])
        if self.is_cropped:
            part = tr("part of a {height}×{width} grid", height=self.n, width=self.width or self.n)
            ax.set_xlabel(part, fontsize=setting("axes.labelsize"))

    def draw_shapes(self, ax: Axes) -> list[Artist]:
        """The cells, the grid's edge, the marks and the arrows."""
        cells = [(r, c) for r in self.rows for c in self.cols if self.tiled or self.has((r, c))]
        squares = _marks(ax, Mark("_cells", square(0.5), style.LINE, 0.6), cells)
        squares.set_facecolor([self.fills.get(cell, style.PAPER) for cell in cells])
        edge = LineCollection(self._edges(cells), color=mpl.rcParams["axes.edgecolor"], zorder=1)
        edge.set(linewidth=1.2, capstyle="projecting")
        shapes: list[Any] = [squares, edge]
        for name in self.legend:
            marked = sorted(set(filter(self.shows, self.marks[name])))
            shapes.append(_marks(ax, MARKS[name], marked))
        if steps := [step for step in pairwise(self.trail) if all(map(self.shows, step))]:
            shapes.append(_arrows(steps, style.TRAIL, gap=0.36))
        if self.arrows:
            shapes.append(_arrows(chain(*map(pairwise, self.arrows)), style.FOLLOW, gap=0.3))
        if walls := [wall for wall in self.walls if all(map(self.shows, wall))]:
            shapes.append(_walls(walls))
        if pointers := [(cell, step) for cell, step in self.pointers if self.shows(cell)]:
            shapes.append(_pointers(pointers, scale=0.65 if self.roomy else 1))
        for shape in shapes:
            shape.set(clip_on=False, in_layout=False)
            ax.add_collection(shape, autolim=False)
        return shapes

    def texts(self) -> dict[Cell, tuple[str, str]]:
        """The value and the note of each cell that has either, in reading order."""
        notes = self.notes or {}
        cells = sorted(filter(self.shows, {*self.values, *notes}))
        return {cell: (str(self.values.get(cell, "")), notes.get(cell, "")) for cell in cells}

    def draw_text(self, ax: Axes, cell: Cell, value: str, note: str) -> list[CellText]:
        row, col = cell
        texts: list[CellText] = []
        if value:
            drop = 0.09 if self.notes is not None or "cloud" in self.marks else 0
            colour = style.FAINT if value == "0" else style.INK
            texts.append(CellText(col, row + drop, value, (0.86, 0.42), color=colour, size="large"))
            texts[-1].set(ha="center", label="value")
        if note:
            texts.append(CellText(col + 0.42, row - 0.3, note, (0.84, 0.28), size="small"))
            texts[-1].set(ha="right", color=style.INK, label="note")
        for text in texts:
            if self.roomy:
                text.set(position=(col, row + ROOMY_DROP[text.get_label()]), ha="center")
                text.room = 0.6, 0.26
            ax.add_artist(text)
        return texts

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

    @property
    def legend(self) -> list[str]:
        """The keys of the marks that can be seen."""
        return [name for name in MARKS if any(map(self.shows, self.marks.get(name, ())))]

    def _edges(self, cells: list[Cell]) -> list[list[tuple[float, float]]]:
        """The lines on which the grid, or a copy of it, ends."""
        if not (self.n and cells):
            return []
        (top, left), (bottom, right) = cells[0], cells[-1]
        rows = [row for row in range(top, bottom + 2) if row % self.n == 0]
        cols = [col for col in range(left, right + 2) if col % (self.width or self.n) == 0]
        across = [[(left - 0.5, row - 0.5), (right + 0.5, row - 0.5)] for row in rows]
        down = [[(col - 0.5, top - 0.5), (col - 0.5, bottom + 0.5)] for col in cols]
        return across + down


def _marks(ax: Axes, mark: Mark, cells: list[Cell]) -> PathCollection:
    """One shape on each of some cells."""
    return PathCollection(
        [mark.shape],
        offsets=np.reshape([(col, row) for row, col in cells], (-1, 2)),
        offset_transform=ax.transData,
        transform=AffineDeltaTransform(ax.transData),  # type: ignore[arg-type]
        label=tr(mark.label),
        **mark.look,
    )


def _arrows(steps: Iterable[tuple[Cell, Cell]], colour: str, gap: float) -> PolyCollection:
    """An arrow for each step, which stops `gap` short of both cells' numbers."""
    steps, outlines = list(steps), []
    edges = [sorted(step) for step in steps]
    for index, ((old_row, old_col), (row, col)) in enumerate(steps):
        if length := np.hypot(row - old_row, col - old_col):
            ahead = np.array([col - old_col, row - old_row]) / length
            side = np.array([-ahead[1], ahead[0]])
            tip = length - gap
            half = [(gap, 0.02), (tip - 0.17, 0.02), (tip - 0.17, 0.09)]
            outline = [*half, (tip, 0), *((along, -out) for along, out in reversed(half))]
            # Steps between the same two cells lie side by side, the first at the left or the top.
            lane = edges[:index].count(edges[index]) - (edges.count(edges[index]) - 1) / 2
            across = side if side.sum() > 0 else -side
            start = np.array([old_col, old_row]) + 0.22 * lane * across
            outlines.append(np.array(outline) @ [ahead, side] + start)
    return PolyCollection(outlines, facecolor=colour, linewidth=0)


def _walls(pairs: Iterable[tuple[Cell, Cell]]) -> LineCollection:
    lines = []
    for (row, col), (other_row, other_col) in pairs:
        middle = np.array([col + other_col, row + other_row]) / 2
        along = np.array([other_row - row, other_col - col]) / 2
        lines.append([middle - along, middle + along])
    return LineCollection(lines, color=style.INK, linewidth=2, capstyle="projecting")


def _pointers(pointers: Iterable[tuple[Cell, Offset]], scale: float) -> PolyCollection:
    """An arrowhead at the side or the corner of its cell, clear of the number."""
    outlines = []
    for (row, col), (dr, dc) in sorted(set(pointers)):
        ahead = np.array([dc, dr]) / np.hypot(dr, dc)
        side = np.array([-ahead[1], ahead[0]])
        tip = np.array([col, row]) + 0.46 * np.array([dc, dr])
        corners = np.array([(0, 0), (-0.22, 0.09), (-0.22, -0.09)]) * scale
        outlines.append(tip + corners @ [ahead, side])
    return PolyCollection(outlines, facecolor=style.INK, linewidth=0)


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
    board.fills = {cell: style.tint(amount, most, shades) for cell, amount in amounts.items()}
    return board


def table_board(title: str, rows: Sequence[Sequence[Any]], **more: Any) -> Board:
    """Rows of anything, as a plain board."""
    values = {(r, c): value for r, row in enumerate(rows) for c, value in enumerate(row)}
    width = max(map(len, rows), default=0)
    return Board(title, range(max(len(rows), 1)), range(max(width, 1)), values, **more)


def trim(boards: Sequence[Board]) -> None:
    """Drop the outer rows and columns that are blank on all the boards, if they show one place."""
    if len({(board.rows, board.cols) for board in boards}) == 1:
        used = [cell for board in boards for cell in chain(board.values, *board.marks.values())]
        rows, cols = zip(*filter(boards[0].shows, used))
        for board in boards:
            board.rows = range(min(rows), max(rows) + 1)
            board.cols = range(min(cols), max(cols) + 1)

"""The three things that a picture is made of: boards, heat maps and charts."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import chain, pairwise
from typing import Any

import matplotlib.style
import numpy as np
from matplotlib.colors import LinearSegmentedColormap
from matplotlib.image import BboxImage
from matplotlib.ticker import EngFormatter, MaxNLocator, NullLocator
from matplotlib.transforms import Bbox, TransformedBbox

from shark.display import style
from shark.display.pen import Pen, Point
from shark.display.style import MARKS, Mark, square
from shark.grid import Cell, Grid, inside

WINDOW = 13  # the most cells across that a board shows with numbers


@dataclass
class Panel(ABC):
    title: str

    @abstractmethod
    def size(self, cell: int) -> tuple[float, float]:
        """(height, width) in pixels, when a board's cell is `cell` pixels wide."""

    @abstractmethod
    def draw(self, pen: Pen, cell: int) -> None: ...

    @property
    def legend(self) -> set[str]:
        """The names of the marks that this panel uses."""
        return set()


@dataclass
class Board(Panel):
    """Cells with numbers and marks. Whatever lies outside `rows` and `cols` is left out."""

    rows: range
    cols: range
    values: Mapping[Cell, object] = field(default_factory=dict)
    fills: Mapping[Cell, str] = field(default_factory=dict)
    notes: Mapping[Cell, str] | None = None  # small, at the top right
    marks: dict[str, Collection[Cell]] = field(default_factory=dict)  # by their name in MARKS
    trail: Sequence[Cell] = ()
    arrows: Sequence[Sequence[Point]] = ()
    n: int | None = None  # where the grid ends, if the board shows more than the grid
    tiled: bool = False  # the plane is covered with copies of the grid
    first: int | None = 0  # the number of the first row and column; None for no numbers
    row_names: Sequence[str] = ()  # shown instead of the rows' numbers

    def size(self, cell: int) -> tuple[float, float]:
        return len(self.rows) * cell + 20, len(self.cols) * cell + 24

    def shows(self, cell: Cell) -> bool:
        return cell[0] in self.rows and cell[1] in self.cols

    @property
    def legend(self) -> set[str]:
        return {name for name, marked in self.marks.items() if any(map(self.shows, marked))}

    def draw(self, pen: Pen, cell: int) -> None:
        pen = pen.at(
            (18 + (0.5 - self.rows.start) * cell, 22 + (0.5 - self.cols.start) * cell), cell
        )
        self._draw_grid(pen)
        for name, mark in MARKS.items():
            pen.marks(mark, sorted({at for at in self.marks.get(name, ()) if self.shows(at)}), name)
        steps = [step for step in pairwise(self.trail) if all(map(self.shows, step))]
        pen.arrows(steps, style.TRAIL, gap=0.38)
        pen.arrows(self.arrows, style.FOLLOW, gap=0.3)

        values = {at: str(self.values[at]) for at in sorted(filter(self.shows, self.values))}
        colours = [style.FAINT if text == "0" else style.INK for text in values.values() if text]
        notes = {
            (r - 0.3, c + 0.41): note
            for (r, c), note in (self.notes or {}).items()
            if self.shows((r, c))
        }
        drop = 0.09 if self.notes is not None or "cloud" in self.marks else 0
        lowered = {(row + drop, col): text for (row, col), text in values.items()}
        pen.words(lowered, 0.36, colours, label="cells", room=0.86)
        pen.words(dict(sorted(notes.items())), 0.24, label="notes", align=1, room=0.82)

    def _draw_grid(self, pen: Pen) -> None:
        shown = [(row, col) for row in self.rows for col in self.cols]
        real = [at for at in shown if self.n is None or self.tiled or inside(at, self.n)]
        fills = [self.fills.get(at, style.PAPER) for at in real]
        pen.marks(Mark(square(0.5), style.LINE, 0.6), real, fills=fills)
        if self.n and real:
            ys, xs = (np.arange(low, high + 2) - 0.5 for low, high in zip(real[0], real[-1]))
            edges = [[(y, xs[0]), (y, xs[-1])] for y in ys if (y + 0.5) % self.n == 0]
            edges += [[(ys[0], x), (ys[-1], x)] for x in xs if (x + 0.5) % self.n == 0]
            pen.lines(edges, style.INK, 1.2)
        if self.first is not None:
            top, left = self.rows.start - 0.5 - 9 / pen.unit, self.cols.start - 0.5 - 12 / pen.unit
            numbers: dict[Point, str] = {(top, col): str(col + self.first) for col in self.cols}
            names = self.row_names or [str(row + self.first) for row in self.rows]
            numbers |= {(row, left): name for row, name in zip(self.rows, names)}
            pen.words(numbers, 11 / pen.unit, style.FAINT, room=22 / pen.unit)


@dataclass
class HeatMap(Panel):
    """A grid too big for numbers: the more a cell holds, the darker."""

    amounts: Grid
    most: float
    colour: str
    trail: Sequence[Cell] = ()  # the tornado stands on its last cell
    side: int = 330  # pixels

    def size(self, cell: int) -> tuple[float, float]:
        return self.side + 30, self.side + 4

    @property
    def legend(self) -> set[str]:
        return {"tornado"} if self.trail else set()

    def draw(self, pen: Pen, cell: int) -> None:
        n = len(self.amounts)
        starts = np.linspace(0, n, min(n, self.side // 3), endpoint=False).astype(int)
        blocks = np.add.reduceat(np.add.reduceat(self.amounts, starts), starts, axis=1)
        sizes = np.diff(starts, append=n)
        shades = LinearSegmentedColormap.from_list("", [style.PAPER, self.colour], 12)
        pen = pen.at((2, 2))
        box = TransformedBbox(
            Bbox.from_bounds(*pen.box(self.side, self.side)), pen.figure.transFigure
        )
        image = BboxImage(box, cmap=shades, interpolation="nearest", origin="upper", zorder=0)
        image.set_data(blocks.astype(float) / np.outer(sizes, sizes))
        image.set_clim(0, max(self.most, 1))
        pen.figure.add_artist(image)
        pen.at((0, 0), self.side).marks(Mark(square(0.5), style.INK, 1), [(0.5, 0.5)])
        if self.trail:
            points = ((np.array(self.trail) + 0.5) * self.side / n).round(1).tolist()
            pen.lines([points], style.TRAIL, 1)
            pen.at(points[-1], 18).marks(MARKS["tornado"], [(0, 0)])
        scale = f"N = {n}. White is 0; the darkest is {self.most:,.0f}+."
        scale += " Averaged." * (len(starts) < n)
        pen.words({(self.side + 14, self.side / 2): scale}, 12, label="scale", room=self.side * 1.2)


@dataclass
class Chart(Panel):
    """Lines by name, each (xs, ys, colour). Their dashes differ, as well as their colours."""

    xlabel: str
    ylabel: str
    lines: Mapping[str, tuple[Any, Any, str]]
    log: bool = False

    def size(self, cell: int) -> tuple[float, float]:
        return 270, 430

    def draw(self, pen: Pen, cell: int) -> None:
        with matplotlib.style.context(["default", {"font.size": 9}]):
            axes = pen.figure.add_axes(pen.at((4, 82)).box(220, 330))
            for (name, (xs, ys, colour)), dashes in zip(self.lines.items(), ["-", "--", ":", "-."]):
                dots = "o" if len(xs) <= 15 else ""
                axes.plot(xs, ys, dashes, color=colour, label=name, marker=dots, markersize=4)
            axes.set(xlabel=self.xlabel, ylabel=self.ylabel, yscale="log" if self.log else "linear")
            axes.spines[["top", "right"]].set_visible(False)
            for axis in axes.xaxis, axes.yaxis:
                huge = axis.get_data_interval()[1] >= 10**6
                axis.set_major_formatter(EngFormatter(sep="") if huge else "{x:,.0f}")
                axis.set_minor_locator(NullLocator())
                if axis.get_scale() == "linear":
                    axis.set_major_locator(MaxNLocator(5, integer=True, steps=[1, 2, 5, 10]))
            if len(self.lines) > 1:
                axes.legend()


def window(centre: int, span: range) -> range:
    """At most WINDOW of the rows (or columns) in `span`, around one of them."""
    start = max(min(centre - WINDOW // 2, span.stop - WINDOW), span.start)
    return range(start, min(start + WINDOW, span.stop))


def amounts_board(
    title: str, grid: Any, shades: list[str], most: float | None = None, **more: Any
) -> Board:
    """A grid of amounts, tinted. By default all of it; pass `rows` and `cols` for another view."""
    n = len(grid)
    rows, cols = more.pop("rows", range(n)), more.pop("cols", range(n))
    values = {(r, c): int(grid[r][c]) for r in rows for c in cols if inside((r, c), n)}
    most = max(values.values(), default=1) if most is None else most
    fills = {at: style.tint(amount, most, shades) for at, amount in values.items()}
    return Board(title, rows, cols, {**values, **more.pop("values", {})}, fills, n=n, **more)


def trimmed(panels: list[Panel]) -> list[Panel]:
    """The same panels, without the outer rows and columns that are blank on all the boards."""
    boards = [panel for panel in panels if isinstance(panel, Board)]
    rows, cols = zip(
        *(at for b in boards for at in chain(b.values, *b.marks.values()) if b.shows(at))
    )
    for board in boards:
        board.rows, board.cols = range(min(rows), max(rows) + 1), range(min(cols), max(cols) + 1)
    return panels

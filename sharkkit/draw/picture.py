"""Panels side by side on one ordinary matplotlib figure, with a title and a legend."""

from base64 import b64encode
from collections.abc import Collection, Sequence
from html import escape
from io import BytesIO
from math import ceil
from typing import Any, TypeAlias

import matplotlib as mpl
import numpy as np
from matplotlib.axes import Axes
from matplotlib.backends.backend_agg import FigureCanvasAgg
from matplotlib.figure import Figure
from matplotlib.layout_engine import ConstrainedLayoutEngine
from matplotlib.text import Text
from PIL import Image

from sharkkit.core import FileName, InputError, tr, tr_later, writing
from sharkkit.draw import painting
from sharkkit.draw.board import Board
from sharkkit.draw.colours import FAINT
from sharkkit.draw.describe import alt_text, describe
from sharkkit.draw.plots import Chart, HeatMap
from sharkkit.draw.style import MARKS, Marks, setting
from sharkkit.draw.text import HangulFigure, allow_hangul, width_of, wrapped

Panel: TypeAlias = Board | HeatMap | Chart

# In inches, at matplotlib's usual font size of 10. A larger font makes them all larger.
PAGE_WIDTH, LARGEST_CELL, SMALLEST_CELL = 9.4, 0.48, 0.3
ROOM_FOR_TITLE, AROUND_PANEL, LINE = 1.95, 0.38, 0.21
TITLE_LETTERS = 8.2  # how many font sizes of a panel's title fit in an inch


class NumberedAxes(Axes):
    """An ordinary Axes that knows how tall its column numbers are. Measuring them is slow."""

    def set_title(self, *arguments: Any, **style: Any) -> Text:
        above_the_numbers = {"y": 1, "pad": 1.9 * mpl.rcParams["font.size"]}
        return super().set_title(*arguments, **(above_the_numbers | style))


class Picture:
    """Shows itself in a notebook. `figure` is the matplotlib figure, with one Axes a panel."""

    def __init__(
        self,
        *panels: Panel,
        title: str = "",
        columns: int = 3,
        legend: Collection[str] = (),
        tallest: float | None = None,  # in inches. It puts the legend at the side
    ) -> None:
        if not panels:
            raise InputError("there is nothing to draw: give at least one size, cell or table")
        boards = [panel for panel in panels if isinstance(panel, Board)]
        zoom = 1.5 if any(board.is_crowded for board in boards) else 1
        columns = min(columns, len(panels))
        while columns > 1 and _width(panels, columns, zoom * SMALLEST_CELL) > PAGE_WIDTH:
            columns -= 1
        used = set(legend).union(*map(painting.legend_of, boards))
        beside = 1.4 if used and tallest else 0
        for cell in np.arange(zoom * LARGEST_CELL, SMALLEST_CELL - 0.045, -0.01):  # until it fits
            widths, heights = _slots(panels, columns, cell)
            width = _width(panels, columns, cell) + beside
            if width <= PAGE_WIDTH and (tallest is None or heights[0] + 4 * LINE <= tallest):
                break

        self.title_widths = [(each + 0.3) * TITLE_LETTERS for each in widths] * len(heights)
        captions = [wrapped(panel.title, room) for panel, room in zip(panels, self.title_widths)]
        title = wrapped(str(title), width * TITLE_LETTERS * 0.75)
        keys_in_a_row = 1 if beside else int(width / 1.35)
        lines = len(heights) * (max(caption.count("\n") for caption in captions) + 2.8)
        lines += len(heights) * any(board.is_cropped for board in boards)
        lines += 1.3 * len(title.splitlines())
        lines += 0 if beside else 1.8 * ceil(len(used) / keys_in_a_row)
        scale = mpl.rcParams["font.size"] / 10
        size = width * scale, (sum(heights) + lines * LINE) * scale

        self.figure = HangulFigure(size, layout=ConstrainedLayoutEngine(h_pad=0.08, w_pad=0.08))
        FigureCanvasAgg(self.figure)
        slots = self.figure.add_gridspec(
            len(heights), columns, width_ratios=widths, height_ratios=heights
        )
        for index, (panel, caption) in enumerate(zip(panels, captions)):
            kind = Axes if isinstance(panel, Chart) else NumberedAxes
            draw(panel, self.figure.add_subplot(slots[index], axes_class=kind), caption)
        if title:
            font = {"size": setting("figure.titlesize"), "weight": setting("figure.titleweight")}
            self.figure.suptitle(title, parse_math=False, **font)
        if used:
            self.figure.legend(
                handles=[Marks(mark) for key, mark in MARKS.items() if key in used],
                loc="outside right center" if beside else "outside lower center",  # not shown
                ncols=keys_in_a_row,
                fontsize=setting("legend.fontsize"),
                labelcolor=FAINT,
                frameon=False,
                handleheight=1.8,
                handlelength=1.8,
            )

    @property
    def width(self) -> int:
        """On the page, in pixels."""
        return round(self.figure.get_figwidth() * self.figure.dpi)

    @property
    def image(self) -> Image.Image:
        """Two dots to a pixel, for sharp screens."""
        return few_colours(rendered(self.figure, 2 * self.figure.dpi))

    def html(self) -> str:
        return image_tag(png_base64(self.image), self.width, alt_text(self.figure))

    def save(self, path: FileName) -> None:
        """Write a PNG, SVG or PDF file, by the name's ending."""
        with writing(path) as file:
            file = file if file.suffix else file.with_suffix(".png")
        with writing(file, tell=True):
            self.figure.savefig(file, dpi=2 * self.figure.dpi)
        print(tr("Wrote the picture {file}.", file=file.as_posix()))

    def __repr__(self) -> str:
        return describe(self.figure)

    def _repr_mimebundle_(self, **_: Any) -> tuple[dict[str, str], dict[str, Any]]:
        bundle = {"image/png": png_base64(self.image), "text/plain": repr(self)}
        return bundle, {"image/png": {"width": self.width, "alt": alt_text(self.figure)}}


def drawn(*panels: Panel, title: str, ax: Axes | None, columns: int = 3) -> Picture | Axes:
    """A new picture of the panels or, given the reader's own Axes, the one panel on that."""
    if ax is None:
        return Picture(*panels, title=title, columns=columns)
    if not isinstance(ax, Axes):
        raise InputError("ax must be one matplotlib Axes, such as axes[0], not {ax!r:.40}", ax=ax)
    if len(panels) != 1:
        fault = tr_later("ax has room for one board, but this picture has {count}")
        raise InputError(fault, count=len(panels))
    draw(panels[0], ax, panels[0].title or title)
    allow_hangul(ax)
    return ax


def draw(panel: Panel, ax: Axes, title: str) -> None:
    if isinstance(panel, Board):
        painting.paint(panel, ax)
    else:
        panel.draw(ax)
    ax.set_title(title, fontsize=setting("axes.titlesize"), parse_math=False)


def rendered(figure: Figure, dpi: float) -> Image.Image:
    canvas, usual = FigureCanvasAgg(figure), figure.dpi
    figure.set_dpi(dpi)
    try:
        canvas.draw()
        return Image.fromarray(np.asarray(canvas.buffer_rgba()))
    finally:
        figure.set_dpi(usual)


def few_colours(image: Image.Image) -> Image.Image:
    """The same picture, whose PNG is several times smaller."""
    return image.convert("RGB").quantize(128, Image.Quantize.FASTOCTREE)


def png_base64(image: Image.Image) -> str:
    file = BytesIO()
    image.save(file, "png", compress_level=3)
    return b64encode(file.getvalue()).decode()


def image_tag(png: str, width: int, alt: str) -> str:
    source = f"data:image/png;base64,{png}"
    return f'<img src="{source}" width="{width}" alt="{escape(alt)}" style="max-width:100%">'


def _size(panel: Panel, cell: float) -> tuple[float, float]:
    if isinstance(panel, Board):
        side = 1.35 * cell if panel.roomy else cell
        return len(panel.cols) * side, len(panel.rows) * side
    return (8 * cell, 6.4 * cell) if isinstance(panel, HeatMap) else (4.2, 2.5)


def _slots(panels: Sequence[Panel], columns: int, cell: float) -> tuple[list[float], list[float]]:
    """The width of each column, with room for a title, and the height of each row."""
    widths, heights = zip(*(_size(panel, cell) for panel in panels))
    longest_title = max(width_of(line) for p in panels for line in p.title.split("\n"))
    narrowest = min(longest_title / TITLE_LETTERS, ROOM_FOR_TITLE) if columns > 1 else 3.5
    return (
        [max(narrowest, *widths[column::columns]) for column in range(columns)],
        [max(heights[start : start + columns]) for start in range(0, len(panels), columns)],
    )


def _width(panels: Sequence[Panel], columns: int, cell: float) -> float:
    return sum(_slots(panels, columns, cell)[0]) + columns * AROUND_PANEL

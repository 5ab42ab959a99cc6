"""Panels laid out on one matplotlib figure, with a title and a legend."""

from base64 import b64encode
from collections.abc import Sequence
from html import escape
from io import BytesIO
from itertools import cycle
from textwrap import wrap
from typing import Any

import numpy as np
from matplotlib.backends.backend_agg import FigureCanvasAgg
from matplotlib.figure import Figure
from PIL import Image

from shark.display.board import Panel
from shark.display.describe import describe
from shark.display.pen import LETTER_WIDTH, PIXELS_PER_INCH, Pen
from shark.display.style import FAINT, MARKS, PAPER
from shark.kit.reading import FileName

# All in pixels.
PAGE_WIDTH, MARGIN, GAP, LINE = 940, 10, 16, 19
CELL_SIZES = range(48, 29, -1)
TITLE_SIZE, PANEL_TITLE_SIZE, LEGEND_SIZE = 15, 13, 12


def blank_figure(height: float, width: float) -> Figure:
    inches = width / PIXELS_PER_INCH, height / PIXELS_PER_INCH
    return Figure(inches, PIXELS_PER_INCH, facecolor=PAPER, frameon=True)


class Picture:
    """Shows itself in a notebook. `figure` is the matplotlib figure, and `save` writes a file."""

    def __init__(
        self,
        *panels: Panel,
        title: str = "",
        columns: int = 3,
        legend: Sequence[str] = (),
        sharpness: float = 2,  # screen dots to a pixel
    ) -> None:
        self.sharpness = sharpness
        columns = min(columns, len(panels))

        while columns > 1 and _width(_slots(panels, columns, CELL_SIZES[-1])) > PAGE_WIDTH:
            columns -= 1
        fitting = (
            size for size in CELL_SIZES if _width(_slots(panels, columns, size)) <= PAGE_WIDTH
        )
        cell = next(fitting, CELL_SIZES[-1])
        slots = _slots(panels, columns, cell)
        inner = _width(slots)
        heading = _wrap(title, inner / TITLE_SIZE / 1.1)  # bold is wider
        captions = [
            _wrap(p.title, slot / PANEL_TITLE_SIZE) for p, slot in zip(panels, cycle(slots))
        ]
        above = LINE * max(map(len, captions))
        pitch = above + max(panel.size(cell)[0] for panel in panels) + GAP
        top = MARGIN + (LINE * len(heading) + 6 if heading else 0)
        bottom = top + pitch * -(-len(panels) // columns) - GAP
        used = set(legend).union(*(panel.legend for panel in panels))
        keys = _legend_places([name for name in MARKS if name in used], inner)

        height = bottom + MARGIN + max((row + 12 for row, _ in keys.values()), default=0)
        self.width = round(inner + 2 * MARGIN)
        self.figure = blank_figure(round(height), self.width)
        pen = Pen(self.figure, MARGIN)
        pen.words(_lines(heading, MARGIN, inner / 2), TITLE_SIZE, label="title", bold=True)
        for index, (panel, caption) in enumerate(zip(panels, captions)):
            row, column = divmod(index, columns)
            y, x, slot = top + pitch * row, sum(slots[:column]) + GAP * column, slots[column]
            pen.words(_lines(caption, y, x + slot / 2), PANEL_TITLE_SIZE, label="title")
            panel.draw(pen.at((y + above, round(x + (slot - panel.size(cell)[1]) / 2))), cell)
        for name, (y, x) in keys.items():
            # A corner mark is small and off centre, so each mark is centred and sized.
            corners = np.asarray(MARKS[name].shape.vertices)
            col, row = ((corners.min(0) + corners.max(0)) / -2).round(2)
            key = pen.at((bottom + y, x + 10), round(min(20 / np.ptp(corners[:, 0]), 48)))
            key.marks(MARKS[name], [(row, col)])
        names = {(bottom + y, x + 26): name for name, (y, x) in keys.items()}
        pen.words(names, LEGEND_SIZE, FAINT, align=0)

    @property
    def image(self) -> Image.Image:
        """The pixels, in few colours, which makes the PNG several times smaller."""
        canvas = FigureCanvasAgg(self.figure)
        self.figure.set_dpi(PIXELS_PER_INCH * self.sharpness)
        canvas.draw()
        pixels = Image.fromarray(np.asarray(canvas.buffer_rgba()))
        return pixels.convert("RGB").quantize(48, Image.Quantize.FASTOCTREE)

    def png_base64(self) -> str:
        file = BytesIO()
        self.image.save(file, "png", compress_level=3)
        return b64encode(file.getvalue()).decode()

    def html(self) -> str:
        return image_tag(self.png_base64(), self.width, repr(self))

    def save(self, path: FileName) -> None:
        """Write a PNG, SVG or PDF file, by the name's ending."""
        self.figure.savefig(path, dpi=200, facecolor=PAPER)

    def __repr__(self) -> str:
        return describe(self.figure)

    def _repr_mimebundle_(self, **_: Any) -> tuple[dict[str, str], dict[str, Any]]:
        words = repr(self)
        bundle = {"image/png": self.png_base64(), "text/plain": words}
        return bundle, {"image/png": {"width": self.width, "alt": words.rpartition("\n")[0]}}


def image_tag(png_base64: str, width: int, alt: str) -> str:
    source = f"data:image/png;base64,{png_base64}"
    return f'<img src="{source}" width="{width}" alt="{escape(alt)}" style="max-width:100%">'


def _slots(panels: Sequence[Panel], columns: int, cell: int) -> list[float]:
    """The width of each column: its widest panel, but at least room for a title."""
    least = 380 if columns == 1 else 222
    return [max(least, *(p.size(cell)[1] for p in panels[i::columns])) for i in range(columns)]


def _width(slots: list[float]) -> float:
    return sum(slots) + GAP * (len(slots) - 1)


def _wrap(text: str, font_sizes: float) -> list[str]:
    return [
        part for line in text.splitlines() for part in wrap(line, int(font_sizes / LETTER_WIDTH))
    ]


def _lines(lines: list[str], top: float, middle: float) -> dict[tuple[float, float], str]:
    return {(top + LINE * (index + 0.45), middle): line for index, line in enumerate(lines)}


def _legend_places(names: list[str], room: float) -> dict[str, tuple[float, float]]:
    places, y, x = {}, 20.0, 22.0
    for name in names:
        width = 40 + len(name) * LEGEND_SIZE * LETTER_WIDTH
        if x + width > room + 14:
            y, x = y + 26, 22
        places[name] = y, x
        x += width
    return places

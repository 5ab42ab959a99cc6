"""Shapes and words on a matplotlib figure, placed by (row, column).

A board has a hundred numbers, and one Text artist for each is slow. So words are outlines from
matplotlib's own font, all in one collection: ten times faster, and the same on every machine.
"""

from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache
from itertools import pairwise
from typing import Any, TypeAlias

import numpy as np
from matplotlib import get_data_path
from matplotlib.collections import PathCollection
from matplotlib.figure import Figure
from matplotlib.font_manager import FontProperties
from matplotlib.path import Path
from matplotlib.textpath import TextPath, text_to_path
from matplotlib.transforms import Affine2D

from shark.display.style import INK, Mark, polygon

Point: TypeAlias = tuple[float, float]  # (row, column)
PIXELS_PER_INCH = 100
LETTER_WIDTH = 0.58  # roughly, in font sizes. Layout uses this, so it never depends on a font.


@lru_cache(maxsize=512)
def _letter(letter: str, bold: bool) -> tuple[Path, float]:
    file = f"{get_data_path()}/fonts/ttf/DejaVuSans{'-Bold' * bold}.ttf"
    font = FontProperties(fname=file, size=100)

    def width(text: str) -> float:
        return text_to_path.get_text_width_height_descent(f"|{text}|", font, False)[0] / 100

    blank = letter.isspace()
    outline = Path(np.empty((0, 2))) if blank else TextPath((0, 0), letter, 1, font)
    return outline, width(letter) - width("")


@lru_cache(maxsize=8192)
def _outline(text: str, size: float, align: float, bold: bool) -> Path:
    letters = [_letter(letter, bold) for letter in text]
    *starts, end = np.cumsum([0, *(advance for _, advance in letters)])
    inked = [(path, x) for (path, _), x in zip(letters, starts) if len(path)]
    points = np.concatenate([np.asarray(path.vertices) + (x, 0) for path, x in inked])
    codes = np.concatenate([np.asarray(path.codes) for path, _ in inked])
    return Path((points - (end * align, 0.36)) * (size, -size), codes)


@lru_cache(maxsize=256)
def _arrow(dr: float, dc: float, gap: float) -> Path:
    """From (0, 0) to (dr, dc). As complex numbers, a quarter turn is a product with 1j."""
    ahead = complex(dc, dr) / abs(complex(dc, dr))
    tail, tip = gap * ahead, complex(dc, dr) - gap * ahead
    neck, side = tip - 0.2 * ahead, 0.025j * ahead
    half = [(tail, side), (neck, side), (neck, 4 * side)]
    edge = [*(p + s for p, s in half), tip, *(p - s for p, s in reversed(half))]
    return polygon([(round(z.real, 3), round(z.imag, 3)) for z in edge])


class Words(PathCollection):
    """Outlined strings, which remember what they spell."""

    strings: list[str]


class Pen:
    """Draws with (0, 0) at pixel (left, top) of a figure, and `unit` pixels to a row or column."""

    def __init__(self, figure: Figure, left: float = 0, top: float = 0, unit: float = 1) -> None:
        self.figure, self.left, self.top, self.unit = figure, left, top, unit
        inches = unit / PIXELS_PER_INCH
        corner = left / PIXELS_PER_INCH, figure.get_figheight() - top / PIXELS_PER_INCH
        self._size = Affine2D().scale(inches, -inches) + figure.dpi_scale_trans
        self._place = Affine2D().scale(inches, -inches).translate(*corner) + figure.dpi_scale_trans

    def at(self, point: Point, unit: float = 1) -> "Pen":
        """A pen whose (0, 0) is this pen's `point`."""
        row, col = point
        return Pen(self.figure, self.left + col * self.unit, self.top + row * self.unit, unit)

    def words(
        self,
        words: Mapping[Any, str],
        size: float,
        colour: Any = INK,
        *,
        label: str = "",
        align: float = 0.5,
        bold: bool = False,
        room: float = np.inf,
    ) -> None:
        """Strings by point. Each is `size` high, or smaller if it needs more than `room`."""
        words = {point: text for point, text in words.items() if text.strip()}
        outlines = [
            _outline(text, min(size, room / (0.64 * len(text))), align, bold)
            for text in words.values()
        ]
        if words:
            artist = Words(outlines, facecolors=colour, edgecolors="none", snap=False)
            artist.strings = list(words.values())
            self._add(artist, label, words)

    def marks(
        self, mark: Mark, points: Iterable[Point], label: str = "", fills: Any = None
    ) -> None:
        """The same shape on every point."""
        if points := list(points):
            artist = PathCollection(
                [mark.shape],
                facecolors=fills or mark.fill,
                edgecolors=mark.edge,
                linewidths=mark.width,
                linestyles=(0, (3, 2)) if mark.dashed else "solid",
                joinstyle="round",
            )
            self._add(artist, label, points)

    def lines(self, lines: Iterable[Sequence[Point]], colour: str, width: float) -> None:
        if paths := [Path([(col, row) for row, col in line]) for line in lines]:
            self.marks(Mark(Path.make_compound_path(*paths), colour, width), [(0, 0)])

    def arrows(self, routes: Iterable[Sequence[Point]], colour: str, gap: float) -> None:
        """An arrow for each leg of each route, stopping `gap` short of both ends."""
        legs = [leg for route in routes for leg in pairwise(route) if leg[0] != leg[1]]
        if legs:
            shapes = [_arrow(r2 - r1, c2 - c1, gap) for (r1, c1), (r2, c2) in legs]
            artist = PathCollection(shapes, facecolors=colour, edgecolors="none")
            self._add(artist, "", [tail for tail, _ in legs])

    def box(self, height: float, width: float) -> tuple[float, float, float, float]:
        """(left, bottom, width, height) as fractions of the figure, for a box at (0, 0)."""
        across, down = self.figure.get_size_inches() * PIXELS_PER_INCH
        height, width = height * self.unit, width * self.unit
        return self.left / across, 1 - (self.top + height) / down, width / across, height / down

    def _add(self, artist: PathCollection, label: str, points: Iterable[Point]) -> None:
        artist.set_offsets([(col, row) for row, col in points])
        artist.set_offset_transform(self._place)
        artist.set_transform(self._size)
        artist.set_label(label)
        self.figure.add_artist(artist)

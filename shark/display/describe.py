"""A figure in words, read back from its matplotlib artists.

nbval does not compare images, so this text is what makes a wrong figure fail. It is also the
alt text. It holds nothing that depends on fonts or on the machine.
"""

from collections.abc import Iterable, Iterator
from itertools import groupby, permutations
from typing import Any
from zlib import crc32

import numpy as np
from matplotlib.artist import Artist
from matplotlib.axes import Axes
from matplotlib.collections import Collection
from matplotlib.colors import to_rgba
from matplotlib.figure import Figure
from matplotlib.image import AxesImage
from matplotlib.lines import Line2D
from matplotlib.text import Text


def describe(figure: Figure) -> str:
    """Titles, numbers and marks; then a checksum of every position, shape and colour."""
    lines = [figure.get_suptitle()]
    artists: list[Artist] = [figure]
    for ax in figure.axes:
        lines += _words(ax)
        artists += [ax, *ax.collections, *ax.images, *ax.lines, *ax.texts]
    return "\n".join([*filter(None, lines), f"checksum {checksum(artists)}"])


def checksum(artists: Iterable[Artist], words: str = "") -> str:
    total = crc32(words.encode())
    for artist in artists:
        for numbers in [artist.get_visible()], *_numbers(artist):
            # The odd offset keeps round numbers away from the points where rounding tips over.
            rounded = np.floor(np.nan_to_num(np.asarray(numbers, float)) * 1000 + 0.371)
            total = crc32((rounded % 2**52).astype("<i8").tobytes(), total)
    return f"{total:08x}"


def _words(ax: Axes) -> Iterator[str]:
    yield ax.get_title()
    values = [text for text in ax.texts if text.get_label() == "value"]
    for _, row in groupby(values, key=lambda text: text.get_position()[1]):
        yield "  " + " ".join(text.get_text() for text in row)
    if others := [text for text in ax.texts if text.get_label() != "value"]:
        yield "  notes: " + ", ".join(
            f"{t.get_text()} at {_cell(t.get_position())}" for t in others
        )
    for marks in filter(_is_named, ax.collections):
        yield f"  {marks.get_label()}: {' '.join(map(_cell, np.asarray(marks.get_offsets())))}"
    for line in filter(_is_named, ax.lines):
        xs, ys = np.asarray(line.get_xydata()).T
        across = f"{ax.get_xlabel()} {xs[0]:,.8g} to {xs[-1]:,.8g}"
        yield f"  {line.get_label()}: {ax.get_ylabel()} {ys[0]:,.8g} to {ys[-1]:,.8g}, {across}"
    for image in ax.images:
        yield "  a heat map, from {:,.0f} to {:,.0f}".format(*image.get_clim())
    if ax.get_xlabel() and not any(map(_is_named, ax.lines)):
        yield f"  {ax.get_xlabel()}"


def _is_named(artist: Artist) -> bool:
    return not str(artist.get_label()).startswith("_")  # matplotlib's own convention


def _cell(point: Any) -> str:
    x, y = point
    return f"({round(y)}, {round(x)})"


def _numbers(artist: Artist) -> Iterator[Any]:
    if isinstance(artist, Figure):  # which panel is left of which, and which is above which
        for one, other in permutations([ax.get_position() for ax in artist.axes], 2):
            yield one.x1 <= other.x0, one.y0 >= other.y1
    elif isinstance(artist, Axes):
        if artist.collections or artist.images:  # a chart's limits are matplotlib's own choice
            yield artist.get_xlim(), artist.get_ylim()
    elif isinstance(artist, Collection):
        yield from (artist.get_offsets(), artist.get_facecolor(), artist.get_edgecolor())
        yield from (path.vertices for path in artist.get_paths())
    elif isinstance(artist, Text):
        yield from (artist.get_position(), to_rgba(artist.get_color()))
    elif isinstance(artist, AxesImage):
        yield from (artist.get_array(), artist.get_clim())
    elif isinstance(artist, Line2D):
        yield from (artist.get_xydata(), to_rgba(artist.get_color()))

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

from shark.grid import Grid
from sharkkit.translation import tr


def alt_text(figure: Figure) -> str:
    """Titles, numbers and marks."""
    lines = [figure.get_suptitle(), *(line for ax in figure.axes for line in _words(ax))]
    return "\n".join(filter(None, lines))


def describe(figure: Figure) -> str:
    """The same, and then a checksum of every position, shape and colour."""
    artists: list[Artist] = [figure]
    for ax in figure.axes:
        artists += [ax, *ax.collections, *ax.images, *ax.lines, *ax.texts]
    last_line = tr("checksum {digits}", digits=checksum(artists))
    return f"{alt_text(figure)}\n{last_line}".lstrip("\n")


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
    values = [text for text in ax.texts if text.get_gid() == "value"]
    for _, row in groupby(values, key=lambda text: text.get_position()[1]):
        yield "  " + " ".join(text.get_text() for text in row)
    if others := [text for text in ax.texts if text.get_gid() != "value"]:
        notes = [
            tr("{note} at {cell}", note=text.get_text(), cell=_cell(text.get_position()))
            for text in others
        ]
        yield "  " + tr("notes: {notes}", notes=", ".join(notes))
    for marks in filter(_is_named, ax.collections):
        yield f"  {marks.get_label()}: {' '.join(map(_cell, np.asarray(marks.get_offsets())))}"
    for line in filter(_is_named, ax.lines):
        xs, ys = np.asarray(line.get_xydata()).T
        yield f"  {line.get_label()}: {_ends(ax.get_ylabel(), ys)}, {_ends(ax.get_xlabel(), xs)}"
    for image in ax.images:
        low, high = image.get_clim()
        yield "  " + tr("a heat map, from {low:,.0f} to {high:,.0f}", low=low, high=high)
    if ax.get_xlabel() and not any(map(_is_named, ax.lines)):
        yield f"  {ax.get_xlabel()}"


def _ends(label: str, line: Grid) -> str:
    return tr("{label} {first:,.8g} to {last:,.8g}", label=label, first=line[0], last=line[-1])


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

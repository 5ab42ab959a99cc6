"""A figure in words, read back from its matplotlib artists.

nbval does not compare images, so this text is what makes a wrong figure fail. It is also the
alt text. It holds nothing that depends on fonts or on the machine.
"""

from collections.abc import Iterator
from itertools import groupby
from typing import Any
from zlib import crc32

import numpy as np
from matplotlib.axes import Axes
from matplotlib.collections import PathCollection
from matplotlib.colors import to_rgba
from matplotlib.figure import Figure
from matplotlib.image import BboxImage

from shark.display.pen import Words


def describe(figure: Figure) -> str:
    """Titles, numbers and marks; then a checksum of every position, shape and colour."""
    lines: list[str] = []
    checksum = 0
    for artist in [*figure.artists, *figure.axes]:
        lines += _words(artist)
        for numbers in _numbers(artist):
            # The odd offset keeps round numbers away from the points where rounding tips over.
            rounded = np.floor(np.asarray(numbers, float) * 1000 + 0.371)
            checksum = crc32(rounded.astype("<i8").tobytes(), checksum)
    return "\n".join([*lines, f"checksum {checksum:08x}"])


def _words(artist: Any) -> Iterator[str]:
    if isinstance(artist, Axes):
        for line in artist.lines:
            xs, ys = np.asarray(line.get_xydata()).T
            across = f"{artist.get_xlabel()} {xs[0]:.0f} to {xs[-1]:.0f}"
            up = f"{artist.get_ylabel()} {ys[0]:.0f} to {ys[-1]:.0f}"
            yield f"  {line.get_label()}: {up}, {across}"
    elif isinstance(artist, PathCollection) and (label := artist.get_label()):
        points = np.asarray(artist.get_offsets()).tolist()
        places = [f"({round(y)}, {round(x)})" for x, y in points]
        if not isinstance(artist, Words):
            yield f"  {label}: {' '.join(places)}"
        elif label == "notes":
            yield "  notes: " + ", ".join(map("{} at {}".format, artist.strings, places))
        else:
            for _, row in groupby(zip(points, artist.strings), key=lambda item: item[0][1]):
                yield "  " * (label == "cells") + " ".join(text for _, text in row)


def _numbers(artist: Any) -> Iterator[Any]:
    if isinstance(artist, PathCollection):
        yield artist.get_offsets()
        yield artist.get_facecolor()
        yield artist.get_edgecolor()
        yield [artist.get_visible()]
        if isinstance(artist, Words):
            yield list(" ".join(artist.strings).encode())
        else:
            yield from (path.vertices for path in artist.get_paths())
    elif isinstance(artist, BboxImage):
        yield artist.get_array()
        yield artist.get_clim()
    elif isinstance(artist, Axes):
        for line in artist.lines:
            yield line.get_xydata()
            yield to_rgba(line.get_color())

"""The marks, each with a shape so that none relies on colour, and our matplotlib settings."""

from typing import Any, NamedTuple

import matplotlib as mpl
import numpy as np
from matplotlib.collections import PathCollection
from matplotlib.legend import Legend
from matplotlib.legend_handler import HandlerBase
from matplotlib.patches import PathPatch
from matplotlib.path import Path
from matplotlib.rcsetup import cycler
from matplotlib.transforms import Affine2D

from shark.grid import Cell
from sharkkit.draw import colours
from sharkkit.translation import tr, tr_later

SETTINGS = {
    "axes.titlesize": "medium",
    "axes.labelsize": "small",
    "figure.titlesize": "large",
    "figure.titleweight": "bold",
    "legend.fontsize": "small",
    "xtick.labelcolor": colours.FAINT,
    "xtick.labelsize": "small",
    "ytick.labelcolor": colours.FAINT,
    "ytick.labelsize": "small",
    "axes.prop_cycle": cycler(color=colours.CHART_LINES),
}


def setting(name: Any) -> Any:
    """Our choice for one of matplotlib's rcParams, unless the reader has made their own."""
    if mpl.rcParams[name] == mpl.rcParamsDefault[name]:
        return SETTINGS[name]
    return mpl.rcParams[name]


def polygon(points: Any) -> Path:
    return Path([*points, points[0]], closed=True)


def square(half: float) -> Path:
    return polygon([(-half, -half), (half, -half), (half, half), (-half, half)])


def outline(cells: set[Cell], inset: float) -> Path:
    """The line around some cells and around their holes, a little inside them."""
    onward = {}  # from each side of a cell that has no neighbour, to the next such side
    for row, col in sorted(cells):
        for dr, dc in (-1, 0), (0, 1), (1, 0), (0, -1):
            if (row + dr, col + dc) in cells:
                continue
            if (row + dc, col - dr) not in cells:
                onward[row, col, dr, dc] = row, col, dc, -dr
            elif (row + dc + dr, col - dr + dc) not in cells:
                onward[row, col, dr, dc] = row + dc, col - dr, dr, dc
            else:
                onward[row, col, dr, dc] = row + dc + dr, col - dr + dc, -dc, dr
    loops = []
    while onward:
        side, corners = next(iter(onward)), []
        while side in onward:
            (row, col, dr, dc), side = side, onward.pop(side)
            if side[2:] != (dr, dc):  # it turns at the end of this side
                x, y = col + (dc - dr) / 2, row + (dr + dc) / 2
                corners.append((x - inset * (dc + side[3]), y - inset * (dr + side[2])))
        loops.append(polygon(corners))
    return Path.make_compound_path(*loops)


def _cloud() -> Path:
    """The upper edge of three discs, over a flat base."""
    x = np.linspace(-0.45, 0.45, 46)
    discs = [(-0.24, 0.17, 0.21), (-0.06, 0.02, 0.25), (0.24, 0.17, 0.21)]
    tops = [
        np.where(abs(x - cx) <= r + 1e-6, cy - np.sqrt(abs(r**2 - (x - cx) ** 2)), 1)
        for cx, cy, r in discs
    ]
    base = [(0.43, 0.28), (0.33, 0.37), (-0.33, 0.37), (-0.43, 0.28)]
    return polygon([*zip(x, np.min(tops, axis=0).round(3)), *base])


def _burst() -> Path:
    """A star of eight points."""
    angles, radii = np.linspace(0, 2 * np.pi, 16, endpoint=False), np.tile([0.44, 0.28], 8)
    return polygon(np.column_stack([radii * np.sin(angles), radii * np.cos(angles) + 0.04]))


def _waves(count: int) -> Path:
    """Wavy lines, stacked from the bottom of a cell."""
    x = np.linspace(-0.36, 0.36, 25)
    heights = [0.4 - 0.11 * line + 0.025 * np.sin(26 * x) for line in range(count)]
    return Path.make_compound_path(*(Path(np.column_stack([x, y]).round(3)) for y in heights))


class Mark(NamedTuple):
    """A shape in a cell of side 1, centred on (0, 0), with y pointing down."""

    label: str  # its key in MARKS and, once translated, what the legend says
    shape: Path
    edge: str
    width: float = 1.5
    fill: str = "none"
    dashed: bool = False

    @property
    def look(self) -> dict[str, Any]:
        """The same, as matplotlib's keywords."""
        line = {"linewidth": self.width, "linestyle": "--" if self.dashed else "-"}
        return {"edgecolor": self.edge, "facecolor": self.fill, **line}


class Marks(PathCollection):
    """One mark on each of some cells."""

    def __init__(self, mark: Mark, **placing: Any) -> None:
        super().__init__([mark.shape], label=tr(mark.label), **mark.look, **placing)
        self.mark = mark


class Key(HandlerBase):
    """A mark's key in any legend. A corner mark is smaller than a cell, and stays so."""

    def legend_artist(self, legend: Legend, marks: Any, fontsize: float, box: Any) -> PathPatch:
        shape, side = marks.mark.shape, min(box.width, max(box.height, 1.3 * fontsize) * 1.2)
        extents = shape.get_extents()
        size = min(side / extents.width, 2 * side)
        centred = Affine2D().translate(*-(extents.min + extents.max) / 2)
        placed = centred.scale(size, -size).translate(box.width / 2, fontsize * 0.35)
        key = PathPatch(placed.transform_path(shape), **marks.mark.look)
        box.add_artist(key)
        return key


Legend.update_default_handler_map({Marks: Key()})

CROSS = Path([(-0.42, -0.42), (-0.22, -0.22), (-0.22, -0.42), (-0.42, -0.22)], [1, 2, 1, 2])
BRACKET = np.array([(0.2, 0.43), (0.43, 0.43), (0.43, 0.2)])
BRACKETS = Path.make_compound_path(*(Path(BRACKET * (x, y)) for x in (-1, 1) for y in (-1, 1)))
HEXAGON = polygon([(0, -0.46), (0.4, -0.23), (0.4, 0.23), (0, 0.46), (-0.4, 0.23), (-0.4, -0.23)])
FIN = polygon([(-0.38, 0.2), (-0.26, -0.08), (0, -0.3), (0.3, -0.38), (0.2, -0.1), (0.36, 0.2)])
CORNER = polygon([(0.5, 0.17), (0.5, 0.5), (0.17, 0.5)])
SHARD = polygon([(0, -0.34), (0.33, 0.04), (0, 0.42), (-0.33, 0.04)])

_MARKS = [
    Mark(tr_later("off the grid"), square(0.47), colours.LOST, 0.7, colours.LOST_FILL, dashed=True),
    Mark(tr_later("cloud was here"), _cloud(), colours.CLOUD, 1, dashed=True),
    Mark(tr_later("cloud"), _cloud(), colours.CLOUD, 1.3, colours.CLOUD_FILL),
    Mark(
        tr_later("fireball was here"), Path.circle((0, 0), 0.2), colours.DEEP_FIRE, 1, dashed=True
    ),
    Mark(tr_later("largest lump"), HEXAGON, colours.DEEP_ICE),
    Mark(tr_later("newest wave"), Path.circle((0, 0), 0.4), colours.FOLLOW, 2.4),
    Mark(tr_later("shark"), FIN, colours.SHARK, 1.5, colours.SHARK_FILL),
    Mark(tr_later("smell, timer 3"), _waves(3), colours.SMELL, 1.2),
    Mark(tr_later("smell, timer 2"), _waves(2), colours.SMELL, 1.2),
    Mark(tr_later("smell, timer 1"), _waves(1), colours.SMELL, 1.2),
    Mark(tr_later("copies wait"), square(0.43), colours.FAINT, 1, dashed=True),
    Mark(tr_later("barred"), CROSS, colours.INK, 1.5),
    Mark(tr_later("blocked"), CROSS, colours.INK, 1.5),
    Mark(tr_later("changed"), square(0.47), colours.INK, 1.6),
    Mark(tr_later("tornado"), Path.circle((0, 0), 0.4), colours.TORNADO, 2),
    Mark(tr_later("shattered"), SHARD, colours.DEEP_ICE, 1.3, colours.ICE[1]),
    Mark(tr_later("exploded"), _burst(), colours.DEEP_FIRE, 1.1, colours.FIRE),
    Mark(tr_later("look here"), BRACKETS, colours.FOLLOW, 2.4),
    Mark(tr_later("differs"), CORNER, colours.LOST, 0.5, colours.LOST),
]
MARKS = {mark.label: mark for mark in _MARKS}

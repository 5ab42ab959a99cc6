"""The panels that are not boards: heat maps and line charts. Each draws on an Axes."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import cycle
from math import ceil

import numpy as np
from matplotlib.artist import Artist
from matplotlib.axes import Axes
from matplotlib.cm import ScalarMappable
from matplotlib.colors import LinearSegmentedColormap, Normalize, SymLogNorm
from matplotlib.ticker import EngFormatter, MaxNLocator, NullLocator

from shark.grid import Cell, Grid
from sharkkit.draw import colours, style
from sharkkit.translation import tr

MOST_BLOCKS = 125  # across a heat map; a bigger grid is averaged in blocks


class HeatMap:
    """A grid too big for numbers."""

    def __init__(
        self,
        title: str,
        grid: Grid,
        shades: Sequence[str],
        trail: Sequence[Cell] = (),
        first: int = 0,
    ) -> None:
        self.title, self.shape, self.trail, self.first = title, grid.shape, trail, first
        self.colours = LinearSegmentedColormap.from_list("amounts", shades, 15)
        self.block = ceil(max(grid.shape) / MOST_BLOCKS)
        tops, lefts = (np.arange(0, size, self.block) for size in grid.shape)
        sums = np.add.reduceat(np.add.reduceat(grid, tops, dtype=float), lefts, axis=1)
        heights, widths = np.diff(tops, append=len(grid)), np.diff(lefts, append=len(grid[0]))
        self.amounts = sums / np.outer(heights, widths)
        self.scale = Normalize(min(self.amounts.min(), 0), max(self.amounts.max(), 1))

    def draw(self, ax: Axes) -> None:
        height, width = self.shape
        ax.set(xlim=(-0.5, width - 0.5), ylim=(height - 0.5, -0.5), aspect="equal", anchor="N")
        ax.tick_params(top=True, labeltop=True, bottom=False, labelbottom=False, length=2, pad=2)
        scale = ScalarMappable(self.scale, self.colours)
        bar = ax.figure.colorbar(scale, cax=ax.inset_axes((1.03, 0, 0.05, 1)), format="{x:,.10g}")
        for each in ax, bar.ax:
            each.tick_params(labelsize=style.setting("xtick.labelsize"))
        for axis in ax.xaxis, ax.yaxis:
            axis.set_major_locator(MaxNLocator(5, integer=True))
            axis.set_major_formatter(lambda place, _: f"{place + self.first:.0f}")
        if self.block > 1:
            averaged = tr("averages of {side}×{side} cells", side=self.block)
            ax.set_xlabel(averaged, fontsize=style.setting("axes.labelsize"))
        self.draw_shapes(ax)

    def draw_shapes(self, ax: Axes) -> list[Artist]:
        height, width = np.multiply(self.amounts.shape, self.block)
        image = ax.imshow(self.amounts, self.colours, self.scale, origin="upper")
        image.set(extent=(-0.5, width - 0.5, height - 0.5, -0.5), interpolation="nearest")
        image.set_interpolation_stage("rgba")  # colour each cell, and not each pixel
        if not self.trail:
            return [image]
        rows, cols = zip(*self.trail)
        path = ax.plot(cols, rows, color=colours.TORNADO, linewidth=1, label="_trail")
        ring = ax.plot(cols[-1], rows[-1], "o", color=colours.TORNADO, label="_tornado")
        ring[0].set(markersize=10, fillstyle="none", markeredgewidth=2)
        return [image, *path, *ring]


def share_scale(maps: Sequence[HeatMap]) -> None:
    """Give a colour one meaning on all these maps. If a few would outshine the rest, use logs."""
    lows, highs = np.array([(each.scale.vmin, each.scale.vmax) for each in maps]).T
    scale = Normalize(lows.min(), highs.max())
    if highs.max() > 10 * np.median(highs):
        scale = SymLogNorm(1, vmin=scale.vmin, vmax=scale.vmax)
    for each in maps:
        each.scale = scale


@dataclass
class Chart:
    """Named lines over the same x values. Their dashes differ, as well as their colours."""

    title: str
    xs: Sequence[float]
    lines: Mapping[str, Sequence[float]]
    xlabel: str
    ylabel: str
    log: bool = False
    colour: str | None = None  # for a chart of one line

    def draw(self, ax: Axes) -> None:
        ax.set_prop_cycle(style.setting("axes.prop_cycle"))
        dots = "o" if len(self.xs) <= 15 else ""
        for (name, ys), dashes in zip(self.lines.items(), cycle(["-", "--", ":", "-."])):
            ax.plot(self.xs, ys, ls=dashes, color=self.colour, label=name, marker=dots, ms=4)
        ax.set_xlabel(self.xlabel, fontsize=style.setting("axes.labelsize"), parse_math=False)
        ax.set_ylabel(self.ylabel, fontsize=style.setting("axes.labelsize"), parse_math=False)
        ax.set_yscale("log" if self.log else "linear")
        ax.spines[["top", "right"]].set_visible(False)
        ax.tick_params(labelsize=style.setting("xtick.labelsize"))
        for axis, numbers in (ax.xaxis, self.xs), (ax.yaxis, list(self.lines.values())):
            huge = axis.get_data_interval()[1] >= 10**6
            axis.set_major_formatter(EngFormatter(sep="") if huge else "{x:,.10g}")
            axis.set_minor_locator(NullLocator())
            if axis.get_scale() == "linear":
                whole = bool(np.all(np.mod(numbers, 1) == 0))
                axis.set_major_locator(MaxNLocator(5, integer=whole, steps=[1, 2, 5, 10]))
        if len(self.lines) > 1:
            legend = ax.legend(fontsize=style.setting("legend.fontsize"))
            for text in legend.get_texts():
                text.set_parse_math(False)

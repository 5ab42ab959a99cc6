"""The frames of a player. Drawing text is slow, so nothing that repeats is drawn twice."""

from collections.abc import Iterator, Sequence

import numpy as np
from matplotlib.artist import Artist
from matplotlib.axes import Axes
from matplotlib.backends.backend_agg import FigureCanvasAgg, RendererAgg
from PIL import Image

from sharkkit.draw.board import Board
from sharkkit.draw.describe import checksum
from sharkkit.draw.painting import draw_shapes, draw_text, legend_of, set_up
from sharkkit.draw.picture import TITLE_LETTERS, Picture, few_colours
from sharkkit.draw.plots import HeatMap
from sharkkit.draw.text import allow_hangul, width_of, wrapped

TALLEST = 4.3  # inches. In a low window, player.js shrinks the picture further

Scene = Sequence[Board | HeatMap]  # the panels of one frame, side by side


def layout(scenes: Sequence[Scene]) -> Picture:
    """A picture with room for any of the scenes, and a legend for them all."""
    boards = (panel for scene in scenes for panel in scene if isinstance(panel, Board))
    marks = {name for board in boards for name in legend_of(board)}
    largest = max(scenes, key=lambda scene: [_room_needed(panel) for panel in scene])
    return Picture(*largest, legend=marks, tallest=TALLEST)


def film(scenes: Sequence[Scene], zoom: float = 1) -> Iterator[tuple[Image.Image, str]]:
    """An image and a checksum for each scene."""
    picture = layout(scenes)
    figure, canvas = picture.figure, FigureCanvasAgg(picture.figure)
    figure.set_dpi(zoom * figure.dpi)
    figure.draw_without_rendering()
    figure.set_layout_engine("none")  # nothing may shift between frames
    for ax in figure.axes:
        ax.title.set_animated(True)  # and so it stays out of the background
        for artist in [*ax.collections, *ax.images, *ax.lines, *ax.texts]:
            artist.remove()

    shown, stamps = None, Stamps(*canvas.get_width_height(), figure.dpi)
    for scene in scenes:
        boards = [(ax, panel) for ax, panel in zip(figure.axes, scene) if isinstance(panel, Board)]
        windows = [(board.rows, board.cols) for _, board in boards]
        if windows != shown:
            for ax, board in boards:
                set_up(board, ax)
            canvas.draw()
            background, shown = canvas.copy_from_bbox(figure.bbox), windows
        canvas.restore_region(background)
        shapes: list[Artist] = []
        for ax, panel, width in zip(figure.axes, scene, picture.widths):
            ax.title.set_text(wrapped(panel.title, (width + 0.3) * TITLE_LETTERS))
            drawn = draw_shapes(panel, ax) if isinstance(panel, Board) else panel.draw_shapes(ax)
            for artist in *drawn, ax.title:
                ax.draw_artist(artist)
            shapes += drawn
        image = Image.fromarray(np.asarray(canvas.buffer_rgba())).convert("RGB")
        for ax, board in boards:
            stamps.write(image, ax, board)
        words = repr([panel.title for panel in scene] + [board.texts() for _, board in boards])
        yield few_colours(image), checksum([figure, *figure.axes, *shapes], words)
        for shape in shapes:
            shape.remove()


class Stamps:
    """Each cell's text is drawn once, on a clear sheet, and then stamped wherever it recurs."""

    def __init__(self, width: int, height: int, dpi: float) -> None:
        self.sheet = RendererAgg(width, height, dpi)
        self.known: dict[object, Image.Image] = {}

    def write(self, image: Image.Image, ax: Axes, board: Board) -> None:
        size = ax.bbox.width / len(board.cols)
        for (row, col), (value, note) in board.texts().items():
            left = round(ax.bbox.x0 + (col - board.cols.start) * size)
            top = round(image.height - ax.bbox.y1 + (row - board.rows.start) * size)
            for words in (value, ""), ("", note):
                key = words, round(size)
                if key not in self.known:
                    self.sheet.clear()
                    for text in draw_text(board, ax, (row, col), *words):
                        allow_hangul(text)
                        text.draw(self.sheet)
                        text.remove()
                    pixels = np.asarray(self.sheet.buffer_rgba())[top:, left:]
                    self.known[key] = Image.fromarray(pixels[: round(size), : round(size)].copy())
                image.paste(self.known[key], (left, top), mask=self.known[key])


def _room_needed(panel: Board | HeatMap) -> tuple[float, ...]:
    if isinstance(panel, Board):
        return len(panel.rows) * len(panel.cols), panel.is_crowded, width_of(panel.title)
    return (width_of(panel.title),)

"""The frames of a player or a GIF. Drawing text is slow, so nothing that repeats is drawn twice."""

from collections.abc import Iterator, Sequence

import numpy as np
from matplotlib.artist import Artist
from matplotlib.axes import Axes
from matplotlib.backends.backend_agg import FigureCanvasAgg, RendererAgg
from PIL import Image

from sharkkit.draw.board import Board
from sharkkit.draw.colours import INK
from sharkkit.draw.describe import checksum
from sharkkit.draw.painting import cell_text, draw_shapes, legend_of, set_up, words_of
from sharkkit.draw.picture import Picture, few_colours, rendered
from sharkkit.draw.plots import HeatMap
from sharkkit.draw.text import HangulFigure, allow_hangul, width_of, wrapped

TALLEST = 4.3  # inches. In a low window, player.js shrinks the picture further
LETTERS_DOWN = 30  # how many of a caption's letters would fill a slide's height
LINE_HEIGHT = 1.4  # in font sizes

Scene = Sequence[Board | HeatMap]  # the panels of one frame, side by side
Size = tuple[int, int]  # width and height, in pixels


def film(scenes: Sequence[Scene], room: Size | None = None) -> Iterator[tuple[Image.Image, str]]:
    """An image and a checksum for each scene. They are as large as the room allows, if given."""
    panels = [panel for scene in scenes for panel in scene if isinstance(panel, Board)]
    marks = {name for board in panels for name in legend_of(board)}
    largest = max(scenes, key=lambda scene: [_room_needed(panel) for panel in scene])
    picture = Picture(*largest, legend=marks, tallest=TALLEST)
    figure, canvas = picture.figure, FigureCanvasAgg(picture.figure)
    if room:
        figure.set_dpi(min(room / figure.get_size_inches()))
    for ax in figure.axes:
        for artist in [*ax.collections, *ax.images, *ax.lines, *ax.texts]:
            artist.remove()
    figure.draw_without_rendering()
    figure.set_layout_engine("none")  # nothing may shift between frames

    shown, stamps = None, Stamps(*canvas.get_width_height(), figure.dpi)
    for scene in scenes:
        boards = [(ax, panel) for ax, panel in zip(figure.axes, scene) if isinstance(panel, Board)]
        windows = [(board.rows, board.cols) for _, board in boards]
        if windows != shown:
            for ax, board in boards:
                set_up(board, ax)
            for ax in figure.axes:
                ax.title.set_animated(True)  # and so it stays out of the background
            canvas.draw()
            background, shown = canvas.copy_from_bbox(figure.bbox), windows
        canvas.restore_region(background)
        shapes: list[Artist] = []
        for ax, panel, letters in zip(figure.axes, scene, picture.title_widths):
            ax.title.set_text(wrapped(panel.title, letters))
            drawn = draw_shapes(panel, ax) if isinstance(panel, Board) else panel.draw_shapes(ax)
            for artist in *drawn, ax.title:
                ax.draw_artist(artist)
            shapes += drawn
        image = Image.fromarray(np.asarray(canvas.buffer_rgba())).convert("RGB")
        for ax, board in boards:
            stamps.write(image, ax, board)
        words = repr([panel.title for panel in scene] + [board.texts() for _, board in boards])
        yield image, checksum([figure, *figure.axes, *shapes], words)
        for shape in shapes:
            shape.remove()


def slides(scenes: Sequence[Scene], captions: Sequence[str], size: Size) -> Iterator[Image.Image]:
    """The frames drawn afresh at this size, each above its caption."""
    width, height = size
    letter = min(size) / LETTERS_DOWN  # in pixels
    while True:  # long captions get smaller letters, so that the picture keeps most of the room
        texts = [wrapped(caption, width / letter) for caption in captions]
        strip = round((max(len(text.splitlines()) for text in texts) + 1) * LINE_HEIGHT * letter)
        if strip <= height / 3:
            break
        letter *= 0.9
    lettering = HangulFigure((width / 72, strip / 72), facecolor="white")  # a point is a pixel
    words = lettering.text(
        0.5, 0.9, "", size=letter, c=INK, ha="center", va="top", parse_math=False
    )
    for (image, _), text in zip(film(scenes, (width, height - strip)), texts):
        words.set_text(text)
        slide = Image.new("RGB", size, "white")
        slide.paste(image, ((width - image.width) // 2, (height - strip - image.height) // 2))
        slide.paste(rendered(lettering, dpi=72), (0, height - strip))
        yield few_colours(slide)


class Stamps:
    """Each cell's text is drawn once, on a clear sheet, and then stamped wherever it recurs."""

    def __init__(self, width: int, height: int, dpi: float) -> None:
        self.sheet = RendererAgg(width, height, dpi)
        self.known: dict[object, Image.Image] = {}

    def write(self, image: Image.Image, ax: Axes, board: Board) -> None:
        box = ax.bbox.frozen()
        size = box.width / len(board.cols)
        for (row, col), kind, words in words_of(board):
            left = round(box.x0 + (col - board.cols.start) * size)
            top = round(image.height - box.y1 + (row - board.rows.start) * size)
            if (key := (kind, words, round(size))) not in self.known:
                text = cell_text(board, (row, col), kind, words)
                text.set(figure=ax.figure, transform=ax.transData)
                allow_hangul(text)
                text.draw(self.sheet)
                pixels = np.asarray(self.sheet.buffer_rgba())[top:, left:]
                self.known[key] = Image.fromarray(pixels[: round(size), : round(size)].copy())
                self.sheet.clear()
            image.paste(self.known[key], (left, top), mask=self.known[key])


def _room_needed(panel: Board | HeatMap) -> tuple[float, ...]:
    if isinstance(panel, Board):
        return len(panel.rows) * len(panel.cols), panel.is_crowded, width_of(panel.title)
    return (width_of(panel.title),)

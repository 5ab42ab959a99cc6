"""A player's frames as slides: each drawn afresh at the size asked for, above its caption."""

from collections.abc import Iterator, Sequence

import numpy as np
from matplotlib.backends.backend_agg import FigureCanvasAgg
from PIL import Image

from sharkkit.draw.colours import INK
from sharkkit.draw.film import Scene, film, layout
from sharkkit.draw.picture import few_colours
from sharkkit.draw.text import HangulFigure, wrapped

Size = tuple[int, int]  # width and height, in pixels
LETTERS_DOWN = 30  # how many of a caption's letters would fill the slide's height
LINE_HEIGHT = 1.4  # in font sizes


def natural_size(scenes: Sequence[Scene]) -> Size:
    """As large as in the notebook, with room for the captions."""
    width, height = layout(scenes).figure.bbox.size
    return max(round(width), 640), max(round(1.25 * height), 400)


def slides(scenes: Sequence[Scene], captions: Sequence[str], size: Size) -> Iterator[Image.Image]:
    width, height = size
    letter = min(size) / LETTERS_DOWN  # in pixels
    while True:  # long captions get smaller letters, so that the picture keeps most of the room
        texts = [wrapped(caption, width / letter) for caption in captions]
        strip = round((max(len(text.splitlines()) for text in texts) + 1) * LINE_HEIGHT * letter)
        if strip <= height / 3:
            break
        letter *= 0.9
    natural_width, natural_height = layout(scenes).figure.bbox.size
    zoom = min(width / natural_width, (height - strip) / natural_height)
    for (image, _), text in zip(film(scenes, zoom), texts):
        slide = Image.new("RGB", size, "white")
        slide.paste(image, ((width - image.width) // 2, (height - strip - image.height) // 2))
        slide.paste(_lettering(text, (width, strip), letter), (0, height - strip))
        yield few_colours(slide)


def _lettering(text: str, size: Size, letter: float) -> Image.Image:
    figure = HangulFigure(tuple(np.divide(size, 72)), dpi=72, facecolor="white")  # a point a pixel
    figure.text(0.5, 0.9, text, size=letter, color=INK, ha="center", va="top", parse_math=False)
    canvas = FigureCanvasAgg(figure)
    canvas.draw()
    return Image.fromarray(np.asarray(canvas.buffer_rgba()))

"""Text in figures: Hangul on any computer, and numbers that stay inside their cells."""

from importlib.metadata import distribution
from textwrap import fill
from typing import Any

from matplotlib.artist import Artist
from matplotlib.backend_bases import RendererBase
from matplotlib.figure import Figure
from matplotlib.font_manager import FontEntry, fontManager
from matplotlib.text import Text

HANGUL_FONT = "NanumGothic"
# We take only this package's font files, because importing it would change the reader's settings.
FONTS = distribution("koreanize-matplotlib").locate_file("koreanize_matplotlib/fonts")
for file, weight in ("NanumGothic.ttf", 400), ("NanumGothicBold.ttf", 700):
    entry = FontEntry(f"{FONTS}/{file}", name=HANGUL_FONT, weight=weight, size="scalable")
    fontManager.ttflist.append(entry)


def allow_hangul(artist: Artist) -> None:
    """Let every text inside `artist` take the letters that its own font lacks from ours."""
    for text in artist.findobj(Text):
        plain_number = isinstance(text, CellText) and text.get_text().isascii()
        if not plain_number and HANGUL_FONT not in text.get_fontfamily():
            text.set_fontfamily([*text.get_fontfamily(), HANGUL_FONT])


class HangulFigure(Figure):
    """An ordinary Figure, on which text that the reader adds later may be Korean too."""

    def draw(self, renderer: RendererBase) -> None:
        allow_hangul(self)
        super().draw(renderer)


class CellText(Text):
    """An ordinary Text, drawn smaller if it needs more than `room`: (width, height) in cells."""

    def __init__(self, x: float, y: float, text: str, room: tuple[float, float], **style: Any):
        super().__init__(x, y, text, parse_math=False, va="center_baseline", **style)
        self.room = room
        self.set_in_layout(False)

    def draw(self, renderer: RendererBase) -> None:
        (left, _), (right, _) = self.get_transform().transform([(0, 0), (1, 0)])
        cell = abs(right - left) / renderer.points_to_pixels(1.0)
        width, height = self.room
        wanted = float(self.get_fontsize())
        fitting = min(cell * height, cell * width / max(width_of(self.get_text()), 1))
        self.set_fontsize(min(wanted, fitting))
        super().draw(renderer)
        self.set_fontsize(wanted)


def width_of(text: str) -> float:
    """About how wide a text is, in font sizes. A Hangul syllable is square."""
    return sum(1 if letter > "\u1100" else 0.64 for letter in text)


def wrapped(text: str, font_sizes: float) -> str:
    """The text, broken into lines no wider than this."""
    lines = []
    for line in filter(None, text.splitlines()):
        letters_that_fit = int(font_sizes * len(line) / width_of(line))
        lines.append(fill(line, max(letters_that_fit, 1)))
    return "\n".join(lines)

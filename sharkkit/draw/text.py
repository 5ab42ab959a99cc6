"""Text in figures: Hangul on any computer, and numbers that stay inside their cells."""

from importlib.metadata import distribution
from typing import Any
from unicodedata import east_asian_width

from matplotlib import rcParams
from matplotlib.artist import Artist
from matplotlib.backend_bases import RendererBase
from matplotlib.figure import Figure
from matplotlib.font_manager import FontEntry, fontManager
from matplotlib.text import Text

NO_BREAK = "\N{NO-BREAK SPACE}"  # `wrapped` breaks a line here only if it has no other space
TALLEST_LINES = 0.6  # in cells: the font sizes of all the lines in one, added up
HANGUL_FONT = "NanumGothic"
SYMBOL_FONT = "DejaVu Sans"  # matplotlib's own. Korean fonts often lack the minus sign
# We take only this package's font files, because importing it would change the reader's settings.
FONTS = distribution("koreanize-matplotlib").locate_file("koreanize_matplotlib/fonts")
for file, weight in ("NanumGothic.ttf", 400), ("NanumGothicBold.ttf", 700):
    entry = FontEntry(f"{FONTS}/{file}", name=HANGUL_FONT, weight=weight, size="scalable")
    fontManager.ttflist.append(entry)


def allow_hangul(artist: Artist) -> None:
    """Let every text inside `artist` take the letters that its own font lacks from ours."""
    for text in artist.findobj(Text):
        if not (isinstance(text, CellText) and text.get_text().isascii()):
            text.set_fontfamily(_with_our_fonts(text.get_fontfamily()))


def allow_hangul_everywhere() -> None:
    """The same for every figure from now on, the reader's own too."""
    rcParams["font.family"] = _with_our_fonts(rcParams["font.family"])


def _with_our_fonts(families: list[str]) -> list[str]:
    return list(dict.fromkeys([*families, HANGUL_FONT, SYMBOL_FONT]))


class HangulFigure(Figure):
    """An ordinary Figure, on which text that the reader adds later may be Korean too."""

    def draw(self, renderer: RendererBase) -> None:
        allow_hangul(self)
        super().draw(renderer)


class CellText(Text):
    """An ordinary Text, drawn smaller if it needs more than `room`: (width, height) in cells."""

    def __init__(self, x: float, y: float, text: str, room: tuple[float, float], **style: Any):
        middle = "center" if "\n" in text else "center_baseline"
        super().__init__(x, y, text, parse_math=False, va=middle, **style)
        self.room = room
        self.set_in_layout(False)

    def draw(self, renderer: RendererBase) -> None:
        (left, _), (right, _) = self.get_transform().transform([(0, 0), (1, 0)])
        cell = abs(right - left) / renderer.points_to_pixels(1.0)
        width, height = self.room
        wanted = float(self.get_fontsize())
        lines = self.get_text().split("\n")
        height = min(height, TALLEST_LINES / len(lines))
        fitting = min(cell * height, cell * width / max(1, *map(width_of, lines)))
        self.set_fontsize(min(wanted, fitting))
        super().draw(renderer)
        self.set_fontsize(wanted)


def width_of(text: str) -> float:
    """About how wide a text is, in font sizes, with a little to spare. Hangul is square."""
    return sum(1.1 if east_asian_width(letter) in "WF" else 0.64 for letter in text)


def wrapped(text: str, font_sizes: float) -> str:
    """The text in lines no wider than this. Only a word that fills a line by itself is broken."""
    lines = []
    for paragraph in filter(None, text.splitlines()):
        line = ""
        for letter in paragraph:
            line += letter
            if width_of(line.rstrip()) > font_sizes:
                breaks = line.rfind(" "), line.rfind(NO_BREAK), len(line) - 1  # the best first
                at = next((place for place in breaks if place > 0), 1)
                lines.append(line[:at])
                line = line[at:].lstrip()
        lines.append(line)
    return "\n".join(line.rstrip().replace(NO_BREAK, " ") for line in lines)

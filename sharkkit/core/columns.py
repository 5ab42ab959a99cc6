"""Text for a terminal, in straight columns. There a Hangul letter is as wide as two Latin ones."""

from collections.abc import Iterable, Sequence
from itertools import zip_longest
from unicodedata import combining, east_asian_width, normalize


def width_of(text: str) -> int:
    letters = (letter for letter in normalize("NFC", text) if not combining(letter))
    return sum(2 if east_asian_width(letter) in ("W", "F") else 1 for letter in letters)


def widest(lines: Iterable[str]) -> int:
    return max(map(width_of, lines))


def padded(text: str, width: int) -> str:
    return text + " " * (width - width_of(text))


def side_by_side(blocks: Sequence[list[str]], width: int) -> str:
    """Blocks of lines, as many abreast as fit. An empty line comes before each row of blocks."""
    gap = 4
    each = max(map(widest, blocks)) + gap
    abreast = max((width + gap) // each, 1)
    lines = []
    for start in range(0, len(blocks), abreast):
        rows = zip_longest(*blocks[start : start + abreast], fillvalue="")
        lines += ["", *("".join(padded(line, each) for line in row).rstrip() for row in rows)]
    return "\n".join(lines)


def printable(text: str) -> str:
    """Control characters are spelled out, so that a program's output cannot drive the terminal."""
    return "".join(
        c if c.isprintable() or c in "\n\t\u2005" else ascii(c)[1:-1]
        for c in text.replace("\r\n", "\n")
    )


def excerpt(output: str) -> str | None:
    """A long output's two ends. None if there is no output."""
    output = output.strip()
    if len(output) <= 400:
        return output or None
    return "\n".join([*output[:200].split("\n")[:10], "...", *output[-200:].split("\n")[-10:]])

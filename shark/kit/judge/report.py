"""What the check found, as text, as JSON, and with pictures in a notebook."""

import re
import shutil
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from itertools import zip_longest
from typing import Any
from unicodedata import combining, east_asian_width, normalize

from shark.display.note import LessonLink, Note, Part, Unwrapped
from shark.kit.judge.follow.first_wrong import FirstWrong
from shark.kit.runs import Run

MOST_INPUT_LINES = 60  # a longer input would scroll the advice away
MOST_WIDTH = 96
NAMES = ("right", "this mistake")  # the second run is the catalogue's, not the program's own
LESSON = re.compile(r"lesson (\d\d_\w+)")


@dataclass(frozen=True, repr=False)
class Report:
    file: str
    spell: str
    verdict: str  # "pass", "wrong", "slow", "crash" or "unrunnable"
    message: str
    mistake: str | None = None
    input: str | None = None
    expected: int | list[int] | str | None = None
    got: int | list[int] | str | None = None
    states: Sequence[list[str]] = ()  # the right ones, where the program's own are not known
    runs: tuple[Run[Any], ...] = field(default=(), compare=False)  # right and mistaken
    located: FirstWrong | None = field(default=None, compare=False)
    notebook: bool = False

    @property
    def first_wrong(self) -> dict[str, Any] | None:
        return self.located.as_dict() if self.located else None

    def as_dict(self) -> dict[str, Any]:
        keys = "file", "verdict", "mistake", "input", "expected", "got", "first_wrong", "message"
        return {key: getattr(self, key) for key in keys}

    def after(self, sentences: Iterable[str]) -> "Report":
        """The same report, with these sentences before its message."""
        return replace(self, message="\n".join([*sentences, self.message]))

    def text(self, width: int) -> str:
        """The report for a screen of this many columns."""
        parts = [self._summary(), self._case(width), self._grids(width)]
        return "\n\n".join(filter(None, parts))

    def __repr__(self) -> str:
        return self.text(MOST_WIDTH if self.notebook else screen_width())

    def note(self) -> Note:
        """The report for a notebook."""
        # Imported here, so that the command line never loads matplotlib.
        from shark.kit.judge.follow.pictures import pictures
        from shark.kit.views import compare

        parts: list[str | Part] = [self._summary()]
        parts += map(LessonLink, LESSON.findall(self.message))
        if case := self._case(MOST_WIDTH):
            parts.append(Unwrapped(f"\n{case}"))
        if self.runs:
            parts.append(compare(self.runs[0], self.runs[1], names=NAMES))
        if self.located:
            parts += pictures(self.located)
        elif self.states:
            parts.append(Unwrapped(f"\n{self._grids(MOST_WIDTH)}"))
        return Note(*parts)

    def _repr_mimebundle_(self, **_: Any) -> dict[str, str]:
        return self.note()._repr_mimebundle_()

    def _summary(self) -> str:
        return printable(f"{self.file} ({self.spell}): {self.verdict}\n{self.message}")

    def _case(self, width: int) -> str:
        if self.input is None:
            return ""
        lines = self.input.splitlines()
        if len(lines) > MOST_INPUT_LINES or any(len(line) > width for line in lines):
            where = "the report's .input" if self.notebook else "--json"
            shown = f"The input starts with '{lines[0]:.60}', and is too big to show.\n"
            shown += f"Get it from {where}."
        else:
            shown = f"Input:\n{self.input}"
        expected, got = (
            "nothing" if output in (None, "") else str(output).replace("\n", "\n" + " " * 10)
            for output in (self.expected, self.got)
        )
        return printable(f"{shown}\nExpected: {expected}\nGot:      {got}")

    def _grids(self, width: int) -> str:
        if self.located:
            return self.located.grids(width)
        if not self.states:
            return ""
        if _widest(self.states) > width:
            return "Widen the window and check again to see the right states."
        title = "The right states, to compare with your own prints:"
        return f"{title}\n{side_by_side(self.states, width)}"


class Reports(list[Report]):
    """A group's reports. They show as a table."""

    unchecked = 0  # how many were left when the check was interrupted

    def __repr__(self) -> str:
        rows = [["file", "spell", "verdict", "mistake", "expected", "got"]]
        for report in self:
            outputs = (_brief(output, report) for output in (report.expected, report.got))
            name = normalize("NFC", report.file)  # a Mac stores Hangul as single letters
            cells = name, report.spell, report.verdict, report.mistake, *outputs
            rows.append(["-" if c is None else printable(str(c).replace("\n", " ")) for c in cells])
        widths = [max(map(_width, column)) + 2 for column in zip(*rows)]
        lines = ["".join(c + " " * (w - _width(c)) for c, w in zip(row, widths)) for row in rows]
        if self.unchecked:
            lines.append(f"The check was interrupted, with {self.unchecked} still to do.")
        return "\n".join(line.rstrip() for line in lines)

    def _repr_mimebundle_(self, **_: Any) -> dict[str, str]:
        return Note(Unwrapped(repr(self)))._repr_mimebundle_()


def screen_width() -> int:
    """One short of the terminal's, as a Windows console wraps a line that fills it."""
    return min(shutil.get_terminal_size((MOST_WIDTH + 1, 24)).columns - 1, MOST_WIDTH)


def side_by_side(blocks: Sequence[list[str]], width: int) -> str:
    """Blocks of lines, as many abreast as fit."""
    gap = 4
    each = _widest(blocks) + gap
    abreast = max((width + gap) // each, 1)
    lines = []
    for start in range(0, len(blocks), abreast):
        rows = zip_longest(*blocks[start : start + abreast], fillvalue="")
        lines += ["", *("".join(line.ljust(each) for line in row).rstrip() for row in rows)]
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


def _brief(output: object, report: Report) -> object:
    """For the table. Text is shown only if it is short, and the answer is text too."""
    if isinstance(output, str) and (len(output) > 20 or not isinstance(report.expected, str)):
        return "(text)"
    return output


def _widest(blocks: Iterable[list[str]]) -> int:
    return max(len(line) for block in blocks for line in block)


def _width(text: str) -> int:
    letters = (letter for letter in normalize("NFC", text) if not combining(letter))
    return sum(2 if east_asian_width(letter) in "WF" else 1 for letter in letters)

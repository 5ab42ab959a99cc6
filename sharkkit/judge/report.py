"""What the check found, as text, as JSON, and with pictures in a notebook."""

import shutil
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from typing import Any, Self
from unicodedata import normalize

from sharkkit.core import Run, padded, printable, side_by_side, tr, tr_later, widest, width_of
from sharkkit.draw.note import LessonLink, Note, Part, Unwrapped
from sharkkit.judge.follow.first_wrong import FirstWrong

MOST_INPUT_LINES = 60  # a longer input would scroll the advice away
MOST_WIDTH = 96
VERDICTS = [
    tr_later("pass"),
    tr_later("wrong"),
    tr_later("slow"),
    tr_later("crash"),
    tr_later("unrunnable"),
]


@dataclass(frozen=True, repr=False)
class Report:
    file: str
    spell: str
    verdict: str  # one of VERDICTS, which is translated only where it is shown
    message: str
    mistake: str | None = None
    lesson: str | None = None  # a notebook links to it
    input: str | None = None
    expected: int | list[int] | str | None = None
    got: int | list[int] | str | None = None
    outputs: tuple[str, str] = "", ""  # the same two, as they are printed
    states: Sequence[list[str]] = ()  # the right ones, where the program's own are not known
    runs: tuple[Run[Any], ...] = field(default=(), compare=False)  # right and mistaken
    located: FirstWrong[Any] | None = field(default=None, compare=False)
    solves_the_standard: bool = False  # although it was judged by changed rules

    @property
    def first_wrong(self) -> dict[str, Any] | None:
        return self.located.as_dict() if self.located else None

    def as_dict(self) -> dict[str, Any]:
        keys = "file", "verdict", "mistake", "input", "expected", "got", "first_wrong", "message"
        return {key: getattr(self, key) for key in keys}

    def after(self, sentences: Iterable[str]) -> Self:
        """The same report, with these sentences before its message."""
        return replace(self, message="\n".join([*sentences, self.message]))

    def text(self, width: int) -> str:
        """The report for a screen of this many columns."""
        parts = [self._summary(), self._case(width), self._grids(width)]
        return "\n\n".join(filter(None, parts))

    def __repr__(self) -> str:
        return self.text(MOST_WIDTH)

    def note(self) -> Note:
        """The report for a notebook."""
        # Imported here, so that the command line never loads matplotlib.
        from sharkkit.draw.views import compare
        from sharkkit.judge.follow.pictures import pictures

        parts: list[str | Part] = [self._summary()]
        if self.lesson:
            parts.append(LessonLink(self.lesson))
        if case := self._case(MOST_WIDTH):
            parts.append(Unwrapped(f"\n{case}"))
        if self.runs:
            names = tr("right"), tr("this mistake")  # the catalogue's run, not the program's own
            parts.append(compare(self.runs[0], self.runs[1], names=names))
        if self.located:
            parts += pictures(self.located)
        elif self.states:
            parts.append(Unwrapped(f"\n{self._grids(MOST_WIDTH)}"))
        return Note(*parts)

    def _repr_mimebundle_(self, **_: Any) -> dict[str, str]:
        return self.note()._repr_mimebundle_()

    def _summary(self) -> str:
        return printable(f"{self.file} ({tr(self.spell)}): {tr(self.verdict)}\n{self.message}")

    def _case(self, width: int) -> str:
        if self.input is None:
            return ""
        lines = self.input.splitlines()
        if len(lines) > MOST_INPUT_LINES or any(width_of(line) > width for line in lines):
            too_big = tr(
                "The input starts with '{start:.60}', and is too big to show.", start=lines[0]
            )
            shown = [too_big, tr("Get it from --json, or from the report's .input.")]
        else:
            shown = [tr("Input:"), self.input]
        labels = tr("Expected:"), tr("Got:")
        margin = widest(labels) + 1
        for label, output in zip(labels, self.outputs):
            text = output or tr("nothing")
            shown.append(padded(label, margin) + text.replace("\n", "\n" + " " * margin))
        return printable("\n".join(shown))

    def _grids(self, width: int) -> str:
        if self.located:
            return self.located.grids(width)
        if not self.states:
            return ""
        if max(map(widest, self.states)) > width:
            return tr("Widen the window and check again to see the right states.")
        title = tr("The right states, to compare with your own prints:")
        return f"{title}\n{side_by_side(self.states, width)}"


class Reports(list[Report]):
    """A group's reports. They show as a table."""

    unchecked = 0  # how many were left when the check was interrupted
    left_out: Sequence[str] = ()  # sentences on subfolders

    def text(self, width: int) -> str:
        """A name that would make the table wider than this gets a line to itself."""
        heads = [tr("file"), tr("spell"), tr("verdict"), tr("mistake"), tr("expected"), tr("got")]
        rows = [heads, *map(_row, self)]
        widths = [widest(column) + 2 for column in zip(*rows)]
        fitting = (name for name, *_ in rows if width_of(name) + sum(widths[1:]) <= width)
        widths[0] = widest([heads[0], *fitting]) + 2
        lines = []
        for name, *cells in rows:
            if width_of(name) + 2 > widths[0]:
                lines.append(name)
                name = ""
            lines.append("".join(map(padded, [name, *cells], widths)).rstrip())
        if self.unchecked:
            lines.append(
                tr("The check was interrupted, with {count} still to do.", count=self.unchecked)
            )
        lines += self.left_out
        if any(report.verdict != "pass" for report in self):
            lines += ["", tr("Check a file by itself to see its input and the reason.")]
        return "\n".join(lines)

    def __repr__(self) -> str:
        return self.text(MOST_WIDTH)

    def _repr_mimebundle_(self, **_: Any) -> dict[str, str]:
        return Note(Unwrapped(repr(self)))._repr_mimebundle_()


def screen_width() -> int:
    """One short of the terminal's, as a Windows console wraps a line that fills it."""
    return min(shutil.get_terminal_size((MOST_WIDTH + 1, 24)).columns - 1, MOST_WIDTH)


def _row(report: Report) -> list[str]:
    name = normalize("NFC", report.file)  # a Mac stores Hangul as single letters
    outputs = (_brief(output, report) for output in (report.expected, report.got))
    mistake = tr("solves the standard rules") if report.solves_the_standard else report.mistake
    cells = name, tr(report.spell), tr(report.verdict), mistake, *outputs
    return ["-" if cell is None else printable(str(cell).replace("\n", " ")) for cell in cells]


def _brief(output: object, report: Report) -> object:
    """For the table. Text is shown only if it is short, and the answer is text too."""
    if isinstance(output, str) and (width_of(output) > 20 or not isinstance(report.expected, str)):
        return tr("(text)")
    return output

"""What the check found, in words, as JSON, and with a picture in a notebook."""

import re
import signal
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from itertools import zip_longest
from typing import Any
from unicodedata import east_asian_width

from shark.kit.judge.problem import Mistake, Variant
from shark.kit.judge.processes import MB, MOST_MEMORY, MOST_OUTPUT
from shark.kit.judge.trials import Examiner, Trial
from shark.kit.runs import Run

MOST_INPUT_LINES = 60  # a longer input would scroll the advice away
MOST_CELLS_TRACED = 3000  # in all the states together
WIDTH = 96
NAMES = ("right", "this mistake")  # the second run is the catalogue's, not the program's own
SAMSUNG_ANSWER = re.compile(r"""["']#["'{%]""")


@dataclass(frozen=True, repr=False)
class Report:
    file: str
    verdict: str  # "pass", "wrong", "slow", "crash" or "unrunnable"
    message: str
    mistake: str | None = None
    input: str | None = None
    expected: int | None = None
    got: int | str | None = None
    trace: str = ""
    runs: tuple[Run[Any], ...] = field(default=(), compare=False)  # right and mistaken

    @classmethod
    def passed(cls, examiner: Examiner, count: int) -> "Report":
        message = (
            f"Right on all {count} cases, up to the largest size, within {examiner.seconds:g} s."
        )
        return cls(examiner.program.name, "pass", message)

    @classmethod
    def of(
        cls,
        examiner: Examiner,
        trial: Trial,
        mistake: Mistake | None = None,
        variant: Variant | None = None,
    ) -> "Report":
        right = examiner.problem.run(*trial.case)
        printed = trial.finished.stdout.strip()
        printed = printed if len(printed) < 400 else f"{printed[:200]}\n...\n{printed[-200:]}"
        traced = trial.verdict == "wrong" and printed and not trial.finished.stopped_for
        traced = traced and len(right) * right.n**2 <= MOST_CELLS_TRACED
        return cls(
            examiner.program.name,
            "wrong" if trial.verdict == "extra output" else trial.verdict,
            "\n".join(_explain(examiner, trial, mistake)),
            mistake.id if mistake else None,
            trial.input,
            trial.expected,
            int(trial.answer) if trial.answer else printed or None,
            side_by_side(examiner.problem.trace(right)) if traced else "",
            (right, variant(*trial.case)) if variant else (),
        )

    def as_dict(self) -> dict[str, Any]:
        keys = "file", "verdict", "mistake", "input", "expected", "got", "message"
        return {key: getattr(self, key) for key in keys}

    def __repr__(self) -> str:
        return "\n\n".join(filter(None, self._paragraphs()))

    def _repr_mimebundle_(self, **_: Any) -> dict[str, str]:
        # Imported here, so that the command line never loads matplotlib.
        from shark.display.note import Note
        from shark.kit.views import compare

        summary, states = self._paragraphs()
        pictures = [compare(self.runs[0], self.runs[1], names=NAMES)] if self.runs else []
        return Note(summary, *pictures, states)._repr_mimebundle_()

    def _paragraphs(self) -> tuple[str, str]:
        parts = [f"{self.file}: {self.verdict}", self.message]
        if self.input and self.input.count("\n") > MOST_INPUT_LINES:
            start = self.input.partition("\n")[0]
            parts += [f"\nThe input starts with '{start}', and is too big to show."]
            parts += ["Get it with --json, or in a notebook from the report's .input."]
        elif self.input:
            parts += [f"\nInput:\n{self.input}"]
        if self.input:
            got = "nothing" if self.got is None else str(self.got).replace("\n", "\n" + " " * 10)
            parts += [f"Expected: {self.expected}\nGot:      {got}"]
        states = f"The right states, to compare with your own prints:\n{self.trace}"
        return printable("\n".join(parts)), states if self.trace else ""


class Reports(list[Report]):
    """A group's reports. They show as a table."""

    def __repr__(self) -> str:
        rows = [["file", "verdict", "mistake", "expected", "got"]]
        for report in self:
            got = "(text)" if isinstance(report.got, str) else report.got
            cells = report.file, report.verdict, report.mistake, report.expected, got
            rows.append(["-" if c is None else printable(str(c).replace("\n", " ")) for c in cells])
        widths = [max(map(_width, column)) + 2 for column in zip(*rows)]
        lines = ["".join(c + " " * (w - _width(c)) for c, w in zip(row, widths)) for row in rows]
        return "\n".join(line.rstrip() for line in lines)


def _explain(examiner: Examiner, trial: Trial, mistake: Mistake | None) -> Iterator[str]:
    finished = trial.finished
    form = "one line '#t answer' for each test case" if examiner.samsung else "the number alone"
    if finished.stopped_for == "time":
        yield f"It did not finish within {examiner.seconds:g} s, and again when run by itself."
        if trial.case in examiner.problem.small_cases():
            yield "This input is tiny, so look for a loop that never ends."
        else:
            yield "It is right on smaller inputs. Look for `in` on a list, or a copy of the grid in"
            yield "a loop: see lesson 09_speed."
    elif finished.stopped_for == "output":
        yield f"Its output passed {MOST_OUTPUT // MB} MB, so it was stopped. Is a print in a loop?"
    elif finished.stopped_for == "memory":
        yield f"It was stopped after taking over {MOST_MEMORY // MB} MB of memory."
    elif finished.status:
        yield f"It crashed: {_how_it_ended(finished.status)}."
        lines = examiner.program.restore_names(finished.stderr).strip().splitlines()
        if len(lines) > 21:
            lines = [*lines[:8], "...", *lines[-12:]]
        yield from (line[:200] for line in lines)
    elif trial.verdict == "extra output":
        yield "The right answer is in the output, but debug prints or other text surround it."
        yield f"The judge wants {form}. Remove the rest, and check again."
    elif not finished.stdout.strip():
        yield "It printed nothing. Does it print the answer, and is its main function called?"
    else:
        yield str(mistake) if mistake else "No known mistake fits, but this input shows the fault."
        if trial.before:
            yield "The last test case is right when it runs alone: reset your variables for each."
        if not trial.answer:
            yield f"Also, the judge wants {form}, with no debug prints."
    if not mistake and (line := examiner.program.file_reading_line()):
        yield f"If it reads a file instead of standard input, on line {line[0]}, remove that."
    if not examiner.samsung and SAMSUNG_ANSWER.search(examiner.program.source):
        yield "If it is written for T test cases and '#1 answer', check it with --samsung."


def _how_it_ended(status: int) -> str:
    if status < 0:
        return f"{signal.strsignal(-status)} (often an index outside an array)"
    return f"exit status {status}"


def side_by_side(blocks: Iterable[list[str]]) -> str:
    """Blocks of lines, as many abreast as fit."""
    blocks = list(blocks)
    width = max(len(line) for block in blocks for line in block) + 4
    abreast = max(WIDTH // width, 1)
    lines = []
    for start in range(0, len(blocks), abreast):
        rows = zip_longest(*blocks[start : start + abreast], fillvalue="")
        lines += ["", *("".join(line.ljust(width) for line in row).rstrip() for row in rows)]
    return "\n".join(lines)


def printable(text: str) -> str:
    """Control characters are spelled out, so that a program's output cannot drive the terminal."""
    return "".join(
        c if c.isprintable() or c in "\n\t\u2005" else ascii(c)[1:-1]
        for c in text.replace("\r\n", "\n")
    )


def _width(text: str) -> int:
    return sum(2 if east_asian_width(letter) in "WF" else 1 for letter in text)

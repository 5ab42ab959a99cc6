"""Text to numbers: inputs as people save, paste and type them."""

import re
import sys
from collections import deque
from collections.abc import Iterable
from decimal import Decimal
from itertools import islice
from os import PathLike
from pathlib import Path
from typing import TypeAlias

import numpy as np

from shark.grid import Grid
from sharkkit.core import pastes
from sharkkit.core.limits import InputError, Limit, all_fit, bounds
from sharkkit.core.waiting import progress
from sharkkit.translation import tr, tr_later, tr_n

FileName: TypeAlias = str | PathLike[str]
MAX_BYTES = 600_000_000  # the largest legal input, saved as UTF-16

VALUE = re.compile(r"""[^\s,;"'`\u200b\ufeff]+""")
NUMBER = re.compile(r"[-+]?(\d+\.?\d*|\.\d+)([eE][-+]?\d\d?)?")
THOUSANDS = re.compile(r"[1-9]\d{0,2}\.\d{3}|[1-9]\d{0,2}(,\d{3})+")
UNREADABLE = {
    FileNotFoundError: tr_later("No such file or directory"),
    IsADirectoryError: tr_later("Is a directory"),
    PermissionError: tr_later("Permission denied"),
}


def decode(data: bytes, name: str) -> str:
    """The text of a file saved as UTF-8, CP949 or UTF-16."""
    if data.isascii() and b"\0" not in data:  # most inputs; it saves a slow import
        return data.decode()
    from charset_normalizer import from_bytes

    encodings = ["utf_8", "cp949", "utf_16"]
    best = from_bytes(data, cp_isolation=encodings, threshold=1000).best()
    if best is None or "\0" in str(best):
        fault = tr_later("{name} is binary, or is not text saved as UTF-8, CP949 or UTF-16")
        raise InputError(fault, name=name)
    return str(best)


def file_text(path: FileName | None, most_bytes: int = MAX_BYTES) -> str:
    """The text of a file, or of standard input when the path is None."""
    name = tr("the input") if path is None else str(path)
    try:
        with sys.stdin.buffer if path is None else Path(path).expanduser().open("rb") as file:
            data = file.read(most_bytes + 1)
    except OSError as error:
        reason = tr(UNREADABLE.get(type(error), str(error.strerror)))
        raise InputError("cannot read {name}: {reason}", name=name, reason=reason) from None
    if len(data) > most_bytes:
        most = most_bytes // 10**6
        raise InputError("{name} is larger than the limit of {most} MB", name=name, most=most)
    return decode(data, name)


def named_file_text(path: FileName) -> str:
    """The text of the file that a reader gave to `load`."""
    if not isinstance(path, str | PathLike):
        raise InputError("load takes the name of a file, not {path!r:.40}", path=path)
    if "\n" in str(path):
        raise InputError("load takes the name of a file; for the input itself, call read")
    return file_text(path)


class Lines:
    """An input, taken one line of numbers at a time. Errors name the line."""

    def __init__(self, text: str) -> None:
        if not isinstance(text, str):
            raise InputError("expected the input as text, not {kind}", kind=type(text).__name__)
        numbered = enumerate(text.splitlines(), 1)
        self._rest = deque((number, line) for number, line in numbered if VALUE.search(line))
        self._number, self._latest = 0, ""  # of the last line that was taken, and what it held

    @property
    def where(self) -> str:
        return _place(self._number)

    def header(self, *limits: Limit) -> list[int]:
        """The first line of numbers. Titles above it, such as "예제 입력 1", are skipped."""
        what = ", ".join(tr(limit.name) for limit in limits)
        titles = []
        while self._rest and _is_title(self._rest[0][1]):
            titles.append(self._rest.popleft())
        self._refuse_bad_paste(titles, limits, what)
        try:
            return self.row(list(limits), what)
        except InputError as error:
            if not titles:
                raise
            number, title = titles[-1]
            fault = tr_later("{error}; line {number}, {title!r:.30}, was taken for a title")
            raise InputError(fault, error=error, number=number, title=title.strip()) from None

    def row(self, limits: list[Limit], what: str) -> list[int]:
        """The next line, with one number for every limit. With no limits there is no line."""
        return self._numbers(self._next(what), limits, what) if limits else []

    def table(self, count: int, columns: list[Limit], name: str) -> Grid:
        """The next `count` lines, each with one number for every column."""
        table = np.empty((count, len(columns)), np.int64)
        limits = bounds(columns)
        label = tr("{name} {number} of {count}")
        for index in progress(range(count), tr("reading")):
            what = label.format(name=name, number=index + 1, count=count)
            line = self._next(what)
            if not self._rest and index + 1 < count:
                self._refuse_joined_lines(self._number, line, 2 * len(columns))
            row = _plain_numbers(line)
            table[index] = row if all_fit(row, limits) else self._numbers(line, columns, what)
        return table

    def end(self) -> None:
        """Refuse anything that is left."""
        for number, line in self._rest:
            fault = tr_later("the input should end after {after}, not go on {found!r:.40}")
            raise _error(number, tr(fault, after=self._latest, found=line.strip()))

    def _next(self, what: str) -> str:
        if not self._rest:
            raise _error(self._number + 1, tr("the input ends before {what}", what=what))
        (self._number, line), self._latest = self._rest.popleft(), what
        return line

    def _refuse_bad_paste(
        self, titles: list[tuple[int, str]], header: tuple[Limit, ...], what: str
    ) -> None:
        """Name the usual reasons why an input does not start with its header."""
        if titles:
            self._number = titles[-1][0]
        if len(self._rest) == 1:
            self._refuse_joined_lines(*self._rest[0], len(header) + 2)
        elif titles and not self._rest:
            self._refuse_joined_lines(*titles[-1], len(header) + 2)

        top = [pastes.Line(number, VALUE.findall(line)) for number, line in islice(self._rest, 4)]
        is_header = bool(top) and pastes.fits(top[0].words, header)
        if not is_header and pastes.has_line_numbers(top):
            fault = tr(
                "the lines seem to start with line numbers, as on a blog; "
                "copy the input without them"
            )
            raise _error(top[0].number, fault)
        if pastes.starts_with_case_count(top, header):
            fault = tr(
                "{word:.20} looks like T, the number of test cases; "
                "leave it out, and give one case, starting with {what}",
                word=top[0].words[0],
                what=what,
            )
            raise _error(top[0].number, fault)
        # "예제 입력 3" above a lone N is a title: no row of a grid could be taken for N.
        if len(header) == 1 and top and len(top[0].words) == 1:
            return
        for number, title in titles:
            if pastes.could_hold_header(title, header):
                fault = tr(
                    "{title!r:.40} could be a title or hold {what}; "
                    "remove the line if it is a title, or else leave only its numbers",
                    title=title.strip(),
                    what=what,
                )
                raise _error(number, fault)

    @staticmethod
    def _refuse_joined_lines(number: int, last_line: str, too_many: int) -> None:
        if len(list(islice(NUMBER.finditer(last_line), too_many))) == too_many:
            fault = tr(
                "the rest of the input is all on one line; "
                "paste it again with its line breaks, one row to a line"
            )
            raise _error(number, fault)

    def _numbers(self, line: str, limits: list[Limit], what: str) -> list[int]:
        """The careful way to read a line: one value at a time, saying what is wrong."""
        for word in line.split():
            if THOUSANDS.fullmatch(word) and ("." in word or word != line.strip()):
                fault = tr("{word} is ambiguous; write it in digits alone", word=word)
                raise _error(self._number, fault)
        words = VALUE.findall(line.replace("\N{MINUS SIGN}", "-"))
        for word in words:
            if not NUMBER.fullmatch(word):
                fault = tr("{word!r:.40} is not a number ({what})", word=word, what=what)
                raise _error(self._number, fault)
        if len(words) != len(limits):
            fault = tr_n(
                "expected {count} number ({what}), found {found}",
                "expected {count} numbers ({what}), found {found}",
                len(limits),
                what=what,
                found=len(words),
            )
            raise _error(self._number, fault)
        if max(map(len, words)) > 40:
            fault = tr("a number of over 40 digits is too long ({what})", what=what)
            raise _error(self._number, fault)
        where = self.where
        return [limit.check(Decimal(word), where) for limit, word in zip(limits, words)]


def _place(number: int) -> str:
    return tr("line {number}", number=number)


def _error(number: int, fault: str) -> InputError:
    return InputError(f"{_place(number)}: {fault}")


def _is_title(line: str) -> bool:
    """A title has words, or no digit at all, and does not start with a number."""
    first = next(VALUE.finditer(line))[0]
    return not NUMBER.fullmatch(first) and bool(re.search(r"[^\W\d]|^\D*$", line))


def _plain_numbers(line: str) -> Grid:
    """The fast way to read a line of digits and separators. Empty for any other line."""
    line = line.replace("\N{NO-BREAK SPACE}", " ").replace(";", " ").replace(", ", " ").strip()
    if " " not in line and "\t" not in line:  # among spaces, a comma might be the one in 1,000
        line = line.replace(",", " ")
    if line.isascii() and not line.encode().translate(None, b"0123456789 \t"):
        return np.fromstring(line, np.int64, sep=" ")
    return np.empty(0)


def as_text(*rows: Iterable[int]) -> str:
    """Rows of numbers in the judge's format."""
    return "".join(" ".join(map(str, row)) + "\n" for row in rows)

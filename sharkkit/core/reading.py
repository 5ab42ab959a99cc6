"""Text to numbers: inputs as people save, paste and type them."""

import re
from collections import deque
from collections.abc import Sequence
from decimal import Decimal
from itertools import islice

import numpy as np

from shark.grid import Grid
from sharkkit.core.limits import InputError, Limit, all_fit, bounds
from sharkkit.core.waiting import progress
from sharkkit.translation import tr, tr_later, tr_n

VALUE = re.compile(r"""[^\s,;"'`\u200b\ufeff]+""")
NUMBER = re.compile(r"[-+]?(\d+\.?\d*|\.\d+)([eE][-+]?\d\d?)?")
LINE_NUMBER = re.compile(r"(\d{1,6})([.:|)].*)?")
DIGITS = re.compile(r"\d+(?:[-:./]\d+)*")  # a date or a time is one match, and no whole number
ANY = Limit("T")
THOUSANDS = re.compile(r"[1-9]\d{0,2}\.\d{3}|[1-9]\d{0,2}(,\d{3})+")


class Lines:
    """An input, taken one line of numbers at a time. Errors name the line."""

    def __init__(self, text: str, header: Sequence[Limit]) -> None:
        """`header` is the first line. Titles above it, such as "예제 입력 1", are skipped."""
        if not isinstance(text, str):
            raise InputError("expected the input as text, not {kind}", kind=type(text).__name__)
        numbered = enumerate(text.splitlines(), 1)
        self._rest = deque((number, line) for number, line in numbered if VALUE.search(line))
        self._number, self._latest = 0, ""  # of the last line that was taken, and what it held
        self._header, self._what = header, ", ".join(tr(limit.name) for limit in header)
        self._titles = []
        while len(self._rest) > 1 and _is_title(self._rest[0][1]):
            self._titles.append(self._rest.popleft())
        self._top = [(number, VALUE.findall(line)) for number, line in islice(self._rest, 4)]
        self._refuse_unclear_title()

    @property
    def where(self) -> str:
        return _place(self._number)

    def explained(self, error: InputError) -> InputError:
        """The error or, if it has one, its cause: what a paste picked up from a web page."""
        numbers, lines = [number for number, _ in self._top], [words for _, words in self._top]
        if len(lines) > 1 and _counts_up(lines) and not _fits(lines[0], self._header):
            fault = tr_later(
                "the lines seem to start with line numbers, as on a blog; "
                "copy the input without them"
            )
            return _error(numbers[0], tr(fault))
        is_column = all(len(words) == 1 for words in lines)  # which is another fault
        if not is_column and _fits(lines[0], [ANY]) and _fits([*lines, []][1], self._header):
            fault = tr_later(
                "{word:.20} looks like T, the number of test cases; "
                "leave it out, and give one case, starting with {what}"
            )
            return _error(numbers[0], tr(fault, word=lines[0][0], what=self._what))
        if self._titles and self._number == numbers[0]:
            number, title = self._titles[-1]
            fault = tr_later("{error}; line {number}, {title!r:.30}, was taken for a title")
            return InputError(fault, error=error, number=number, title=title.strip())
        return error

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

    def _refuse_unclear_title(self) -> None:
        """Such as "입력: 2 1". If it were dropped, the rest might still pass for an input."""
        count = len(self._header)
        if self._titles and count == len(self._top[0][1]) == 1:
            return  # "예제 입력 3" above a lone N: no row of a grid could be taken for N
        for number, title in self._titles:
            numbers = [digits for digits in DIGITS.findall(title) if digits.isdecimal()]
            if _fits(numbers[-count:], self._header):
                fault = tr_later(
                    "{title!r:.40} could be a title or hold {what}; "
                    "remove the line if it is a title, or else leave only its numbers"
                )
                raise _error(number, tr(fault, title=title.strip(), what=self._what))

    def _numbers(self, line: str, limits: list[Limit], what: str) -> list[int]:
        """The careful way to read a line: one value at a time, saying what is wrong."""
        if not self._rest and any(islice(NUMBER.finditer(line), 2 * len(limits), None)):
            fault = tr(
                "the rest of the input is all on one line; "
                "paste it again with its line breaks, one row to a line"
            )
            raise _error(self._number, fault)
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


def _fits(words: list[str], limits: Sequence[Limit]) -> bool:
    """Is there one plain number for each limit, and within it?"""
    return len(words) == len(limits) and all(
        word.isdecimal() and limit.low <= float(word) <= limit.high
        for word, limit in zip(words, limits)
    )


def _counts_up(lines: list[list[str]]) -> bool:
    """Do the lines start with numbers that count up, as in a blog's margin?"""
    starts = [int(start[1]) for words in lines if (start := LINE_NUMBER.fullmatch(words[0]))]
    return bool(starts) and starts == list(range(starts[0], starts[0] + len(lines)))


def _plain_numbers(line: str) -> Grid:
    """The fast way to read a line of digits and separators. Empty for any other line."""
    line = line.replace("\N{NO-BREAK SPACE}", " ").replace(";", " ").replace(", ", " ").strip()
    if " " not in line and "\t" not in line:  # among spaces, a comma might be the one in 1,000
        line = line.replace(",", " ")
    if line.isascii() and not line.encode().translate(None, b"0123456789 \t"):
        return np.fromstring(line, np.int64, sep=" ")
    return np.empty(0)

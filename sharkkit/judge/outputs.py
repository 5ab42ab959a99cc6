"""Hold an output against the right one, and say how they differ."""

import re
from collections.abc import Iterator, Sequence
from itertools import zip_longest
from unicodedata import normalize

from sharkkit.judge.case_files import tidied
from sharkkit.translation import tr, tr_later

NUMBER = re.compile(r"(?<![#\d.])-?\d+(?:\.\d+)?")
MOST_LINES_SHOWN = 3


def words(text: str) -> list[str]:
    """Hangul is the same word whether it is stored as syllables or as their letters."""
    return normalize("NFC", tidied(text)).split()


def lines(text: str) -> list[list[str]]:
    return list(filter(None, map(words, text.splitlines())))


def numbers(text: str) -> list[float]:
    return [float(number) for number in NUMBER.findall(text)]


def is_same(output: str, right: str, by_lines: bool) -> bool:
    return lines(output) == lines(right) if by_lines else words(output) == words(right)


def on_its_line(output: str) -> str:
    """In Samsung's format, numbers that would each have a line stand side by side."""
    rows = lines(output)
    return " ".join(words(output)) if all(len(row) == 1 for row in rows) else output


def test_cases(output: str, count: int) -> list[str] | None:
    """What follows each of #1 to #count. None if the output does not have just that form."""
    before, *parts = re.split(r"(?<!\S)#(\d+)(?!\S)[ \t]*", output)
    if before.strip() or parts[::2] != [str(t) for t in range(1, count + 1)]:
        return None
    return parts[1::2]


def differences(output: str, right: str) -> Iterator[str]:
    """For an output that is wrong. Nothing where to see the two side by side is enough."""
    got, due = words(output), words(right)
    rest = iter(got)
    decimal = next((word for word in got if re.fullmatch(r"-?\d+\.\d+", word)), None)
    if got == due:
        shape = tr_later("The values are right, but not the line breaks. Lines wanted: {count}.")
        yield tr(shape, count=len(lines(right)))
    elif decimal and len(got) == len(due) and "." not in right:
        sentence = tr_later(
            "It gives {number}, and the judge wants a whole number with no decimal point."
            " In Python, divide with //."
        )
        yield tr(sentence, number=decimal)
    elif len(got) > len(due) and (all(word in rest for word in due) or len(due) <= 2):
        yield tr("There is more in the output than an answer. Remove any debug prints.")
    elif len(got) < len(due) or (len(due) <= 2 and _has_no_wrong_number(output, right)):
        yield tr("The output does not have the form that the judge wants.")
    if len(due) > 2 and got != due:
        yield from _differing_lines(lines(output), lines(right), len(got) == len(due))


def _has_no_wrong_number(output: str, right: str) -> bool:
    """Numbers are wanted, and it has either none or just those."""
    due = sorted(numbers(right))
    return bool(due) and sorted(numbers(output)) in ([], due)


def _differing_lines(
    got: Sequence[list[str]], due: Sequence[list[str]], as_many: bool
) -> Iterator[str]:
    """The first few, each from just before its first wrong word."""
    if as_many:  # break the lines as the right output does, in case that does not matter
        rest = (word for line in got for word in line)
        got = [[next(rest) for _ in line] for line in due]
    pairs = enumerate(zip_longest(due, got, fillvalue=list[str]()), 1)
    differing = [(number, pair) for number, pair in pairs if pair[0] != pair[1]]
    for number, pair in differing[:MOST_LINES_SHOWN]:
        at = next(at for at, (one, other) in enumerate(zip_longest(*pair)) if one != other)
        start = max(at - 3, 0) if len(pair[0]) > 12 else 0
        right, yours = (" ".join(["..."] * bool(start) + line[start:][:12]) for line in pair)
        sentence = tr_later("Line {line} should be {due!r:.80}. Yours is {got!r:.80}.")
        yield tr(sentence, line=number, due=right, got=yours)
    if len(differing) > MOST_LINES_SHOWN:
        yield tr("In all, {count} lines differ.", count=len(differing))

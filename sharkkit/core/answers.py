"""An answer, and its written forms."""

import re
from collections.abc import Iterable, Sequence
from numbers import Integral
from typing import TypeAlias

from sharkkit.core.limits import InputError

# One word, or the output's lines. A line is a word or several: 7, (7, 3), [7, (3, 4)], "YES".
Word: TypeAlias = int | str
Answer: TypeAlias = Word | Sequence[Word | Sequence[Word]]

WHOLE = re.compile(r"0|-?[1-9]\d{0,98}")  # as a judge writes it
MOST_NUMBERS = 10  # a longer output is reported as text


def as_output(answer: Answer) -> str:
    """What the judge wants."""
    return "".join(" ".join(map(_word, _items(line))) + "\n" for line in _items(answer))


def as_numbers(output: str) -> int | list[int] | None:
    """One number, or a row or a column of a few. None for any other output."""
    words, lines = output.split(maxsplit=MOST_NUMBERS), output.strip().splitlines()
    if not (0 < len(words) <= MOST_NUMBERS and all(map(WHOLE.fullmatch, words))):
        return None
    if len(words) == 1:
        return int(words[0])
    return list(map(int, words)) if len(lines) in (1, len(words)) else None


def _items(value: object) -> Iterable[object]:
    return value if isinstance(value, Iterable) and not isinstance(value, str) else [value]


def _word(word: object) -> str:
    if isinstance(word, bool) or not isinstance(word, Integral | str):
        raise InputError("an answer is made of whole numbers and text, not {word!r:.40}", word=word)
    return str(word)

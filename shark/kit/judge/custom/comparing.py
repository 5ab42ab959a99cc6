"""Hold an output against the right one, word by word."""

import json
import re
from collections.abc import Iterator
from dataclasses import dataclass
from unicodedata import normalize

from shark.kit.judge.advice import SILENCE_ADVICE, STDERR_ADVICE
from shark.kit.judge.answers import WHOLE
from shark.kit.judge.languages import Program
from shark.kit.judge.pairs import Pair, tidied
from shark.kit.judge.proctor import Attempt
from shark.kit.judge.report import excerpt

MOST_NUMBERS = 10  # a longer output is reported as text


@dataclass(frozen=True, kw_only=True)
class Comparison(Attempt):
    pair: Pair

    def _verdict_on_output(self) -> str:
        return "pass" if words(self.finished.stdout) == words(self.pair.output) else "wrong"


def words(text: str) -> list[str]:
    """Hangul is the same word whether it is stored as syllables or as their letters."""
    return normalize("NFC", tidied(text)).split()


def stdin_for(program: Program, text: str) -> str:
    """A function gets the input as its one argument."""
    return text if program.source else json.dumps([text])


def returned_nothing(program: Program, output: str) -> bool:
    return not program.source and words(output) == ["None"]


def reported(output: str) -> int | list[int] | str | None:
    """As for a spell, one number is an integer, and a row or a column of a few is a list."""
    found, lines = words(output), output.strip().splitlines()
    are_numbers = len(found) <= MOST_NUMBERS and all(re.fullmatch(WHOLE, word) for word in found)
    if not are_numbers or len(lines) not in (1, len(found)) or not found:
        return excerpt(output)
    return int(found[0]) if len(found) == 1 else [int(word) for word in found]


def differences(comparison: Comparison, program: Program) -> Iterator[str]:
    """Where a wrong output first differs, in sentences."""
    finished, output = comparison.finished, comparison.pair.output
    right, got = words(output), words(finished.stdout)
    rest = iter(got)
    if returned_nothing(program, finished.stdout):
        yield "It returned None. Is a return missing? It should return the output, not print it."
    elif not got and words(finished.stderr)[-len(right) :] == right:
        yield STDERR_ADVICE
    elif not got:
        yield SILENCE_ADVICE
    elif all(word in rest for word in right):
        yield "The right words are in the output, but so are others. Are there debug prints?"
    elif right[: len(got)] == got:
        yield f"Its output is right so far, but stops after word {len(got)} of {len(right)}."
    elif len(right) > 1:
        at = next(at for at, (one, other) in enumerate(zip(right, got)) if one != other)
        lines = [number for number, line in enumerate(output.split("\n"), 1) for _ in words(line)]
        line, word = lines[at], at - lines.index(lines[at]) + 1
        yield f"The first difference is in line {line}, word {word}, of the right output."
        yield f"It should be {right[at]!r:.60}. Yours is {got[at]!r:.60}."

"""Hold an output against the right one, word by word."""

import json
import re
from collections.abc import Iterator
from dataclasses import dataclass
from unicodedata import normalize

from sharkkit.core.translation import tr, tr_later
from sharkkit.judge.advice import SILENCE_ADVICE, STDERR_ADVICE
from sharkkit.judge.answers import WHOLE
from sharkkit.judge.pairs import Pair, tidied
from sharkkit.judge.proctor import Attempt
from sharkkit.judge.report import excerpt
from sharkkit.judge.run.languages import Program
from sharkkit.judge.run.processes import Finished

MOST_NUMBERS = 10  # a longer output is reported as text
STRING_ADVICE = tr_later(
    "A function gets the whole input as one string, and must read the numbers from it itself."
)


@dataclass(frozen=True, kw_only=True)
class Comparison(Attempt):
    pair: Pair

    def _verdict_on_output(self) -> str:
        return "pass" if words(self.finished.stdout) == words(self.pair.output) else "wrong"


def words(text: str) -> list[str]:
    """Hangul is the same word whether it is stored as syllables or as their letters."""
    return normalize("NFC", tidied(text)).split()


def is_echo(text: str, output: str) -> bool:
    """Spaces aside, as a function that takes the text for a grid gives it back letter by letter."""
    return "".join(words(text)) == "".join(words(output))


def stdin_for(program: Program, text: str) -> str:
    """A function gets the input as its one argument."""
    return text if program.source else json.dumps([text])


def string_advice(program: Program, text: str, finished: Finished) -> Iterator[str]:
    """For a function that seems to take its argument for a grid or a list."""
    misuses_it = re.search(r"^(Type|Attribute)Error: .*\bstr\b", finished.stderr, re.MULTILINE)
    if not program.source and (misuses_it or is_echo(text, finished.stdout)):
        yield tr(STRING_ADVICE)


def returned_nothing(program: Program, output: str) -> bool:
    return not program.source and words(output) == [str(None)]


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
        yield tr(
            "It returned None. Is a return missing? It should return the output, not print it."
        )
    elif not got and words(finished.stderr)[-len(right) :] == right:
        yield tr(STDERR_ADVICE)
    elif not got:
        yield tr(SILENCE_ADVICE)
    elif all(word in rest for word in right):
        yield tr("The right words are in the output, but so are others. Are there debug prints?")
    elif right[: len(got)] == got:
        yield tr(
            "Its output is right so far, but stops after word {got} of {due}.",
            got=len(got),
            due=len(right),
        )
    elif len(right) > 1:
        at = next(at for at, (one, other) in enumerate(zip(right, got)) if one != other)
        lines = [number for number, line in enumerate(output.split("\n"), 1) for _ in words(line)]
        line, word = lines[at], at - lines.index(lines[at]) + 1
        yield tr(
            "The first difference is in line {line}, word {word}, of the right output.",
            line=line,
            word=word,
        )
        yield tr("It should be {due!r:.60}. Yours is {got!r:.60}.", due=right[at], got=got[at])

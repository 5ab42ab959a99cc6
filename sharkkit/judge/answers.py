"""An answer is one whole number, or a tuple of several. These are its written forms."""

from collections.abc import Sequence

from sharkkit.core.runs import Answer

WHOLE = r"(0|-?[1-9]\d{0,98})"  # a whole number, as a judge writes it


def numbers_in(answer: Answer) -> list[int]:
    return list(answer) if isinstance(answer, tuple) else [answer]


def answer_from(numbers: Sequence[int]) -> Answer:
    return numbers[0] if len(numbers) == 1 else tuple(numbers)


def as_output(answer: Answer) -> str:
    """What the judge wants: one number to a line."""
    return "".join(f"{number}\n" for number in numbers_in(answer))


def as_json(answer: Answer) -> int | list[int]:
    return list(answer) if isinstance(answer, tuple) else answer

"""Why a paste is not an input: what it picked up, or lost, on the way from a web page."""

import re
from typing import NamedTuple

from sharkkit.core.limits import Limit

LINE_NUMBER = re.compile(r"(\d{1,6})([.:|)].*)?")
DIGITS = re.compile(r"\d+(?:[-:./]\d+)*")  # a date or a time is one match, and no whole number


class Line(NamedTuple):
    number: int
    words: list[str]


def has_line_numbers(lines: list[Line]) -> bool:
    """Do the lines start with numbers that count up, as in a blog's margin?"""
    starts = [LINE_NUMBER.fullmatch(line.words[0]) for line in lines]
    numbers = [int(start[1]) for start in starts if start]
    if len(numbers) < max(2, len(lines)):
        return False
    return numbers == list(range(numbers[0], numbers[0] + len(lines)))


def starts_with_case_count(lines: list[Line], header: tuple[Limit, ...]) -> bool:
    """Is there one number, Samsung's T, above a line that would do as the header?"""
    if len(lines) < 2 or len(lines[0].words) != 1 or not lines[0].words[0].isdecimal():
        return False
    if all(len(line.words) == 1 for line in lines):  # a column of numbers is another fault
        return False
    return fits(lines[1].words, header)


def could_hold_header(title: str, header: tuple[Limit, ...]) -> bool:
    """Would the title's last numbers do as the header, as in "입력: 2 1"?"""
    numbers = [digits for digits in DIGITS.findall(title) if digits.isdecimal()]
    return fits(numbers[-len(header) :], header)


def fits(words: list[str], limits: tuple[Limit, ...]) -> bool:
    """Is there one plain number for each limit, and within it?"""
    return len(words) == len(limits) and all(
        word.isdecimal() and limit.low <= float(word) <= limit.high
        for word, limit in zip(words, limits)
    )

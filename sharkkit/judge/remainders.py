"""In Java, C and C++, % of a negative number is negative. These are guesses from the source."""

import re
from collections.abc import Iterator

from sharkkit.judge.run.languages.program import STRING, Program, without_comments

BY_A_VARIABLE = re.compile(r"\)\s*%\s*[A-Za-z_]|%=")
# The bracket or the name that stands before a %, and then the divisor.
REMAINDER = re.compile(r"(\((?:[^()]|\([^()]*\))*\)|(?:--)?\b\w+)\s*%=?\s*(\w+)")
GOES_DOWN = re.compile(r"[\w)\]]\s*-\s*[\w(]|--|-=|\]\s*\*|\*\s*[\w.]+\[")  # d - i, or dr[d] * s
OPERAND = r"(?:[\w\]]|\w\((?:[^()]|\([^()]*\))*\))"  # the end of s, s[i] or in.nextInt()
CHANGE = re.compile(r"\b(\w+)\s*(--|[-+]?=(?!=))")
LINES_TO_MEND = 4  # a program may put a negative result right in the next few lines
LONGEST_STATEMENT = 500  # characters, so that a huge table is not searched


def may_be_negative(program: Program) -> bool:
    """Is there a % that could explain a negative index?"""
    code = _code(program)
    return bool(BY_A_VARIABLE.search(code)) or any(_of_negatives(code))


def unguarded_line(program: Program) -> int | None:
    """The first line with a % of what may be negative, and no sign that this was thought of."""
    code = _code(program)
    for line, dividend, n in _of_negatives(code):
        after = "\n".join(code.split("\n")[line - 1 : line + LINES_TO_MEND])
        tests_the_sign = re.search(r"<=?\s*[01]\b|>=\s*0", after)
        adds_n_later = re.search(rf"(%\s*{n}\s*\)?|\(\s*[\w.]+)\s*\+\s*{n}\s*\)", after)
        adds_many_ns = re.search(rf"\b{n}\s*\*|\*\s*{n}\b", dividend)
        adds_n = re.search(rf"\b{n}\b", dividend)
        is_short_step = "*" not in dividend or re.search(rf"{OPERAND}\s*%=?\s*{n}\b", code)
        if not (tests_the_sign or adds_n_later or adds_many_ns or (adds_n and is_short_step)):
            return line
    return None


def _code(program: Program) -> str:
    if program.language == "python":
        return ""
    return re.sub(STRING, "", without_comments(program.source, program.language))


def _of_negatives(code: str) -> Iterator[tuple[int, str, str]]:
    """The line, the dividend and the divisor of each % of a difference or of a signed step."""
    last_change: dict[str, str] = {}  # the statement that last changed each variable
    for line, text in enumerate(code.split("\n"), 1):
        for statement in (each[:LONGEST_STATEMENT] for each in text.split(";")):
            for written, divisor in REMAINDER.findall(statement):
                dividend = last_change.get(written, written)
                if GOES_DOWN.search(dividend):
                    yield line, dividend, divisor
            if change := CHANGE.search(statement):
                last_change[change[1]] = statement

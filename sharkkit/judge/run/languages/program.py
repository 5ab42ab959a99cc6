"""A program that is ready to run, in any language."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from sharkkit.core.translation import tr

C_COMMENT = r"//[^\n]*|/\*[\s\S]*?\*/"
STRING = r'"(?:\\.|[^"\\\n])*"' + r"|'(?:\\.|[^'\\\n])*'"
PYTHON_COMMENT = r'#[^\n]*|"""[\s\S]*?"""' + r"|'''[\s\S]*?'''"
NOTEBOOK_CELL = r'File "([^"]*ipykernel[^"]*|<dynamic-code>)"'  # the second is cloudpickle's name
READS_FILE = {
    "python": r"\bopen\s*\((?!\s*0|.*(/dev/stdin|['\"][wa]\+?['\"]))|\.read_text\(",
    "java": r"System\s*\.\s*setIn|new\s+(java\.io\.)?File(InputStream|Reader)?\s*\(",
    "cpp": r"\bfreopen(_s)?\s*\(.*stdin|\bfopen\s*\(|\bifstream\b",
}


class Unrunnable(Exception):
    """The program cannot be started. The message says why."""


@dataclass(frozen=True)
class Program:
    name: str
    language: str
    command: list[str]  # words added to it are the program's arguments
    copy: Path  # the file that tracebacks name
    source: str = ""  # empty for a function, which takes its arguments as JSON
    host: Sequence[str] = ()  # in Python and Java, a command that takes "serve" or "busy"
    warnings: tuple[str, ...] = ()  # whole sentences, worth showing with any verdict
    function: Callable[..., Any] | None = None

    def line(self, number: int) -> str:
        return "".join(self.source.split("\n")[number - 1 : number]).strip()

    def quoted(self, words: str, number: int) -> str:
        """The words, and under them the line of this number."""
        return f"{words}\n    {self.line(number)}"

    def restore_names(self, message: str) -> str:
        return restore_names(message, self.copy, self.name)

    def file_reading_line(self) -> tuple[int, str] | None:
        """The first line that opens a file for input, comments aside."""
        code = without_comments(self.source, self.language)
        for number, line in enumerate(code.split("\n"), 1):
            if re.search(READS_FILE[self.language], line):
                return number, line.strip()
        return None


def without_comments(source: str, language: str) -> str:
    """Every line keeps its number."""
    comment = PYTHON_COMMENT if language == "python" else C_COMMENT
    return re.sub(
        f"({comment})|{STRING}", lambda m: "\n" * m[0].count("\n") if m[1] else m[0], source
    )


def ascii_name(name: str) -> str:
    return re.sub(r"[^\x00-\x7f]", lambda letter: f"_U{ord(letter[0]):05X}", name)


def restore_names(message: str, copy: Path, name: str) -> str:
    message = re.sub(r"_U([0-9A-F]{5})", lambda code: chr(int(code[1], 16)), message)
    message = re.sub(NOTEBOOK_CELL, tr("Your cell"), message)
    return re.sub(f"{re.escape(str(copy))}|{re.escape(copy.name)}(?=:)", lambda _: name, message)

"""A program that is ready to run, in any language."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path
from tempfile import mkdtemp

from sharkkit.translation import tr

C_COMMENT = r"//[^\n]*|/\*[\s\S]*?\*/"
STRING = r'"(?:\\.|[^"\\\n])*"' + r"|'(?:\\.|[^'\\\n])*'"
LONG_STRING = r'"""[\s\S]*?"""' + r"|'''[\s\S]*?'''"
HOME_ONLY = r"#\s*(ifndef\s+ONLINE_JUDGE|ifdef\s+(?!ONLINE_JUDGE))[\s\S]*?#\s*(else|endif)"
TEXT_NAME = r"""(\w+)\s*=\s*r?["']"""
OWN_INPUT = {  # TEXT stands for a string, or a variable that is given one
    "python": r"\bopen\s*\((?!\s*0|.*(stdin|['\"][wa]\+?['\"]))|\.read_text\(|IO\(\s*TEXT"
    r"|sys\.stdin\s*=(?!=|.*(stdin|\(0))",
    "java": r"System\s*\.\s*setIn|new\s+[\w.]*\b(File(InputStream|Reader)?\s*\("
    r"|(Scanner|StringReader|ByteArrayInputStream)\s*\(\s*TEXT)",
    "cpp": r"\bfreopen(_s)?\s*\(.*stdin|\bfopen\s*\((?!.*\"[wa])|\bifstream\b"
    r"|stringstream\s+\w+\s*[({]\s*TEXT",
}
NOTEBOOK_CELL = r'File "([^"]*ipykernel[^"]*|<dynamic-code>)"'  # the second is cloudpickle's name


class Unrunnable(Exception):
    """The program cannot be started. The message says why."""


@dataclass(frozen=True, eq=False)
class Program:
    name: str
    language: str
    command: list[str]  # words added to it are the program's arguments
    copy: Path  # the file that tracebacks name
    source: str = ""  # empty for a function, which takes its arguments as JSON
    host: Sequence[str] = ()  # in Python and Java, a command that takes "serve" or "busy"
    warnings: tuple[str, ...] = ()  # whole sentences, worth showing with any verdict
    function: Callable[..., object] | None = None

    @property
    def start_seconds(self) -> float:
        """What is allowed for starting a JVM, or for a function's imports."""
        return 0.5 if self.language == "java" or self.function else 0

    def new_folder(self) -> Path:
        return Path(mkdtemp(dir=self.copy.parent))

    def line(self, number: int) -> str:
        return "".join(self.source.split("\n")[number - 1 : number]).strip()

    def quoted(self, words: str, number: int) -> str:
        """The words, and under them the line of this number."""
        return f"{words}\n    {self.line(number)}"

    def lines_in(self, stack: str) -> list[int]:
        """Those of its own that a traceback names, in that order."""
        found = re.findall(rf'{re.escape(self.copy.name)}(?:", line |:)(\d+)', stack)
        return list(map(int, found))

    def restore_names(self, message: str) -> str:
        return restore_names(message, self.copy, self.name)

    def file_reading_line(self) -> tuple[int, str] | None:
        """The first line that takes the input from a file or a string, and its number."""
        code = re.sub(HOME_ONLY, _line_breaks, without_comments(self.source, self.language))
        texts = ["""[rRb]?["']""", *(rf"{name}\b" for name in re.findall(TEXT_NAME, code))]
        found = re.search(OWN_INPUT[self.language].replace("TEXT", f"({'|'.join(texts)})"), code)
        if not found:
            return None
        number = code.count("\n", 0, found.start()) + 1
        return number, self.line(number)


def without_comments(source: str, language: str) -> str:
    """Every line keeps its number. A string in triple quotes is emptied."""

    def emptied(found: re.Match[str]) -> str:
        if not (found["comment"] or found["long"]):
            return found[0]
        return ('""' if found["long"] else "") + _line_breaks(found)

    comment = r"#[^\n]*" if language == "python" else C_COMMENT
    return re.sub(f"(?P<comment>{comment})|(?P<long>{LONG_STRING})|{STRING}", emptied, source)


def _line_breaks(found: re.Match[str]) -> str:
    return "\n" * found[0].count("\n")


def ascii_name(name: str) -> str:
    return re.sub(r"[^\x00-\x7f]", lambda letter: f"_U{ord(letter[0]):05X}", name)


def restore_names(message: str, copy: Path, name: str) -> str:
    message = re.sub(r"_U([0-9A-F]{5})", lambda code: chr(int(code[1], 16)), message)
    message = re.sub(NOTEBOOK_CELL, tr("Your cell"), message)
    return re.sub(f"{re.escape(str(copy))}|{re.escape(copy.name)}(?=:)", lambda _: name, message)

"""From what a learner hands in, be it a file, a folder, text or a function, to a program."""

import inspect
import os
import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from pathlib import Path
from typing import Any, TypeAlias

from sharkkit.core.limits import InputError
from sharkkit.core.reading import FileName, file_text
from sharkkit.core.translation import tr
from sharkkit.judge.report import printable
from sharkkit.judge.run.languages import (
    LANGUAGES,
    Program,
    Unrunnable,
    language_of,
    prepare,
    prepare_function,
)

Solution: TypeAlias = FileName | Callable[..., Any]

MOST_SOURCE_BYTES = 10**6
OTHER_LANGUAGES = {  # not shown but as names
    ".cs": "C#", ".go": "Go", ".js": "JavaScript", ".kt": "Kotlin",
    ".rb": "Ruby", ".rs": "Rust", ".swift": "Swift", ".ts": "TypeScript",
}  # fmt: skip
BROKEN_STRING = re.compile(
    r"unterminated (f-)?string|missing terminating|unclosed (string|character)|illegal line end"
)
SECOND_MAIN = re.compile(r"redefinition of .{1,5}main|duplicate class|main\(String\[\]\) is alre")


def with_folders_opened(solutions: Iterable[Solution]) -> Iterator[Solution]:
    for solution in solutions:
        if callable(solution) or not is_folder(solution):
            yield solution
            continue
        programs = sorted(filter(_is_program, Path(solution).iterdir()))
        if not programs:
            raise InputError(
                tr("found no programs in the folder {folder}", folder=printable(str(solution)))
            )
        yield from programs


def left_out(solutions: Sequence[Solution]) -> Iterator[str]:
    """A sentence for each subfolder that holds programs, since only a folder's own are checked."""
    given = [Path(each) for each in solutions if not callable(each) and is_folder(each)]
    for folder in given:
        for inner in sorted(folder.glob("[!.]*/")):
            if inner not in given and any(map(_is_program, inner.rglob("*"))):
                name = printable(str(inner))
                yield tr("The subfolder {name} was not checked. Give it by name.", name=name)


def is_folder(solution: object) -> bool:
    return isinstance(solution, str | os.PathLike) and os.path.isdir(solution)


def name_of(solution: object) -> str:
    """What the report calls it. Refuses what is no solution at all."""
    if callable(solution):
        return str(getattr(solution, "__name__", tr("your function")))
    if not isinstance(solution, str | os.PathLike):
        raise InputError(
            tr(
                "expected a file's name, a function or a program, not {solution!r:.40}",
                solution=solution,
            )
        )
    if os.path.isfile(solution):
        return str(solution)
    if isinstance(solution, str) and _is_garbled_path(solution):
        raise InputError(
            tr(
                "{solution!r} was not found, because Python took a backslash in it for an escape."
                ' Put r before the name, as in r"C:\\new\\main.py"',
                solution=solution,
            )
        )
    if _is_text(solution):
        return tr("your program")
    searched = Path(solution).absolute().parent
    raise InputError(
        printable(tr("{name} was not found in the folder {folder}", name=solution, folder=searched))
    )


def program_of(solution: Solution, name: str, folder: Path, any_text: bool = False) -> Program:
    if callable(solution):
        if inspect.isfunction(solution) and not inspect.signature(solution).parameters:
            raise Unrunnable(tr("A function takes the input as arguments, and returns the answer."))
        return prepare_function(name, solution, folder, any_text)
    if _is_text(solution):
        source = str(solution).removeprefix("\n")
        language = language_of(source)
    else:
        source, language = _read(Path(solution))
    try:
        return prepare(name, source, language, folder)
    except Unrunnable as reason:
        if _is_text(solution) and BROKEN_STRING.search(str(reason)):
            cause = tr(
                'Paste it between r""" and """. Without the r, each \\n in it breaks the line.'
            )
        elif SECOND_MAIN.search(str(reason)):
            cause = tr("The file seems to hold two solutions. Keep only one.")
        else:
            raise
        raise Unrunnable(f"{cause}\n{reason}") from None


def _is_program(path: Path) -> bool:
    return path.suffix.lower() in LANGUAGES | OTHER_LANGUAGES and path.is_file()


def _is_text(solution: object) -> bool:
    return isinstance(solution, str) and "\n" in solution


def _is_garbled_path(text: str) -> bool:
    """Is it a Windows path, in which a backslash and a letter became a control character?"""
    if not re.search(r"[\x00-\x1f]", text):
        return False
    has_suffix = text.lower().endswith(tuple(LANGUAGES))
    return bool(re.match(r"[A-Za-z]:[\\\x00-\x1f]", text)) or (has_suffix and "(" not in text)


def _read(path: Path) -> tuple[str, str]:
    """The source and its language."""
    suffix = path.suffix.lower()
    if suffix in OTHER_LANGUAGES:
        raise Unrunnable(
            tr(
                "The checker runs Python, Java, C and C++, but not {language}.\n"
                "Run it yourself on the NAME.in files in the course's data folder, and compare with"
                " each NAME.out.\nFor any other input, `shark solve` prints the right answer.",
                language=OTHER_LANGUAGES[suffix],
            )
        )
    if suffix not in LANGUAGES:
        raise Unrunnable(
            tr(
                "Save the program in a file whose name ends in {suffixes}.",
                suffixes=", ".join(LANGUAGES),
            )
        )
    try:
        return file_text(path, MOST_SOURCE_BYTES), LANGUAGES[suffix]
    except InputError as error:
        raise Unrunnable(str(error)) from None

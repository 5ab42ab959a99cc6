"""From what a learner hands in, be it a file, a folder, text or a function, to a program."""

import inspect
import os
import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from pathlib import Path
from typing import TypeAlias

from sharkkit.core import FileName, InputError, file_text, printable, tr, tr_later
from sharkkit.judge.run.languages import LANGUAGES, Program, Unrunnable, prepare, prepare_function

Solution: TypeAlias = FileName | Callable[..., object]

MOST_SOURCE_BYTES = 10**6
OTHER_LANGUAGES = {  # not shown but as names
    ".cs": "C#", ".go": "Go", ".js": "JavaScript", ".kt": "Kotlin",
    ".rb": "Ruby", ".rs": "Rust", ".swift": "Swift", ".ts": "TypeScript",
}  # fmt: skip
NO_ONES_SOLUTION = {".in", ".out", ".md", ".class", ".exe", ".o", ".pyc", ".ini", ".db"}
BROKEN_STRING = re.compile(
    r"unterminated (f-)?string|missing terminating|unclosed (string|character)|illegal line end"
)
RENAME = tr_later("Save the program in a file whose name ends in {suffixes}.")


def with_folders_opened(solutions: Iterable[Solution]) -> Iterator[Solution]:
    for solution in solutions:
        if not is_folder(solution):
            yield solution
        elif programs := sorted(filter(_is_program, _path(solution).iterdir())):
            yield from programs
        else:
            folder = printable(str(solution))
            raise InputError("found no programs in the folder {folder}", folder=folder)


def left_out(solutions: Sequence[Solution]) -> Iterator[str]:
    """A sentence for each file or subfolder that may hold a solution, and is not checked."""
    given = [_path(each) for each in solutions if is_folder(each)]
    for folder in given:
        for inner in sorted(set(folder.glob("[!.]*")) - set(given)):
            name = printable(str(inner))
            if any(map(_may_be_solution, inner.rglob("[!.]*"))):
                yield tr("The subfolder {name} was not checked. Give it by name.", name=name)
            elif _may_be_solution(inner) and not _is_program(inner):
                advice = tr(RENAME, suffixes=", ".join(LANGUAGES))
                yield tr("The file {name} was not checked. {advice}", name=name, advice=advice)


def is_folder(solution: object) -> bool:
    return (
        isinstance(solution, str | os.PathLike)
        and solution != ""
        and os.path.isdir(_path(solution))
    )


def name_of(solution: object, pasted: str = "") -> str:
    """What the report calls it. Text may be called `pasted`. Refuses what is no solution."""
    if callable(solution):
        return str(getattr(solution, "__name__", tr("your function")))
    if not isinstance(solution, str | os.PathLike):
        fault = tr_later("expected a file's name, a function or a program, not {solution!r:.40}")
        raise InputError(fault, solution=solution)
    name = str(solution).strip()
    if _is_text(solution):
        return pasted or tr("your program")
    if os.path.isfile(_path(solution)):
        return name
    if re.search(r"[\x00-\x1f]", name):
        raise InputError(
            "{solution!r} was not found, because Python took a backslash in it for an escape. Put"
            ' r before the name, as in r"C:\\new\\main.py"',
            solution=solution,
        )
    searched = _path(solution).absolute().parent
    fault = tr("{name} was not found in the folder {folder}", name=name, folder=searched)
    raise InputError(printable(fault))


def program_of(solution: Solution, name: str, folder: Path, any_text: bool = False) -> Program:
    if callable(solution):
        if inspect.isfunction(solution) and not inspect.signature(solution).parameters:
            raise Unrunnable(tr("A function takes the input as arguments, and returns the answer."))
        return prepare_function(name, solution, folder, any_text)
    if not _is_text(solution):
        return prepare(name, *_read(_path(solution)), folder)
    try:
        return prepare(name, str(solution).removeprefix("\n"), None, folder)
    except Unrunnable as reason:
        if not BROKEN_STRING.search(str(reason)):
            raise
        cause = tr('Paste it between r""" and """. Without the r, each \\n in it breaks the line.')
        raise Unrunnable(f"{cause}\n{reason}") from None


def _path(name: object) -> Path:
    """A name may start with ~, or stand on a line of its own between triple quotes."""
    name = str(name)
    return Path(name if os.path.exists(name) else os.path.expanduser(name.strip() or name))


def _is_program(path: Path) -> bool:
    return path.suffix.lower() in LANGUAGES | OTHER_LANGUAGES and path.is_file()


def _may_be_solution(path: Path) -> bool:
    return path.suffix.lower() not in NO_ONES_SOLUTION and path.is_file()


def _is_text(solution: object) -> bool:
    """Is it a program itself? A Windows path may hold a line break too, as "C:\\new" does."""
    if not isinstance(solution, str) or "\n" not in solution or os.path.isfile(_path(solution)):
        return False
    has_suffix = solution.strip().lower().endswith(tuple(LANGUAGES)) and "(" not in solution
    return not (has_suffix or re.match(r"[A-Za-z]:[\\\x00-\x1f]", solution))


def _read(path: Path) -> tuple[str, str]:
    """The source and its language."""
    suffix = path.suffix.lower()
    if suffix in OTHER_LANGUAGES:
        advice = tr_later(
            "The checker runs Python, Java, C and C++, but not {language}.\n"
            "Run it yourself on the NAME.in files in the course's data folder, and compare with"
            " each NAME.out.\nFor any other input, `shark solve` prints the right answer."
        )
        raise Unrunnable(tr(advice, language=OTHER_LANGUAGES[suffix]))
    if suffix not in LANGUAGES:
        raise Unrunnable(tr(RENAME, suffixes=", ".join(LANGUAGES)))
    try:
        return file_text(path, MOST_SOURCE_BYTES), LANGUAGES[suffix]
    except InputError as error:
        raise Unrunnable(str(error)) from None

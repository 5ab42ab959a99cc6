"""From a learner's source, as it was saved, to a command. All the work is on a copy."""

import re
from pathlib import Path

from sharkkit.core.translation import tr
from sharkkit.judge.run.languages import java, native, python
from sharkkit.judge.run.languages.program import Program, Unrunnable, restore_names
from sharkkit.judge.run.languages.python import PYTHON, prepare_function

__all__ = [  # not shown
    "LANGUAGES",
    "PYTHON",
    "Program",
    "Unrunnable",
    "language_of",
    "prepare",
    "prepare_function",
]

LANGUAGES = {".py": "python", ".java": "java", ".c": "c"}
LANGUAGES |= dict.fromkeys([".cpp", ".cc", ".cxx"], "cpp")
COPIES = {"python": "main.py", "java": "Main.java", "cpp": "main.cpp", "c": "main.c"}
BUILDERS = {"python": python.build, "java": java.build, "cpp": native.build, "c": native.build}


def language_of(source: str) -> str:
    """For a program that has no file name."""
    if re.search(r"^\s*#\s*include\s*[<\"]", source, re.MULTILINE):
        return "cpp"
    return "java" if re.search(r"\bvoid\s+main\s*\(", source) else "python"


def prepare(name: str, source: str, language: str, folder: Path) -> Program:
    source = source.replace("\r\n", "\n").replace("\r", "\n")
    if not source.strip():
        raise Unrunnable(tr("The program is empty."))
    copy = folder / COPIES[language]
    try:
        return BUILDERS[language](name, source, copy)
    except Unrunnable as error:
        raise Unrunnable(restore_names(str(error), copy, name)) from None

"""From a learner's source, as it was saved, to a command. All the work is on a copy."""

import re
from dataclasses import replace
from pathlib import Path

from sharkkit.judge.run.languages import java, native, python
from sharkkit.judge.run.languages.program import Program, Unrunnable, restore_names
from sharkkit.judge.run.languages.python import PYTHON, prepare_function
from sharkkit.translation import tr, tr_later

__all__ = ["LANGUAGES", "PYTHON", "Program", "Unrunnable", "prepare", "prepare_function"]

LANGUAGES = {".py": "python", ".java": "java", ".c": "c"}
LANGUAGES |= dict.fromkeys([".cpp", ".cc", ".cxx"], "cpp")
COPIES = {"python": "main.py", "java": "Main.java", "cpp": "main.cpp", "c": "main.c"}
BUILDERS = {"python": python.build, "java": java.build, "cpp": native.build, "c": native.build}
WEB_SPACES = tr_later(
    "It holds invisible characters from a web page, which a judge would refuse. "
    "They were read as plain spaces."
)


def prepare(name: str, source: str, language: str | None, folder: Path) -> Program:
    """The first reading of the source that compiles. A paste has no language."""
    source = source.replace("\r\n", "\n").replace("\r", "\n")
    visible = re.sub(r"[\u200b-\u200d\u2060\ufeff]", "", source)
    plain = re.sub(r"[\xa0\u2000-\u200a\u202f\u3000]", " ", visible)
    if not plain.strip():
        raise Unrunnable(tr("The program is empty."))
    refusals = {}
    for each in [language] if language else _languages_of(plain):
        for text in dict.fromkeys([source, plain]):
            try:
                program = BUILDERS[each](name, text, folder / COPIES[each])
            except Unrunnable as error:
                refusals[each] = restore_names(str(error), folder / COPIES[each], name)
                continue
            warnings = program.warnings if text == source else (tr(WEB_SPACES), *program.warnings)
            return replace(program, warnings=warnings)
    raise Unrunnable(min(refusals.values(), key=lambda refusal: refusal.count("error:")))


def _languages_of(source: str) -> list[str]:
    if headers := re.findall(r"(?m)^\s*#\s*include\s*[<\"]([^>\"]*)", source):
        may_be_c = all(re.fullmatch(r"[\w/]+\.h", header) for header in headers)
        return ["cpp", "c"] if may_be_c else ["cpp"]
    return ["java" if re.search(r"\bvoid\s+main\s*\(", source) else "python"]

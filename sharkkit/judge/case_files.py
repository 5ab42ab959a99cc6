"""A reader's own cases: a folder of NAME.in and NAME.out files, one file, or a pasted input."""

import re
from pathlib import Path
from typing import NamedTuple

from sharkkit.core import InputError, file_text, path_named, tr, tr_later

MOST_INPUT_BYTES, MOST_OUTPUT_BYTES = 64 * 10**6, 16 * 10**6


class CaseFile(NamedTuple):
    name: str
    input: str
    output: str | None  # None if there is no NAME.out


def case_files(cases: object) -> list[CaseFile]:
    if cases is None:
        return []
    if isinstance(cases, str) and ("\n" in cases or _is_row_of_numbers(cases)):
        if not cases.strip():
            raise InputError("the pasted input is empty")
        return [CaseFile(tr("the pasted input"), tidied(cases).lstrip("\n"), None)]
    path = path_named(cases)
    if not path.exists():
        raise InputError("found no folder or file of cases called {name}", name=path)
    files = sorted((path.parent if path.is_file() else path).glob("[!.]*"))
    outputs = {file.stem: file for file in files if file.suffix.lower() == ".out"}
    if path.is_file():
        return [_read(path, outputs.get(path.stem) if path.suffix.lower() == ".in" else None)]
    for file in files:
        if file.name.lower().endswith((".in.txt", ".out.txt")):
            fault = tr_later("{path} ends in .txt, which Windows may hide; rename it to {name}")
            raise InputError(fault, path=file, name=file.stem)
    inputs = [file for file in files if file.suffix.lower() == ".in"]
    if not inputs:
        fault = tr_later("found no NAME.in files in {folder}; name each case like 1.in and 1.out")
        raise InputError(fault, folder=path)
    for name in outputs.keys() - {file.stem for file in inputs}:
        raise InputError("{path} has no .in file of the same name", path=outputs[name])
    return [_read(file, outputs.get(file.stem)) for file in inputs]


def tidied(text: str) -> str:
    """As a judge's file: ordinary spaces, and each line ended by a line feed."""
    text = text.replace("\r\n", "\n").replace("\r", "\n").replace("\N{NO-BREAK SPACE}", " ")
    text = text.replace("\N{ZERO WIDTH SPACE}", "").replace("\N{BYTE ORDER MARK}", "")
    return text if text.endswith("\n") or not text else f"{text}\n"


def _is_row_of_numbers(text: str) -> bool:
    return bool(re.fullmatch(r"[-\d ]+ -?\d+ *", text)) and not Path(text).exists()


def _read(file: Path, output: Path | None) -> CaseFile:
    right = tidied(file_text(output, MOST_OUTPUT_BYTES)) if output else None
    text = tidied(file_text(file, MOST_INPUT_BYTES))
    if not (text.strip() or output):
        raise InputError("{file} is empty", file=file.name)
    return CaseFile(file.name, text, right)

"""A folder of NAME.in and NAME.out files."""

from pathlib import Path
from typing import NamedTuple

from sharkkit.core.limits import InputError
from sharkkit.core.reading import file_text
from sharkkit.core.translation import tr

MOST_INPUT_BYTES, MOST_OUTPUT_BYTES = 64 * 10**6, 16 * 10**6


class Pair(NamedTuple):
    input: str
    output: str
    file: Path | None = None  # NAME.in, unless a generator made the input
    seed: int | None = None


def pairs_in(folder: Path) -> list[Pair]:
    if not folder.is_dir():
        raise InputError(
            tr("found no NAME.in files in {folder}, which is not a folder", folder=folder)
        )
    files = {(path.stem, path.suffix.lower()): path for path in sorted(folder.glob("[!.]*"))}
    pairs = []
    for (name, suffix), path in files.items():
        if suffix == ".txt" and name.lower().endswith((".in", ".out")):
            raise InputError(
                tr(
                    "{path} ends in .txt, which Windows may hide; rename it to {name}",
                    path=path,
                    name=name,
                )
            )
        if suffix == ".in":
            output = file_text(
                files.get((name, ".out"), path.with_suffix(".out")), MOST_OUTPUT_BYTES
            )
            pairs.append(Pair(tidied(file_text(path, MOST_INPUT_BYTES)), tidied(output), path))
    if not pairs:
        raise InputError(
            tr(
                "found no NAME.in files in {folder}; name each case like 1.in and 1.out",
                folder=folder,
            )
        )
    return pairs


def tidied(text: str) -> str:
    """As a judge's file: ordinary spaces, and each line ended by a line feed."""
    text = text.replace("\r\n", "\n").replace("\r", "\n").replace("\N{NO-BREAK SPACE}", " ")
    text = text.replace("\N{ZERO WIDTH SPACE}", "").replace("\N{BYTE ORDER MARK}", "")
    return text if text.endswith("\n") or not text else f"{text}\n"

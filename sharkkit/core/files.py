"""A reader's files: reading one as it was saved, and writing one."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from os import PathLike
from pathlib import Path
from typing import TypeAlias

from sharkkit.core.limits import InputError
from sharkkit.translation import tr, tr_later

FileName: TypeAlias = str | PathLike[str]
MAX_BYTES = 600_000_000  # the largest legal input, saved as UTF-16
UNREADABLE = {
    FileNotFoundError: tr_later("No such file or directory"),
    IsADirectoryError: tr_later("Is a directory"),
    PermissionError: tr_later("Permission denied"),
}


def path_named(name: object) -> Path:
    if not isinstance(name, str | PathLike):
        fault = tr_later("give a file's name or the name of a folder, in quotes, not {path!r:.40}")
        raise InputError(fault, path=name)
    return Path(name).expanduser()


def decode(data: bytes, name: str) -> str:
    """The text of a file saved as UTF-8, CP949 or UTF-16."""
    if data.isascii() and b"\0" not in data:  # most inputs; it saves a slow import
        return data.decode()
    from charset_normalizer import from_bytes

    encodings = ["utf_8", "cp949", "utf_16"]
    best = from_bytes(data, cp_isolation=encodings, threshold=1000).best()
    if best is None or "\0" in str(best):
        fault = tr_later("{name} is binary, or is not text saved as UTF-8, CP949 or UTF-16")
        raise InputError(fault, name=name)
    return str(best)


def file_text(path: FileName | None, most_bytes: int = MAX_BYTES) -> str:
    """The text of a file, or of standard input when the path is None."""
    name = tr("the input") if path is None else str(path)
    try:
        with sys.stdin.buffer if path is None else path_named(path).open("rb") as file:
            data = file.read(most_bytes + 1)
    except OSError as error:
        reason = tr(UNREADABLE.get(type(error), str(error.strerror)))
        raise InputError("cannot read {name}: {reason}", name=name, reason=reason) from None
    if len(data) > most_bytes:
        most = most_bytes // 10**6
        raise InputError("{name} is larger than the limit of {most} MB", name=name, most=most)
    return decode(data, name)


@contextmanager
def writing(path: FileName, tell: bool = False) -> Iterator[Path]:
    """Turn a missing folder or an unknown kind of file into one sentence.

    With `tell`, say if a file is replaced. Saving the same thing again is not worth a word.
    """
    file = path_named(path)
    try:
        before = file.read_bytes() if tell and file.is_file() else None
        yield file
        if before is not None and before != file.read_bytes():
            print(tr("{file}: a different file of this name was replaced.", file=file.as_posix()))
    except FileNotFoundError:
        raise InputError("cannot write {path}: its folder does not exist", path=path) from None
    except PermissionError:
        fault = tr_later("cannot write {path}: it is read-only, or open in a program")
        raise InputError(fault, path=path) from None
    except (OSError, ValueError) as error:
        raise InputError("cannot write {path}: {reason}", path=path, reason=error) from None

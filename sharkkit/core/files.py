"""Saving a picture, a GIF or a worksheet."""

from collections.abc import Iterator
from contextlib import contextmanager
from os import PathLike
from pathlib import Path

from sharkkit.core.limits import InputError
from sharkkit.core.reading import FileName
from sharkkit.translation import tr, tr_later


@contextmanager
def writing(path: FileName) -> Iterator[Path]:
    """Turn a missing folder or an unknown kind of file into one sentence."""
    if not isinstance(path, str | PathLike):
        raise InputError("give a file's name, in quotes, and not {path!r:.40}", path=path)
    try:
        yield Path(path).expanduser()
    except FileNotFoundError:
        raise InputError("cannot write {path}: its folder does not exist", path=path) from None
    except PermissionError:
        fault = tr_later("cannot write {path}: it is read-only, or open in a program")
        raise InputError(fault, path=path) from None
    except (OSError, ValueError) as error:
        raise InputError("cannot write {path}: {reason}", path=path, reason=error) from None


@contextmanager
def telling_if_replaced(file: Path) -> Iterator[None]:
    """Saving the same thing again loses nothing, and is not worth a word."""
    before = file.read_bytes() if file.is_file() else None
    yield
    if before is not None and before != file.read_bytes():
        print(tr("{file}: a different file of this name was replaced.", file=file.as_posix()))

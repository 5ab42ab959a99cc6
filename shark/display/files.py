"""Saving a picture, a GIF or a worksheet."""

from collections.abc import Iterator
from contextlib import contextmanager
from os import PathLike
from pathlib import Path

from shark.kit.limits import InputError
from shark.kit.reading import FileName


@contextmanager
def writing(path: FileName) -> Iterator[Path]:
    """Turn a missing folder or an unknown kind of file into one sentence."""
    if not isinstance(path, str | PathLike):
        raise InputError(f"give a file's name, in quotes, and not {path!r:.40}")
    try:
        yield Path(path).expanduser()
    except FileNotFoundError:
        raise InputError(f"cannot write {path}: its folder does not exist") from None
    except PermissionError:
        raise InputError(f"cannot write {path}: it is read-only, or open in a program") from None
    except (OSError, ValueError) as error:
        raise InputError(f"cannot write {path}: {error}") from None


def announce(sentence: str, file: Path, **fields: object) -> None:
    """Say what was written, with the file's name spelt alike on every system."""
    print(sentence.format(file=file.as_posix(), **fields))

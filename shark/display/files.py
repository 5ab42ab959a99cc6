"""Saving a picture, a GIF or a worksheet."""

from collections.abc import Iterator
from contextlib import contextmanager
from os import PathLike

from shark.kit.limits import InputError
from shark.kit.reading import FileName


@contextmanager
def writing(path: FileName) -> Iterator[None]:
    """Turn a missing folder or an unknown kind of file into one sentence."""
    if not isinstance(path, str | PathLike):
        raise InputError(f"give a file's name, in quotes, and not {path!r:.40}")
    try:
        yield
    except FileNotFoundError:
        raise InputError(f"cannot write {path}: its folder does not exist") from None
    except (OSError, ValueError) as error:
        raise InputError(f"cannot write {path}: {error}") from None

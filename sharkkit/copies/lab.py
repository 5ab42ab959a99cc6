"""`shark lab`: copy the course to the reader's own folder, and open it in JupyterLab."""

import os
import re
import shlex
import sys
import sysconfig
import time
from contextlib import suppress
from pathlib import Path
from uuid import uuid4

from sharkkit.copies.record import RECORD, Record, fingerprint
from sharkkit.core import InputError
from sharkkit.translation import language, tr, tr_later

FIRST_LESSON = "notebooks/00_start_here.ipynb"
FIRST_IN = {"en": FIRST_LESSON, "ko": "notebooks/ko/00_start_here.ipynb"}
LESSON_FILES = "notebooks/**/*.ipynb", "notebooks/**/solutions/*.*", "notebooks/problems/*.py"
DATA_FILES = "data/*.md", "data/**/*.in", "data/**/*.out"
NEWER_MARK = re.compile(r"\.new\d*(?=\.ipynb$)")  # in the name of a lesson's newer version


def home() -> Path:
    """The folder with our notebooks/ and data/: inside an installed package, or the clone."""
    package = Path(__file__).resolve().parents[1]
    return package / "course" if (package / "course").is_dir() else package.parent


def visible_files(folder: Path, *patterns: str) -> list[Path]:
    """The files that match, but for hidden ones such as JupyterLab's checkpoints."""
    return sorted(
        path
        for path in {path for pattern in patterns for path in folder.glob(pattern)}
        if path.is_file() and not any(part[0] == "." for part in path.relative_to(folder).parts)
    )


def write_whole(path: Path, data: bytes) -> None:
    """An interrupted write leaves the old file, and two writers do not mix their bytes."""
    path.parent.mkdir(parents=True, exist_ok=True)
    partial = path.with_name(f".{uuid4().hex[:12]}.shark-partial")
    try:
        partial.write_bytes(data)
        try:
            partial.replace(path)
        except PermissionError:  # Windows refuses while another program is reading the file
            time.sleep(0.5)
            partial.replace(path)
    finally:
        if partial.exists():
            partial.unlink()


def copy_course(folder: Path) -> tuple[list[str], dict[str, str]]:
    """Add missing files and renew unedited ones.

    Returns the names copied and, for each edited file that has a newer version, where that went.
    """
    old, record = Record.read(folder), Record.read(folder)
    copied, beside = [], {}
    for original in visible_files(home(), *LESSON_FILES, *DATA_FILES):
        name, fresh = original.relative_to(home()).as_posix(), original.read_bytes()
        target = folder / name
        if _offer(target, name, fresh, old):
            copied.append(name)
        elif not old.is_last_version(name, fresh) and not _holds(target, fresh):
            beside[name] = _put_beside(folder, name, fresh, old)
        record.add(name, fresh)
    if record != old:
        with suppress(OSError):  # a read-only folder whose files need nothing can still be opened
            write_whole(folder / RECORD, record.as_bytes())
    return copied, beside


def _holds(path: Path, fresh: bytes) -> bool:
    """Is this version there already, whether or not it has been run?"""
    return path.is_file() and fingerprint(path.read_bytes()) == fingerprint(fresh)


def _offer(path: Path, name: str, fresh: bytes, record: Record) -> bool:
    """Write a fresh copy here if the reader gains something by it and loses no edit. Did it?"""
    if not path.is_file():
        may_write = not os.path.lexists(path)
    elif (theirs := path.read_bytes()) == fresh:
        may_write = False
    elif _holds(path, fresh):  # only the outputs differ: keep them if they are the reader's own
        may_write = record.is_untouched(name, theirs)
    else:
        may_write = record.is_unedited(name, theirs)
    if may_write:
        write_whole(path, fresh)
    return may_write


def _put_beside(folder: Path, name: str, fresh: bytes, record: Record) -> str:
    """Write NAME.new.ipynb or, if the reader has edited that too, NAME.new2.ipynb, and so on."""
    # Other files end in the mark, so that a folder of cases or programs gains no stray one.
    ending = ".ipynb" if name.endswith(".ipynb") else ""
    stem = name.removesuffix(ending)
    newer, number = f"{stem}.new{ending}", 1
    while not (_offer(folder / newer, name, fresh, record) or _holds(folder / newer, fresh)):
        number += 1
        newer = f"{stem}.new{number}{ending}"
    return newer


def command(directory: str, copy_only: bool) -> int:
    folder = Path(directory).expanduser().resolve()
    if folder != home():
        _copy_and_tell(folder)
    if not copy_only:
        _open_jupyterlab(folder)
    return 0


def _copy_and_tell(folder: Path) -> None:
    try:
        copied, beside = copy_course(folder)
    except OSError as error:
        fault = tr_later("cannot copy the course to {folder}: {cause}")
        raise InputError(fault, folder=folder, cause=error.strerror) from None
    print(tr("The course is in {folder}. Files copied: {count}.", folder=folder, count=len(copied)))
    for name, newer in beside.items():
        print(tr("Kept your edited {name}. Its newer version is {newer}.", name=name, newer=newer))
    sys.stdout.flush()


def _open_jupyterlab(folder: Path) -> None:
    from jupyterlab.labapp import LabApp

    os.chdir(folder)
    options = [
        "--ip=127.0.0.1",
        f"--ServerApp.root_dir={folder}",
        f"--LabApp.default_url=/lab/tree/{FIRST_IN[language()]}",
    ]
    # Its terminal must find `shark`, so it may not be a login shell, which can reset PATH.
    os.environ["PATH"] = os.pathsep.join([sysconfig.get_path("scripts"), *os.get_exec_path()])
    if sys.platform != "win32":
        shell = shlex.quote(os.environ.get("SHELL") or "sh")
        options.append(f"--ServerApp.terminado_settings=shell_command={shell}")
        if os.geteuid() == 0:
            options.append("--allow-root")
    LabApp.launch_instance(options)

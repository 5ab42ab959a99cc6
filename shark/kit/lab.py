"""`shark lab`: copy the course to the reader's own folder, and open it in JupyterLab."""

import json
import os
from hashlib import sha256
from pathlib import Path

from shark.kit.limits import InputError

FIRST_LESSON = "notebooks/00_start_here.ipynb"
RECORD = ".wizard-shark.json"  # a checksum of each file as we copied it: how we tell an edit
RECORD_FORMAT = 1


def home() -> Path:
    """The folder with our notebooks/ and data/: inside an installed package, or the clone."""
    package = Path(__file__).resolve().parents[1]
    return package / "course" if (package / "course").is_dir() else package.parent


def course_files() -> list[Path]:
    patterns = [
        "notebooks/*.ipynb",
        "notebooks/solutions/*.*",
        "data/*.md",
        "data/*/*.in",
        "data/*/*.out",
    ]
    return sorted(path for pattern in patterns for path in home().glob(pattern))


def copy_course(folder: Path) -> tuple[list[str], list[str]]:
    """Add missing files and renew unedited ones. Returns the names (copied, kept as edited)."""
    record = _read_record(folder / RECORD)
    copied, kept = [], []
    for original in course_files():
        name, fresh = original.relative_to(home()).as_posix(), original.read_bytes()
        target = folder / name
        theirs = sha256(target.read_bytes()).hexdigest() if target.is_file() else None
        ours = sha256(fresh).hexdigest()
        if theirs != ours:
            if os.path.lexists(target) and (theirs is None or theirs != record.get(name)):
                kept.append(name)
                continue
            _write(target, fresh)
            copied.append(name)
        record[name] = ours
    _write(
        folder / RECORD, json.dumps({"format": RECORD_FORMAT, "files": record}, indent=1).encode()
    )
    return copied, kept


def command(directory: str, copy_only: bool) -> int:
    folder = Path(directory).expanduser().resolve()
    if folder != home():
        try:
            copied, kept = copy_course(folder)
        except OSError as error:
            raise InputError(f"cannot copy the course to {folder}: {error.strerror}") from None
        print(f"The course is in {folder}. Files copied: {len(copied)}.")
        for name in kept:
            print(f"Kept your edited {name}")
        if kept:
            print("For a fresh copy of one of these, rename yours and run this again.")
    if not copy_only:
        from jupyterlab.labapp import LabApp

        os.chdir(folder)
        options = [
            f"--ServerApp.root_dir={folder}",
            f"--LabApp.default_url=/lab/tree/{FIRST_LESSON}",
        ]
        as_root = ["--allow-root"] if hasattr(os, "geteuid") and os.geteuid() == 0 else []
        LabApp.launch_instance(["--ip=127.0.0.1", *options, *as_root])
    return 0


def _read_record(path: Path) -> dict[str, str]:
    """With no record that we can read, every file that differs from ours counts as edited."""
    try:
        return dict(json.loads(path.read_bytes())["files"])
    except (OSError, ValueError, KeyError, TypeError):
        return {}


def _write(path: Path, data: bytes) -> None:
    """All or nothing, so that an interrupted copy is never taken for an edit."""
    path.parent.mkdir(parents=True, exist_ok=True)
    partial = path.with_name(f".{path.name}.shark-partial")
    partial.write_bytes(data)
    partial.replace(path)

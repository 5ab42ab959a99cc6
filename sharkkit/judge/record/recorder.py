"""Build a program's copy once, and run it for each recording."""

from collections.abc import Sequence
from pathlib import Path
from tempfile import mkdtemp

from sharkkit.judge.record import java, native, python
from sharkkit.judge.record.moments import End, Recording, read
from sharkkit.judge.record.outlines import Outline
from sharkkit.judge.run.languages import Program, Unrunnable
from sharkkit.judge.run.processes import MB, MOST_OUTPUT, run_apart

SECONDS = 1.5
MOST_BYTES = 24 * MB
FULL = 77  # the status with which a copy ends when it has written that much
ALL = range(10**9)
BUILDERS = {"python": python.build, "java": java.build, "cpp": native.build}

_copies: dict[Path, tuple[Outline, Sequence[str]]] = {}


def record(
    program: Program,
    stdin: str,
    *,
    depth: int,
    size: int,
    seconds: float = SECONDS,
    closely: range = ALL,
) -> Recording | None:
    """Run the program on an input, which for a function is its arguments in JSON.

    It has the moments that are at most `depth` loops deep, counted through calls. A deeper loop
    is one statement. So is a comprehension, a generator, a lambda, and a call of a function that
    has no loop and calls no other.

    A table with more than `size` rows and columns is cropped to that many, and any other array
    or list of numbers to `size` squared. A variable that is still huge is left out.

    A long run is quicker with `closely`. There are then "statement" moments only while the
    number of "pass" moments so far is in that range, and the run is cut after it. An empty range
    gives the whole run with none, and so with no `ended_at`.

    None means that no copy could be made. Compare `stdout` and `end` with the program's own.
    """
    found, command = _copy(program)
    if not command:
        return None
    folder = Path(mkdtemp(dir=program.copy.parent))
    window = [closely.start, closely.stop] if closely else [ALL.stop] * 2
    settings = [depth, size, MOST_BYTES, FULL, *window]
    (folder / "settings").write_text(" ".join(map(str, settings)))
    (folder / "moments").touch()
    run = run_apart(command, stdin, folder, seconds, kept=MOST_OUTPUT)
    *lines, _unfinished = (folder / "moments").read_text("utf-8", "replace").split("\n")
    (folder / "moments").unlink()
    try:
        moments, ended_at = read(lines, found.places)
    except (ValueError, LookupError, TypeError):  # the program wrote over the recorder's memory
        return None
    end: End = "exit"
    if run.stopped_for or run.status == FULL:
        end = "limit"
    elif run.status or "Exception in thread" in run.stderr:  # not shown
        end = "crash"
    return Recording(moments, end, run.stdout, ended_at) if lines else None


def outline(program: Program) -> Outline:
    return _copy(program)[0]


def _copy(program: Program) -> tuple[Outline, Sequence[str]]:
    """The outline, and the command that runs the copy, which is empty if it does not compile."""
    for gone in [path for path in list(_copies) if not path.exists()]:
        _copies.pop(gone, None)
    if program.copy not in _copies:
        found, folder = Outline(), Path(mkdtemp(dir=program.copy.parent))
        try:
            _copies[program.copy] = found, BUILDERS[program.language](program, found, folder)
        except (Unrunnable, RecursionError, SyntaxError):
            _copies[program.copy] = found, []
    return _copies[program.copy]

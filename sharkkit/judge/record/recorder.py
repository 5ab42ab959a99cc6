"""Build a program's copy once, and run it for each recording."""

from functools import lru_cache

from sharkkit.judge.record import java, native, python
from sharkkit.judge.record.moments import End, Recording, read
from sharkkit.judge.record.outlines import Outline
from sharkkit.judge.run.languages import Program, Unrunnable
from sharkkit.judge.run.processes import MB, MOST_OUTPUT, THREAD_CRASH, run_in

SECONDS = 1.5
MOST_BYTES = 24 * MB
ALL = range(10**9)
BUILDERS = {"python": python.build, "java": java.build, "cpp": native.build}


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
    gives the whole run with none.

    None means that no copy could be made. Compare `stdout` and `end` with the program's own.
    """
    found, command = _copy(program)
    if not command:
        return None
    folder = program.new_folder()
    first, last = (closely.start, closely.stop) if closely else (ALL.stop, ALL.stop)
    (folder / ".settings").write_text(f"{depth} {size} {first} {last}")
    events = folder / ".events"
    events.touch()

    def is_full(_: object = None) -> bool:
        return events.stat().st_size > MOST_BYTES

    run = run_in(command, folder, seconds, stdin, MOST_OUTPUT, is_full)
    *lines, _unfinished = events.read_bytes()[:MOST_BYTES].decode(errors="replace").split("\n")
    try:
        moments, ended_at = read(lines, found.places)
    except (ValueError, LookupError, TypeError):  # the program wrote over the recorder's memory
        return None
    end: End = "exit"
    if run.stopped_for or is_full() or sum(each.kind == "pass" for each in moments) == last:
        end = "limit"
    elif run.status or THREAD_CRASH in run.stderr:
        end = "crash"
    events.unlink()
    return Recording(moments, end, run.stdout, ended_at) if lines else None


def outline(program: Program) -> Outline:
    return _copy(program)[0]


@lru_cache(maxsize=8)
def _copy(program: Program) -> tuple[Outline, list[str]]:
    """The outline, and the command that runs the copy, which is empty if it does not compile."""
    found = Outline()
    try:
        return found, BUILDERS[program.language](program, found)
    except (Unrunnable, RecursionError, SyntaxError):
        return found, []

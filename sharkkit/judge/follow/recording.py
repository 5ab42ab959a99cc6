"""Run a program under its language's tracer, and read what was recorded."""

import json
import sys
from contextlib import suppress
from pathlib import Path
from tempfile import mkdtemp
from typing import Any, NamedTuple

from sharkkit.judge.follow import java
from sharkkit.judge.run.languages import PYTHON, Program
from sharkkit.judge.run.processes import run_together
from sharkkit.judge.trials import Trial

TRACER = Path(__file__).with_name("tracer.py")
TRACED = ("python", "java")
SECONDS = 15  # the tracers stop an endless loop themselves, well before this
MARGIN = 8  # room for a border around the grid


class Line(NamedTuple):
    number: int
    scope: str = ""  # in Python, the function that it is in: each may have a cell of its own


class Event(NamedTuple):
    """A variable took a value: an integer, a list or a table."""

    time: int  # its place in the recording
    name: str
    line: Line
    value: Any


class Look(NamedTuple):
    """All the variables, before a statement of an outer loop or outside any."""

    loop: str  # the same for all the looks in one loop; empty outside
    at: int  # how far the loop's body has got, so it falls when a pass begins
    stack: list[Line]  # the innermost last
    variables: dict[str, Any]  # numbers, nested lists, and {"pairs": [[key, value], ...]}


class Recording(NamedTuple):
    events: list[Event]
    looks: list[Look]
    end: str  # "exit", "crash", "limit", or "" if the tracer was cut short
    last_line: Line | None


def record(program: Program, trial: Trial, n: int, depth: int = 0) -> Recording:
    """`n` is the grid's size. It records events, or else looks within `depth` loops."""
    folder = program.copy.parent
    file = Path(mkdtemp(dir=folder)) / "recording"
    file.touch()
    size, stdin = n + MARGIN, trial.input
    if program.language == "java":
        command = java.command(program, file, size, depth)
    else:
        command = [*PYTHON, str(TRACER), str(file), str(size), str(depth), str(program.copy)]
    if not program.source:
        command.append(json.dumps([str(Path(path).absolute()) for path in sys.path]))
        stdin = json.dumps(trial.case)
    run_together(command, [stdin], folder, SECONDS)
    return read(file.read_text("utf-8", errors="replace"))


def read(text: str) -> Recording:
    events: list[Event] = []
    looks: list[Look] = []
    for row in text.split("\n"):
        with suppress(ValueError):  # a killed run may leave half a line
            entry = json.loads(row)
            line = Line(entry.get("line") or 0, entry.get("scope", ""))
            if "end" in entry:
                return Recording(events, looks, entry["end"], line if line.number > 0 else None)
            if "loop" in entry:
                stack = [Line(*place) for place in entry["stack"]]
                looks.append(Look(entry["loop"], entry["at"], stack, entry["variables"]))
            else:
                events.append(Event(len(events), entry["name"], line, entry["value"]))
    return Recording(events, looks, "", None)

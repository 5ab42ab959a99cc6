"""Run a Python program, and record each change to its integers, lists and tables.

    python tracer.py RECORD SIZE PROGRAM          runs a file
    python tracer.py RECORD SIZE PICKLE PATHS     calls a function on the JSON of standard input

This is a script for the child process, so it imports only the standard library.
"""

import json
import os
import pickle
import runpy
import sys
import threading
import time
from collections.abc import Callable, Iterator
from numbers import Integral, Real
from types import CodeType, FrameType
from typing import Any, TextIO

MOST_LINES = 15_000  # a right program needs a few thousand
MOST_SECONDS = 1.2  # of CPU time
MOST_FRAMES = 40
LIBRARIES = (sys.prefix, sys.base_prefix, "<frozen", "<string>", __file__)
COMPREHENSIONS = {"<listcomp>", "<setcomp>", "<dictcomp>", "<genexpr>"}


class Tracer:
    def __init__(self, record: TextIO, size: int, file: str) -> None:
        self.record, self.size, self.file = record, size, file
        self.known: dict[tuple[object, str], object] = {}
        self.place = "", 0  # of the line that ran last
        self.lines_run = 0

    def is_learners(self, code: CodeType) -> bool:
        file = code.co_filename
        ours = file == self.file or not file.startswith(LIBRARIES)
        return ours and code.co_name not in COMPREHENSIONS

    def on_event(self, frame: FrameType, event: str, _: object) -> Any:
        if event == "call":
            return self.on_event if self.is_learners(frame.f_code) else None
        self.look(frame)
        if event == "line":
            self.place = frame.f_code.co_qualname, frame.f_lineno
            self.lines_run += 1
            if self.lines_run > MOST_LINES:
                self.end("limit")
        elif event == "return":  # the rest of the calling line runs next
            for caller in self.frames(frame.f_back):
                self.place = caller.f_code.co_qualname, caller.f_lineno
                break
        return self.on_event

    def frames(self, frame: FrameType | None) -> Iterator[FrameType]:
        """The learner's frames from here outwards, with only the innermost of a recursion."""
        seen = set()
        for _ in range(MOST_FRAMES):
            if frame is None:
                return
            if frame.f_code not in seen and self.is_learners(frame.f_code):
                seen.add(frame.f_code)
                yield frame
            frame = frame.f_back

    def look(self, frame: FrameType) -> None:
        self.look_in(None, frame.f_globals)
        for each in self.frames(frame):
            if each.f_code.co_name != "<module>":
                self.look_in(each.f_code, each.f_locals)

    def look_in(self, owner: object, variables: Any, fields: bool = True) -> None:
        for name, value in list(variables.items()):
            if name.startswith("__"):
                continue
            if type(value) is int:
                self.note(owner, name, value)
            elif isinstance(value, list | tuple | dict) or hasattr(type(value), "tolist"):
                self.note(owner, name, cropped(value, self.size))
            elif fields and is_learners_object(value):
                self.look_in((owner, name), fields_of(value), fields=False)

    def note(self, owner: object, name: str, value: object) -> None:
        try:
            if value is None or self.known.get((owner, name)) == value:
                return
        except ValueError:  # the cells hold arrays
            return
        self.known[owner, name] = value
        if (numbers := as_numbers(value)) is not None:
            self.write(name=name, value=numbers)

    def write(self, **fields: object) -> None:
        scope, line = self.place
        self.record.write(json.dumps({**fields, "line": line, "scope": scope}) + "\n")
        self.record.flush()

    def crashed(self, error: BaseException | None) -> None:
        traceback = error.__traceback__ if error else None
        while traceback:
            if self.is_learners(traceback.tb_frame.f_code):
                self.place = traceback.tb_frame.f_code.co_qualname, traceback.tb_lineno
            traceback = traceback.tb_next
        self.end("crash")

    def end(self, how: str) -> None:
        self.write(end=how)
        os._exit(0)

    def keep_time(self, deadline: float) -> None:
        """`while True: pass` starts no new line, so counting lines is not enough."""
        while time.process_time() < deadline:
            time.sleep(0.05)
        self.end("limit")

    def follow(self, job: Callable[[], object]) -> None:
        deadline = time.process_time() + MOST_SECONDS
        threading.Thread(target=self.keep_time, args=[deadline], daemon=True).start()
        threading.excepthook = lambda raised: self.on_error(raised.exc_value)
        threading.settrace(self.on_event)
        sys.settrace(self.on_event)
        try:
            job()
        except BaseException as error:
            self.on_error(error)
        for thread in threading.enumerate():
            if thread is not threading.current_thread() and not thread.daemon:
                thread.join()
        self.end("exit")

    def on_error(self, error: BaseException | None) -> None:
        if not isinstance(error, SystemExit):
            self.crashed(error)


def is_learners_object(value: object) -> bool:
    """An instance of one of the learner's classes, or such a class itself."""
    kind = value if isinstance(value, type) else type(value)
    package = str(kind.__module__).partition(".")[0]
    return package not in sys.stdlib_module_names and package != "numpy"


def fields_of(value: object) -> dict[str, object]:
    slots = {name: getattr(value, name, None) for name in getattr(value, "__slots__", ())}
    return {**getattr(value, "__dict__", {}), **slots}


def cropped(value: Any, size: int) -> object:
    """A copy of the start of a list, or of the top left corner of a table."""
    if isinstance(value, dict):
        key = next(iter(value), None)
        if not (isinstance(key, tuple) and len(key) == 2):
            return None
        return [[value.get((row, col), 0) for col in range(size)] for row in range(size)]
    if getattr(value, "ndim", 1) == 0:
        return value.tolist()
    if getattr(value, "ndim", 1) > 2 or len(value) == 0:
        return None
    if getattr(value, "ndim", 1) == 2:
        return value[:size, :size].tolist()
    if is_row(value[-1]):  # row 0 may be a mere stand-in
        return [list(row[:size]) if is_row(row) else [] for row in value[:size]]
    return list(value[: size * size])


def is_row(value: object) -> bool:
    return isinstance(value, list | tuple) or getattr(value, "ndim", 0) == 1


def as_numbers(value: object, depth: int = 0) -> object:
    """The same in Python's own numbers, or None if it holds anything else."""
    if type(value) is int or isinstance(value, Integral):
        return max(min(int(value), 2**62), -(2**62))
    if isinstance(value, Real):
        return float(value)
    if not isinstance(value, list) or depth == 2:
        return None
    items = [as_numbers(item, depth + 1) for item in value]
    return None if None in items else items


def main(record_file: str, size: str, program: str, paths: str = "") -> None:
    with open(record_file, "a", encoding="utf-8") as record:
        if not paths:
            sys.argv = [program]
            tracer = Tracer(record, int(size), program)
            tracer.follow(lambda: runpy.run_path(program, run_name="__main__"))
        else:
            sys.path[:] = json.loads(paths)
            with open(program, "rb") as file:
                function = pickle.load(file)
            arguments = json.load(sys.stdin)
            source = function.__code__.co_filename if hasattr(function, "__code__") else ""
            Tracer(record, int(size), source).follow(lambda: function(*arguments))


if __name__ == "__main__":
    main(*sys.argv[1:])

"""Run a Python program, and record its variables.

    python tracer.py RECORD SIZE DEPTH PROGRAM        runs a file
    python tracer.py RECORD SIZE DEPTH PICKLE PATHS   calls a function on the JSON of standard input

With DEPTH 0 it records each change to an integer, a list or a table. Otherwise it records all
the variables, before each statement that is inside at most DEPTH loops.

This is a script for the child process, so it imports only the standard library.
"""

import dis
import json
import os
import pickle
import runpy
import sys
import threading
import time
from collections import Counter, deque
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import cache
from numbers import Integral, Real
from types import CodeType, FrameType
from typing import Any, TextIO

MOST_SECONDS = 1.2  # of CPU time
MOST_FRAMES = 40
MOST_LOOKS = 12  # at one line
MOST_PARTS = 3000  # of one variable
DEEPEST_PART = 5
LIBRARIES = (sys.prefix, sys.base_prefix, "<frozen", "<string>", __file__)
COMPREHENSIONS = {"<listcomp>", "<setcomp>", "<dictcomp>", "<genexpr>"}


class Tracer:
    """Records each change."""

    most_lines = 15_000  # a right program needs a few thousand

    def __init__(self, record: TextIO, size: int, file: str) -> None:
        self.record, self.size, self.file = record, size, file
        self.known: dict[tuple[object, str], object] = {}
        self.place = "", 0  # of the line that ran last
        self.lines_run = 0

    def is_learners(self, code: CodeType) -> bool:
        return self.is_in_program(code) and code.co_name not in COMPREHENSIONS

    def is_in_program(self, code: CodeType) -> bool:
        return code.co_filename == self.file or not code.co_filename.startswith(LIBRARIES)

    def on_event(self, frame: FrameType, event: str, _: object) -> Any:
        if event == "call":
            return self.on_event if self.is_learners(frame.f_code) else None
        self.look(frame)
        if event == "line":
            self.place = frame.f_code.co_qualname, frame.f_lineno
            self.lines_run += 1
            if self.lines_run > self.most_lines:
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


class LoopTracer(Tracer):
    """Records everything, but only between the statements of the outer loops."""

    most_lines = 300_000

    def __init__(self, record: TextIO, size: int, file: str, depth: int) -> None:
        super().__init__(record, size, file)
        self.depth = depth
        self.is_raising = False  # a crash must not look like the end of a loop
        self.visits: Counter[tuple[CodeType, int]] = Counter()
        self.last_at: dict[CodeType, int] = {}

    def on_event(self, frame: FrameType, event: str, argument: object) -> Any:
        if event in ("line", "exception"):
            self.is_raising = event == "exception"
        follower = super().on_event(frame, event, argument)
        self.last_at[frame.f_code] = frame.f_lasti
        return follower

    def enters(self, frame: FrameType, start: int) -> bool:
        """Newer Pythons jump back to the line `while True:` itself, so it is inside its loop."""
        is_bare = frame.f_code.co_code[start] == dis.opmap["NOP"]
        return is_bare and frame.f_lasti == start > self.last_at.get(frame.f_code, -1)

    def look(self, frame: FrameType) -> None:
        self.visits[frame.f_code, frame.f_lasti] += 1
        if self.is_raising or self.visits[frame.f_code, frame.f_lasti] > MOST_LOOKS:
            return
        stack = self.stack(frame)
        loops = [
            (f"{each.f_code.co_qualname} {start}", each.f_lasti)
            for each in stack
            for start, end in loops_in(each.f_code)
            if start <= each.f_lasti <= end and not (each is frame and self.enters(frame, start))
        ]
        if len(loops) <= self.depth:
            loop, at = loops[-1] if len(loops) == self.depth else ("", 0)
            lines = [(each.f_lineno, each.f_code.co_qualname) for each in stack]
            self.write(loop=loop, at=at, stack=lines, variables=dict(self.variables(stack)))

    def stack(self, innermost: FrameType) -> list[FrameType]:
        frames = []
        frame: FrameType | None = innermost
        while frame:
            if self.is_in_program(frame.f_code):
                frames.append(frame)
            frame = frame.f_back
        return frames[::-1]

    def variables(self, stack: list[FrameType]) -> Iterator[tuple[str, object]]:
        """A local's name comes after that of its function and a space."""
        scopes = {"": stack[-1].f_globals}
        scopes |= {
            f"{f.f_code.co_name} ": f.f_locals for f in stack if f.f_locals is not f.f_globals
        }
        for scope, variables in scopes.items():
            for name, value in list(variables.items()):
                if name.startswith("__"):
                    continue
                fields = fields_of(value) if is_learners_object(value) else {}
                named = {f"{name}.{field}": part for field, part in fields.items()}
                for full_name, part in (named or {name: value}).items():
                    with suppress(StopIteration):  # it has too many parts
                        copy = as_lists(corner(part, self.size), iter(range(MOST_PARTS)))
                        if copy is not None:
                            yield scope + full_name, copy


@cache
def loops_in(code: CodeType) -> list[tuple[int, int]]:
    """The first and last instruction of each loop, outermost first. A loop jumps backward."""
    jumps = (each for each in dis.get_instructions(code) if "BACKWARD" in each.opname)
    return sorted({jump.argval: jump.offset for jump in jumps}.items())


def corner(value: Any, size: int) -> object:
    """The part in use, of a table or a list of numbers that is made for the largest input."""
    if not isinstance(value, list) or len(value) <= size:
        return value
    if all(isinstance(row, list) and len(row) > size for row in value):
        return [row[:size] for row in value[:size]]
    return value[: size * size] if type(value[-1]) is int else value


def as_lists(value: Any, budget: Iterator[int], depth: int = 0) -> object:
    """Numbers in nested lists, with None for anything else. A dict becomes {"pairs": [...]}."""
    next(budget)
    if type(value) in (bool, float):
        return value
    if isinstance(value, int):
        return as_numbers(value)
    if depth > DEEPEST_PART or callable(value):
        return None
    if hasattr(value, "tolist"):
        return as_lists(value.tolist(), budget, depth)
    if is_learners_object(value):
        value = list(fields_of(value).values())
    elif isinstance(value, dict) and value and all(isinstance(key, str) for key in value):
        value = list(value.values())
    if isinstance(value, dict):
        return {"pairs": as_lists(list(value.items()), budget, depth - 1)}
    if isinstance(value, list | tuple | set | deque):
        return [as_lists(part, budget, depth + 1) for part in value]
    return None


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


def main(record_file: str, size: str, depth: str, program: str, paths: str = "") -> None:
    def tracer(source: str) -> Tracer:
        if int(depth):
            return LoopTracer(record, int(size), source, int(depth))
        return Tracer(record, int(size), source)

    with open(record_file, "a", encoding="utf-8") as record:
        if not paths:
            sys.argv = [program]
            tracer(program).follow(lambda: runpy.run_path(program, run_name="__main__"))
        else:
            sys.path[:] = json.loads(paths)
            with open(program, "rb") as file:
                function = pickle.load(file)
            arguments = json.load(sys.stdin)
            source = function.__code__.co_filename if hasattr(function, "__code__") else ""
            tracer(source).follow(lambda: function(*arguments))


if __name__ == "__main__":
    main(*sys.argv[1:])

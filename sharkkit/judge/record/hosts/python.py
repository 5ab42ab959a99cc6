"""The recorder inside a Python program. As a script, it runs the compiled copy that it is given."""

import builtins
import json
import marshal
import os
import site
import sys
import threading
from collections import deque
from collections.abc import Callable, Iterator
from types import FrameType, FunctionType
from typing import Any, NamedTuple

MOST_PARTS = 20_000  # of one variable
DEEPEST_PART = 6
MOST_LEVELS = 17  # functions may call each other in a ring
HUGE = object()  # the mark of a variable that is never looked at again
AS_JSON = json.JSONEncoder(separators=(",", ":")).encode
SEQUENCES = (list, tuple, set, frozenset, deque, bytearray)


class Level(NamedTuple):
    loop: int
    is_loop: bool  # not if it is a recursion's inner call
    depth: int
    height: int
    frames: dict[str, FrameType]  # by function


class Recorder:
    """It is the copy's `_shark`. Each call and each loop is a `with _shark.enter(...)`."""

    def __init__(self) -> None:
        with open(".settings") as file:
            self.depth, self.size, self.first, self.last = map(int, file.read().split())
        self.file = open(".events", "wb", buffering=0)  # noqa: SIM115
        self.levels = [Level(0, False, 0, 0, {})]
        self.hidden = 0  # how many levels are open that are too deep to be seen
        self.hides_calls = False
        self.passes = 0
        self.known: dict[str, object] = {}
        vars(builtins)["_shark"] = self
        start = threading.Thread.start  # a thread that is there for its big stack runs alone
        threading.Thread.start = lambda self: start(self) or self.join()  # type: ignore

    def enter(self, event: str, loop: int, function: str) -> "Recorder":
        if self.hidden or (self.hides_calls and event == "call"):
            self.hidden += 1
            return self
        top = self.levels[-1]
        recurs = 0 < loop == top.loop
        is_loop = loop > 0 and not recurs
        depth, height = top.depth + is_loop, top.height + (not recurs)
        if depth > self.depth or height > MOST_LEVELS:
            self.hidden += 1
            return self
        if recurs:
            self.end()
        frames = top.frames | {function: sys._getframe(1)}
        self.levels.append(Level(loop, is_loop, depth, height, frames))
        self.write(event, loop, is_loop)
        return self

    def __enter__(self) -> None:
        pass

    def __exit__(self, error: object, *_: object) -> None:
        if self.hidden:
            self.hidden -= 1
        else:
            self.write("leave", 0, self.levels[-1].is_loop and not error)
            self.levels.pop()

    def step(self, place: int, hides_calls: bool = False) -> None:
        self.write("step", place, self.passes >= self.first)
        self.hides_calls = hides_calls

    def end(self) -> None:
        self.write("pass", 0, True)
        self.passes += 1
        if self.passes == self.last:
            os._exit(0)

    def write(self, event: str, place: int, is_shown: bool) -> None:
        self.hides_calls = False
        variables = dict(self.variables()) if is_shown else {}
        line: list[object] = [event, place, ",".join(variables) if is_shown else None]
        for name, value in variables.items():
            known = self.known.get(name, ())
            if known is not HUGE and known != (mark := self.mark(value)):
                line.append([name, self.copy(value)])
                self.known[name] = mark if self.parts >= 0 else HUGE
        self.file.write(AS_JSON(line).encode() + b"\n")

    def variables(self) -> Iterator[tuple[str, object]]:
        frames = self.levels[-1].frames
        scopes = {"": next(iter(frames.values())).f_globals}
        scopes |= {function: frame.f_locals for function, frame in frames.items()}
        for scope, variables in scopes.items():
            for name, value in list(variables.items()):
                if type(value) is not FunctionType and not name.startswith(("__", "_shark")):
                    yield f"{scope} {name}", value

    def mark(self, value: object) -> object:
        """Something that is quick to make, and differs when the value does."""
        if type(value) is int:
            return value
        try:
            return marshal.dumps(self.cropped(value), 2)
        except ValueError:
            return self.copy(value)

    def cropped(self, value: Any) -> Any:
        size = self.size
        if type(value) is not list or len(value) <= size:
            return value
        if all(type(row) is list and len(row) > size for row in value[1 : size + 1]):
            return [row[:size] if type(row) is list else row for row in value[:size]]
        return value[: size * size] if isinstance(value[-1], int) else value

    def copy(self, value: object) -> object:
        self.parts = MOST_PARTS
        copy = self.plain(value, ())
        return copy if self.parts >= 0 else None

    def plain(self, value: Any, holders: tuple[int, ...]) -> object:
        if isinstance(value, int):
            return max(-(2**63), min(value, 2**63))
        if isinstance(value, float | str):
            return value
        if self.parts < 0 or len(holders) > DEEPEST_PART or id(value) in holders:
            return None
        holders += (id(value),)
        if isinstance(value, SEQUENCES):
            value = self.cropped(value)
            self.parts -= len(value)
            if set(map(type, value)) == {int} and max(value) < 2**63:
                return list(value)
            return [self.plain(part, holders) for part in value]
        if isinstance(value, dict):
            return {"": [self.plain(pair, holders) for pair in value.items()]}
        if is_programs(value):
            slots = {name: getattr(value, name, None) for name in getattr(value, "__slots__", ())}
            fields = {**getattr(value, "__dict__", {}), **slots}
            self.parts -= len(fields)
            named = ((name, part) for name, part in fields.items() if not name.startswith("__"))
            return {name: self.plain(part, holders) for name, part in named}
        return self.plain(value.tolist(), holders) if hasattr(type(value), "tolist") else None


def is_programs(value: object) -> bool:
    """Is it one of the program's own classes, or an instance of one?"""
    kind = value if isinstance(value, type) else type(value)
    package = str(kind.__module__).partition(".")[0]
    return package not in sys.stdlib_module_names and package != "numpy"


def call(
    function: Callable[..., object], codes: list[tuple[FunctionType, bytes]], *arguments: object
) -> object:
    for helper, code in codes:
        helper.__code__ = marshal.loads(code)
    Recorder()
    return function(*arguments)


if __name__ == "__main__":
    site.setquit()
    Recorder()
    program = sys.modules["__main__"] = type(sys)("__main__")
    with open(sys.argv.pop(), "rb") as compiled:
        exec(marshal.load(compiled), vars(program))

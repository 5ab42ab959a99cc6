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
from typing import Any

MOST_PARTS = 20_000  # of one variable
DEEPEST_PART = 6
MOST_LEVELS = 16  # functions may call each other in a ring
HUGE = object()  # the mark of a variable that is never looked at again
SEQUENCES = (list, tuple, set, frozenset, deque, bytearray)


class Unseen:
    """Stands for a call or a loop that is too deep, and hides all that happens in it."""

    def __init__(self, recorder: "Recorder") -> None:
        self.recorder = recorder

    def __enter__(self) -> None:
        self.recorder.hidden += 1

    def __exit__(self, *_: object) -> None:
        self.recorder.hidden -= 1


class Level:
    """A call, or an entry into a loop."""

    def __init__(self, recorder: "Recorder", outer: "list[Level]", loop: int) -> None:
        recorder.entries += 1
        self.recorder, self.loop, self.entry = recorder, loop, recorder.entries
        self.levels, self.before = [*outer, self], recorder.levels
        self.depth = sum(bool(level.loop) for level in self.levels)
        self.scope, self.at, self.passes = "", loop, 0
        self.frame: FrameType | None = None  # of a call
        self.is_running = self.hides_calls = False

    def __enter__(self) -> "Level":
        self.recorder.levels = self.levels
        if self.loop and not self.passes:
            self.recorder.write(self, "start")
        self.passes += bool(self.frame)
        return self

    def __exit__(self, error: object, *_: object) -> None:
        if self.before and self.before[-1].entry == self.entry:
            self.before[-1].passes = self.passes
        elif self.loop and not error:
            self.at = self.loop
            self.recorder.write(self, "after")
        self.recorder.levels = self.before

    def step(self, place: int, hides_calls: bool = False) -> None:
        self.recorder.write(self, "statement" if self.is_running else "", place)
        self.at, self.is_running, self.hides_calls = place or self.at, True, hides_calls

    def begin(self) -> None:
        self.passes += 1

    def end(self) -> None:
        self.recorder.write(self, "pass")
        self.at, self.is_running, self.hides_calls = self.loop, False, False


class Recorder:
    def __init__(self) -> None:
        with open("../settings") as file:
            settings = map(int, file.read().split())
        self.depth, self.size, self.room, self.full, self.first, self.last = settings
        self.file = open("../moments", "wb", buffering=0)  # noqa: SIM115
        self.levels: list[Level] = []
        self.unseen = Unseen(self)
        self.entries = self.hidden = self.ended = 0
        self.known: dict[str, object] = {}
        self.names: list[str] = []
        vars(builtins)["_shark"] = self
        start = threading.Thread.start  # a thread that is there for its big stack runs alone
        threading.Thread.start = lambda self: start(self) or self.join()  # type: ignore

    def call(self, name: str, loop: int) -> Level | Unseen:
        if self.hidden or len(self.levels) > MOST_LEVELS:
            return self.unseen
        top = self.levels[-1] if self.levels else None
        if top and loop and top.loop == loop and not top.hides_calls:
            self.write(top, "pass")
            level = Level(self, self.levels[:-1], loop)
            level.entry, level.passes = top.entry, top.passes
        else:
            level = Level(self, self.levels, loop)
        level.scope, level.frame = name, sys._getframe(1)
        return self.unseen if level.depth > self.depth or (top and top.hides_calls) else level

    def loop(self, outer: Level | None, place: int) -> Level | Unseen:
        if not outer or outer.depth == self.depth:
            return self.unseen
        outer.is_running = False
        return Level(self, outer.levels, place)

    def write(self, level: Level, kind: str, following: int = 0) -> None:
        if self.ended < self.first and kind in ("", "statement"):
            return
        self.ended += kind == "pass"
        levels = [[bool(e.frame), e.loop, e.entry, e.passes, e.at] for e in level.levels]
        names, changes = None, {}
        if kind:
            variables = dict(self.variables(level.levels))
            for name, value in variables.items():
                known = self.known.get(name, ())
                if known is not HUGE and known != (mark := self.mark(value)):
                    changes[name] = self.copy(value)
                    self.known[name] = mark if self.parts >= 0 else HUGE
            if list(variables) != self.names:
                self.names, names = list(variables), ",".join(variables)
        line = json.dumps([kind, following, levels, changes, names], separators=(",", ":"))
        self.room -= self.file.write(line.encode() + b"\n")
        if self.room < 0 or self.ended == self.last:
            os._exit(self.full)

    def variables(self, levels: list[Level]) -> Iterator[tuple[str, object]]:
        calls = [(level.scope, level.frame) for level in levels if level.frame]
        scopes = {"": calls[0][1].f_globals}
        scopes |= {name: frame.f_locals for name, frame in calls if name}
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
    host = sys.modules["__main__"]  # kept alive, since the program takes its place
    program = sys.modules["__main__"] = type(sys)("__main__")
    with open(sys.argv.pop(), "rb") as compiled:
        exec(marshal.load(compiled), vars(program))

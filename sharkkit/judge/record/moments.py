"""Moments, and how to read them from what a recorded program writes.

It writes a line of JSON for each event: [event, place, names, [name, new value]...].

    "call", "loop"  a level begins. A call has a place only if its function calls itself
    "step"          a statement begins or, with no place, a function's last one is over
    "pass"          a pass of the innermost level is over
    "leave"         that level is over. A loop that an exception ends has no names

The names are those of the variables, as "scope name,scope name", or null if none were looked at.
In a value, {"": [[key, value], ...]} is a mapping, and any other {...} holds an object's fields.
"""

import json
from collections.abc import Hashable, Iterable, Iterator
from dataclasses import dataclass
from typing import Any, Literal, NamedTuple, TypeAlias

from sharkkit.judge.record.outlines import NOWHERE, Place

Value: TypeAlias = "int | float | str | list[Value] | dict[Hashable, Value] | None"
Kind: TypeAlias = Literal["statement", "start", "pass", "after"]
End: TypeAlias = Literal["exit", "crash", "limit"]


class Variable(NamedTuple):
    scope: str  # the function that it is local to; empty for a global or a static
    name: str  # "game.board" is a field of the object in `game`


class Loop(NamedTuple):
    """A function that calls itself is a loop too, and each call is a pass."""

    place: Place
    entry: int  # no other entry into any loop has this number
    passes: int  # how many have begun, so the first pass is 1


class Moment(NamedTuple):
    """The program's variables between two statements.

    "statement": stack[-1] has just finished.
    "start": loops[-1] is about to begin. It is stack[-1].
    "pass": a pass of loops[-1] has reached its end or a `continue`. stack[-1] was its last
        statement. A pass that is left by `break`, `return`, a crash or exit() has no such moment.
    "after": loops[-1] is over, perhaps by `break` or `return`. It is stack[-1].

    Arrays, collections, pairs and objects are lists, with None for what cannot be read. A
    mapping's keys have tuples for lists. A variable that holds one of the program's objects gives
    a variable for each field. A value stays the same object until it changes: do not alter it.
    In C and C++, a local that has not been set holds rubbish.
    """

    kind: Kind
    stack: tuple[Place, ...]  # the statement that each function is at, the innermost last
    loops: tuple[Loop, ...]  # the innermost last
    variables: dict[Variable, Value]


class Recording(NamedTuple):
    moments: list[Moment]
    end: End  # "limit" if the run took too long, or gave too much to record
    stdout: str
    ended_at: tuple[Place, ...]  # the stack of the last statement that was seen to begin


@dataclass
class Level:
    """A call, or an entry into a loop. All the calls of a recursion are one level."""

    callers: tuple[Place, ...]
    around: tuple[Loop, ...]
    is_call: bool
    place: Place  # of the loop, or NOWHERE
    entry: int
    at: list[Place]  # the statement that each of its calls is at
    passes: int = 0
    is_running: bool = False  # is a statement under way, other than a loop that is seen?

    def stack(self) -> tuple[Place, ...]:
        return *self.callers, *self.at[-1:]

    def loops(self) -> tuple[Loop, ...]:
        if self.place is NOWHERE:
            return self.around
        return *self.around, Loop(self.place, self.entry, self.passes)


def read(lines: Iterable[str], places: list[Place]) -> tuple[list[Moment], tuple[Place, ...]]:
    """The moments, and where the run ended."""
    moments, levels = [], [Level((), (), True, NOWHERE, 0, [])]
    changes: dict[str, object] = {}  # since the last moment
    known: dict[str, dict[Variable, Value]] = {"": {}}  # the names may end with a comma
    variables: dict[Variable, Value] = {}
    last_names, ended_at = "", levels[0].stack()
    for number, line in enumerate(lines):
        event, place, names, *changed = json.loads(line)
        changes.update(changed)
        for kind in _follow(levels, event, places[place], number):
            if names is None:
                continue
            if changes or names != last_names:
                for name, value in changes.items():
                    known[name] = _renewed(known.get(name, {}), name, value)
                variables, changes, last_names = {}, {}, names
                for name in names.split(","):
                    variables |= known[name]
            moments.append(Moment(kind, levels[-1].stack(), levels[-1].loops(), variables))
        if event == "step" and place:
            ended_at = levels[-1].stack()
    return moments, ended_at


def _follow(levels: list[Level], event: str, place: Place, number: int) -> Iterator[Kind]:
    """Bring the levels past an event. At the moment in it, if there is one, this pauses."""
    level = levels[-1]
    if event in ("step", "pass") and not level.is_call and level.at[0] is level.place:
        level.passes += 1
    if event == "step":
        if level.is_running:
            yield "statement"
        level.is_running = True
        if place is not NOWHERE:
            level.at[-1] = place
    elif event == "pass":
        yield "pass"
        level.is_running = False
        if not level.is_call:
            level.at = [level.place]
    elif event == "leave":
        level.at[-1], level.is_running = level.place, True
        yield "after"
        level.at.pop()
        if not level.at:
            levels.pop()
    else:
        is_call = event == "call"
        if place is NOWHERE or place is not level.place:
            level.is_running &= is_call
            callers = level.stack() if is_call else level.callers
            levels.append(level := Level(callers, level.loops(), is_call, place, number, []))
        level.at.append(place)
        yield "start"
        level.passes += is_call


def _renewed(old: dict[Variable, Value], name: str, value: object) -> dict[Variable, Value]:
    """A field that has not changed stays the same object."""
    fields = _fields(Variable(*name.rsplit(" ", 1)), value)
    return {each: old[each] if old.get(each) == new else new for each, new in fields}


def _fields(variable: Variable, value: Any) -> Iterator[tuple[Variable, Value]]:
    if isinstance(value, dict) and "" not in value:
        for field, part in value.items():
            yield from _fields(variable._replace(name=f"{variable.name}.{field}"), part)
    elif value is not None:
        yield variable, _plain(value)


def _plain(value: Any) -> Any:
    if isinstance(value, dict) and "" in value:
        return {_hashable(_plain(key)): _plain(part) for key, part in value[""]}
    if isinstance(value, dict):
        value = list(value.values())
    if isinstance(value, list) and not {list, dict}.isdisjoint(map(type, value)):
        return [_plain(part) for part in value]
    return value


def _hashable(value: object) -> Hashable:
    return tuple(map(_hashable, value)) if isinstance(value, list | dict) else value

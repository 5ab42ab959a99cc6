"""Moments, and how to read them from what a recorded program writes.

It writes a line of JSON as each statement begins, and at each moment of a loop:

    [kind, next place, levels, changes, names]

A level is a call or a loop, as [is a call, loop's place or 0, entry, pass, current place].
The names are those of the variables, as "scope name,scope name", or null if they are as before.
In a value, {"": [[key, value], ...]} is a mapping, and any other {...} holds an object's fields.
"""

import json
from collections.abc import Hashable, Iterator, Sequence
from typing import Any, Literal, NamedTuple, TypeAlias

from sharkkit.judge.record.outlines import Place

Value: TypeAlias = "int | float | str | list[Value] | dict[Hashable, Value] | None"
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

    kind: Literal["statement", "start", "pass", "after"]
    stack: tuple[Place, ...]  # the statement that each function is at, the innermost last
    loops: tuple[Loop, ...]  # the innermost last
    variables: dict[Variable, Value]


class Recording(NamedTuple):
    moments: list[Moment]
    end: End  # "limit" if the run took too long, or gave too much to record
    stdout: str
    ended_at: tuple[Place, ...]  # the stack of the last statement that was seen to begin


def read(lines: Sequence[str], places: list[Place]) -> tuple[list[Moment], tuple[Place, ...]]:
    """The moments, and where the run ended."""
    moments = []
    known: dict[str, dict[Variable, Value]] = {}
    names: list[str] = []
    variables: dict[Variable, Value] = {}
    running: tuple[Place, ...] = ()
    for line in lines:
        kind, following, levels, changes, new_names = json.loads(line)
        stack: list[Place] = []
        for is_call, _, _, _, at in levels:
            stack[len(stack) - (not is_call) :] = [places[at]]
        running = (*stack[:-1], places[following]) if following else running
        if not kind:
            continue
        for name, value in changes.items():
            before, known[name] = known.get(name, {}), {}
            for variable, part in _fields(Variable(*name.rsplit(" ", 1)), value):
                known[name][variable] = (
                    before[variable] if before.get(variable, ()) == part else part
                )
        if new_names is not None:
            names = new_names.split(",") if new_names else []
        if changes or new_names is not None:
            variables = {}
            for name in names:
                variables.update(known[name])
        loops = [Loop(places[loop], entry, passes) for _, loop, entry, passes, _ in levels if loop]
        moments.append(Moment(kind, tuple(stack), tuple(loops), variables))
    return moments, running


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

"""An exercise's calls: as its maker lists them, with their right results, and in words."""

import inspect
from collections.abc import Iterable, Sequence
from contextlib import redirect_stdout
from copy import deepcopy
from io import StringIO
from itertools import islice
from textwrap import shorten

from sharkkit.core import InputError, takes, tr, tr_later
from sharkkit.practice.attempts import Arguments, Function
from sharkkit.practice.forms import built_in, same

MOST_CALLS = 10_000


def listed_calls(right: Function, calls: Iterable[object]) -> list[Arguments]:
    if isinstance(calls, str) or not isinstance(calls, Iterable):
        raise InputError("give the calls as a list, such as [{call}]", call=short(calls, 40))
    listed = [_arguments(right, call) for call in islice(calls, MOST_CALLS + 1)]
    if not listed:
        raise InputError("an exercise needs at least one call, as in exercise(pow, [(2, 3)])")
    if len(listed) > MOST_CALLS:
        raise InputError("an exercise may have at most {most:,} calls", most=MOST_CALLS)
    return listed


def _arguments(right: Function, call: object) -> Arguments:
    """A tuple holds the arguments, unless it only fits as one argument, such as a cell."""
    try:
        call = deepcopy(call)  # a generator of calls may go on to change it
    except TypeError:  # a generator or an open file
        fault = tr_later("the call {call} cannot be copied: give a list")
        raise InputError(fault, call=short(call, 60)) from None
    if isinstance(call, tuple) and takes(right, len(call)):
        return call
    if takes(right, 1):
        return (call,)
    fault = tr_later(
        "the call {call} does not fit {function}. Give each call as a tuple of its arguments"
    )
    function = f"{name_of(right)}{inspect.signature(right)}"
    raise InputError(fault, call=short(call, 60), function=function)


def right_results(right: Function, calls: Sequence[Arguments]) -> tuple[list[object], set[int]]:
    """The results. If they are all None, the arguments that were changed, and their places."""
    name, copies = name_of(right), [deepcopy(arguments) for arguments in calls]
    results = [tried(name, right, *arguments) for arguments in copies]
    if not same(results[0], tried(name, right, *deepcopy(calls[0]))):
        fault = tr_later("{call} gives two results that are not equal when it is called twice")
        raise InputError(fault, call=written_call(name, calls[0]))
    if any(result is not None for result in results):
        return results, set()
    places = {
        place
        for before, after in zip(calls, copies)
        for place in range(len(before))
        if not same(built_in(before[place]), built_in(after[place]))
    }
    if not places:
        fault = tr_later(
            "{name} returns None and changes no argument, so there is nothing to check. Is a"
            " return missing?"
        )
        raise InputError(fault, name=name)
    return [changed(arguments, places) for arguments in copies], places


def tried(name: str, function: Function, *arguments: object) -> object:
    """The result of one of the functions that the exercise is made of."""
    call = written_call(name, arguments)  # before the function changes them
    try:
        with redirect_stdout(StringIO()):
            return built_in(function(*arguments))
    except Exception as error:
        fault = tr_later("cannot make this exercise: {call} raised {kind}: {error}")
        raise InputError(fault, call=call, kind=type(error).__name__, error=error) from error


def kept_places(right: Function, names: list[str]) -> dict[int, str]:
    parameters = list(inspect.signature(right).parameters) if names else []
    if unknown := [name for name in names if name not in parameters]:
        fault = tr_later("keeps: {function} has no argument named {name!r}")
        raise InputError(fault, function=name_of(right), name=unknown[0])
    return {parameters.index(name): name for name in names}


def name_of(function: Function, otherwise: str = "f") -> str:
    """A lambda has no name."""
    name = getattr(function, "__name__", "")
    return name if name.isidentifier() else otherwise


def written_call(name: str, arguments: Arguments) -> str:
    return f"{name}({', '.join(short(argument, 1000) for argument in arguments)})"


def changed(arguments: Arguments, places: set[int]) -> object:
    """What stands for the result of a function that works in place."""
    values = built_in(tuple(each for place, each in enumerate(arguments) if place in places))
    return values[0] if len(values) == 1 else values


def short(value: object, width: int = 300) -> str:
    try:
        text = repr(value)
    except ValueError:  # Python refuses to write out a number of thousands of digits
        return tr("a number too long to show")
    if len(text) <= width:
        return text
    return f"{shorten(text[: 2 * width], width, placeholder='') or text[:width]} ..."

"""`exercise` makes a self-checking exercise from a right function and some calls."""

import inspect
from collections.abc import Iterable, Sequence
from contextlib import redirect_stdout
from copy import deepcopy
from io import StringIO
from itertools import islice

from sharkkit.core import InputError, takes, tr, tr_later
from sharkkit.draw.board import Board
from sharkkit.draw.grids import as_grid
from sharkkit.practice.attempts import Arguments, Function
from sharkkit.practice.checking import (
    Example,
    Exercise,
    Follow,
    changed,
    name_of,
    short,
    written_call,
)
from sharkkit.practice.forms import built_in, form_of, same

MOST_CALLS = 10_000


def exercise(
    right: Function,
    calls: Iterable[object],
    *,
    wants: str = "",
    sort: Function = lambda result: result,
    keeps: str = "",
    draw: Function | None = None,
    plug: Function | None = None,
    examples: Sequence[Example] = (),
    follow: Follow = lambda example, rules: (example(rules), ""),
) -> Exercise:
    """An exercise whose `.check(function)` compares a function with `right`.

    calls     Smallest first. Each is a tuple of arguments, or one bare argument.
    wants     A sentence on the result's form, for a reader who returns something else.
    sort      Applied to both results, as in `sort=sorted` where their order does not matter.
    keeps     The names of the arguments that must stay unchanged, with spaces between.
    draw      Given a result and the arguments, it returns a grid to show.
    plug      Given the reader's function, it returns a spell's Rules. This adds `.watch`.
    examples  For `.watch`: functions that return a small run, under the Rules given, if any.
    follow    Given an example and Rules, it returns the run and why it stops early, if it does.
    """
    if not callable(right):
        fault = tr_later("give the right function itself, with no (), and not {given}")
        raise InputError(fault, given=short(right, 40))
    if (plug or examples) and not (callable(plug) and examples):
        raise InputError("plug is a function, and goes with examples: give both or neither")
    listed = _listed(right, calls)
    results, changes = _right_results(right, listed)
    answers = [_tried("sort", sort, result) for result in results]
    if draw:
        drawing = _tried("draw", draw, *deepcopy([answers[0], *listed[0]]))
        if not isinstance(drawing, Board):
            as_grid(drawing, tr("what draw returns"))
    return Exercise(
        right=right,
        listed=list(zip(listed, answers)),
        form=form_of(results),
        changes=changes,
        wants=str(wants),
        sort=sort,
        keeps=_places(right, str(keeps).split()),
        draw=draw,
        plug=plug,
        examples=examples,
        follow=follow,
    )


def _listed(right: Function, calls: Iterable[object]) -> list[Arguments]:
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


def _right_results(right: Function, calls: Sequence[Arguments]) -> tuple[list[object], set[int]]:
    """The results. If they are all None, the arguments that were changed, and their places."""
    name, copies = name_of(right), [deepcopy(arguments) for arguments in calls]
    results = [_tried(name, right, *arguments) for arguments in copies]
    if not same(results[0], _tried(name, right, *deepcopy(calls[0]))):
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


def _tried(name: str, function: Function, *arguments: object) -> object:
    """The result of one of the functions that the exercise is made of."""
    call = written_call(name, arguments)  # before the function changes them
    try:
        with redirect_stdout(StringIO()):
            return built_in(function(*arguments))
    except Exception as error:
        fault = tr_later("cannot make this exercise: {call} raised {kind}: {error}")
        raise InputError(fault, call=call, kind=type(error).__name__, error=error) from error


def _places(right: Function, names: list[str]) -> dict[int, str]:
    parameters = list(inspect.signature(right).parameters) if names else []
    if unknown := [name for name in names if name not in parameters]:
        fault = tr_later("keeps: {function} has no argument named {name!r}")
        raise InputError(fault, function=name_of(right), name=unknown[0])
    return {parameters.index(name): name for name in names}

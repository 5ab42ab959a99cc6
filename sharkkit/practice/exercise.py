"""`exercise` makes a self-checking exercise from a right function and some calls."""

import inspect
from collections.abc import Iterable, Sequence
from contextlib import redirect_stdout
from copy import deepcopy
from io import StringIO
from itertools import islice
from typing import Any

from sharkkit.core import InputError, takes, tr, tr_later
from sharkkit.draw.board import Board
from sharkkit.draw.grids import as_grid
from sharkkit.practice.attempts import Arguments, Function
from sharkkit.practice.checking import Exercise, changed, name_of, short, written_call
from sharkkit.practice.forms import built_in, form_of, same
from sharkkit.practice.illustration import Draw
from sharkkit.practice.one_rule import Example, Follow, RuleExercise, whole_run

MOST_CALLS = 10_000


def exercise(
    right: Function,
    calls: Iterable[object],
    *,
    wants: str = "",
    sort: Function = lambda result: result,
    keeps: str = "",
    draw: Draw | None = None,
    plug: Function | None = None,
    examples: Sequence[Example] = (),
    follow: Follow = whole_run,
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
    if not all(each is None or callable(each) for each in (sort, draw, plug)):
        raise InputError("sort, draw and plug must be functions, as in sort=sorted")
    if bool(plug) != bool(examples):
        raise InputError("plug and examples go together: give both or neither")
    listed = _listed(right, calls)
    results, changes = _right_results(right, listed)
    answers = [_tried("sort", sort, result) for result in results]
    if draw:
        drawing = _tried("draw", draw, deepcopy(answers[0]), *deepcopy(listed[0]))
        if not isinstance(drawing, Board):
            as_grid(drawing, tr("what draw returns"))
    fields: dict[str, Any] = {
        "right": right,
        "calls": listed,
        "answers": answers,
        "form": form_of(results),
        "changes": changes,
        "wants": str(wants),
        "sort": sort,
        "keeps": _places(right, keeps),
        "draw": draw,
    }
    if plug:
        return RuleExercise(**fields, plug=plug, examples=examples, follow=follow)
    return Exercise(**fields)


def _listed(right: Function, calls: Iterable[object]) -> list[Arguments]:
    if isinstance(calls, str) or not isinstance(calls, Iterable):
        raise InputError("give the calls as a list, such as [{call}]", call=short(calls, 40))
    # Each is copied as it comes, because a generator may go on to change it.
    listed = [_arguments(right, _copied(call)) for call in islice(calls, MOST_CALLS + 1)]
    if not listed:
        raise InputError("an exercise needs at least one call, as in exercise(pow, [(2, 3)])")
    if len(listed) > MOST_CALLS:
        raise InputError("an exercise may have at most {most:,} calls", most=MOST_CALLS)
    return listed


def _copied(call: object) -> object:
    try:
        return deepcopy(call)
    except TypeError:  # a generator or an open file
        fault = tr_later("the call {call} cannot be copied: give a list")
        raise InputError(fault, call=short(call, 60)) from None


def _arguments(right: Function, call: object) -> Arguments:
    """A tuple holds the arguments, unless it only fits as one argument, such as a cell."""
    if isinstance(call, tuple) and takes(right, len(call)):
        return call
    if takes(right, 1):
        return (call,)
    fault = tr_later(
        "the call {call} does not fit {function}. Give each call as a tuple of its arguments"
    )
    function = f"{name_of(right)}{inspect.signature(right)}"
    raise InputError(fault, call=short(call, 60), function=function)


def _right_results(right: Function, calls: Sequence[Arguments]) -> tuple[list[object], list[int]]:
    """The results. If they are all None, the arguments that were changed, and their places."""
    copies = [deepcopy(arguments) for arguments in calls]
    results = [_right_result(right, arguments) for arguments in copies]
    if not same(results[0], _right_result(right, deepcopy(calls[0]))):
        fault = tr_later("{call} gives two results that are not equal when it is called twice")
        raise InputError(fault, call=written_call(name_of(right), calls[0]))
    if any(result is not None for result in results):
        return results, []
    places = {
        place
        for before, after in zip(calls, copies)
        for place in range(len(before))
        if not same(built_in(before[place]), built_in(after[place]))
    }
    if not places:
        raise InputError(
            "{name} returns None and changes no argument, so there is nothing to check. Is a"
            " return missing?",
            name=name_of(right),
        )
    return [changed(arguments, sorted(places)) for arguments in copies], sorted(places)


def _right_result(right: Function, arguments: Arguments) -> object:
    before = deepcopy(arguments)
    try:
        with redirect_stdout(StringIO()):
            return built_in(right(*arguments))
    except Exception as error:
        call, kind = written_call(name_of(right), before), type(error).__name__
        fault = tr_later("the right function fails: {call} raised {kind}: {error}")
        raise InputError(fault, call=call, kind=kind, error=error) from error


def _tried(option: str, function: Function, result: object, *arguments: object) -> object:
    try:
        return function(result, *arguments)
    except Exception as error:
        fault = tr_later("{option} fails on the right result {result}: {error}")
        raise InputError(fault, option=option, result=short(result, 60), error=error) from error


def _places(right: Function, keeps: str) -> dict[int, str]:
    if not isinstance(keeps, str):
        raise InputError('give keeps as names with spaces between, as in keeps="grid moves"')
    places = {}
    for name in keeps.split():
        parameters = list(inspect.signature(right).parameters)
        if name not in parameters:
            fault = tr_later("keeps: {function} has no argument named {name!r}")
            raise InputError(fault, function=name_of(right), name=name)
        places[parameters.index(name)] = name
    return places

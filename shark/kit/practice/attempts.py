"""Calling a reader's function: what it returned, or one sentence on what went wrong."""

import dis
import inspect
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from copy import deepcopy
from traceback import walk_tb
from typing import Any

import numpy as np

MOST_LINES = 300_000  # far more than any exercise needs
PAIR = (int, int)  # the form of a cell or an offset
DOING_NOTHING = {"RESUME", "NOP", "LOAD_CONST", "RETURN_VALUE", "RETURN_CONST"}


class Unusable(Exception):
    """The call gave nothing that can be compared."""


class _Endless(BaseException):  # not an Exception, so that the reader's code cannot catch it
    pass


def is_stub(function: Callable[..., Any]) -> bool:
    """Is the body still only `...`, `pass` or a docstring?"""
    if not inspect.isfunction(function):
        return False
    code = list(dis.get_instructions(function))
    return all(step.opname in DOING_NOTHING and step.argval in (None, 0, ...) for step in code)


def attempt(function: Callable[..., Any], arguments: tuple[Any, ...]) -> Any:
    """The result as plain lists and numbers. The function gets its own copy of the arguments."""
    copies = deepcopy(arguments)
    try:
        with _line_limit():
            result = plain(function(*copies))
    except _Endless:
        raise Unusable("seems to loop forever. Check the condition that ends the loop.") from None
    except (Exception, SystemExit) as error:
        raise Unusable(
            f"raised {type(error).__name__}{_place(error, function)}: {error}."
        ) from None
    if plain(copies) != plain(arguments):
        raise Unusable(
            "changed its argument. Build a new list, or copy it first (each row, for a grid)."
        )
    return result


def plain(value: Any) -> Any:
    """Lists, tuples, sets and arrays all become lists."""
    if isinstance(value, np.ndarray | np.generic):
        value = value.tolist()
    if isinstance(value, list | tuple | set | frozenset | range | Iterator):
        return [plain(item) for item in value]
    return value


def has_form(value: Any, form: Any) -> bool:
    """A form is `int`, a tuple of forms (exactly those), or a list of one form (any number)."""
    if form is int:
        return isinstance(value, int) or (isinstance(value, float) and value.is_integer())
    if not isinstance(value, list):
        return False
    forms = form * len(value) if isinstance(form, list) else form
    return len(forms) == len(value) and all(map(has_form, value, forms))


def whole(value: Any) -> Any:
    """A value that has a form, with 7.0 as 7."""
    return [whole(item) for item in value] if isinstance(value, list) else int(value)


def with_pairs(value: Any, form: Any) -> Any:
    """A value that has a form, with its cells as tuples, the way that the lessons write them."""
    if form is int or form is PAIR:
        return value if form is int else tuple(value)
    return list(map(with_pairs, value, form * len(value) if isinstance(form, list) else form))


def _place(error: BaseException, function: Callable[..., Any]) -> str:
    file = function.__code__.co_filename if inspect.isfunction(function) else None
    lines = [
        line for frame, line in walk_tb(error.__traceback__) if frame.f_code.co_filename == file
    ]
    return f" on line {lines[-1]} of its cell" if lines else ""


@contextmanager
def _line_limit() -> Iterator[None]:
    left = MOST_LINES

    def count(*_: Any) -> Any:
        nonlocal left
        left -= 1
        if left < 0:
            raise _Endless
        return count

    previous = sys.gettrace()
    sys.settrace(count)
    try:
        yield
    finally:
        sys.settrace(previous)

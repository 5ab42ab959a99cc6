"""An exercise: check the reader's function on calls from the smallest up."""

import inspect
from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence
from contextlib import redirect_stdout
from copy import deepcopy
from dataclasses import dataclass
from io import StringIO
from textwrap import shorten
from traceback import walk_tb
from typing import Any

from shark.display.note import Note, Part
from shark.display.picture import Picture
from shark.kit.limits import InputError
from shark.kit.practice.attempts import Endless, Function, as_lists, call_with_limit, is_stub

Arguments = tuple[Any, ...]
PAIR = (int, int)  # the form of a cell or an offset
SMALLEST = "The smallest call that goes wrong"


class Result(Note):
    """`status` is "not tried", "pass" or "fail"."""

    def __init__(self, status: str, *parts: str | Part) -> None:
        super().__init__(*parts)
        self.status = status


@dataclass(frozen=True)
class Failure:
    arguments: Arguments
    printed: str
    got: Any = None  # a wrong result
    complaint: str = ""  # or why there is no result to compare


@dataclass(frozen=True, kw_only=True)
class Task:
    """A function for the reader to write, however it is checked."""

    right: Function  # from the spell's plain.py

    @property
    def name(self) -> str:
        return self.right.__name__

    def _refusal(self, function: Function, method: str) -> Result | None:
        if not callable(function):
            return Result("fail", self._not_a_function(method))
        if is_stub(function):
            advice = f"Replace the ... in {self.name} with your code, and run the cell again."
            return Result("not tried", f"Not tried yet. {advice}")
        return None

    def _not_a_function(self, method: str) -> str:
        return f"Give the function itself, with no (), as in {method}({self.name})."

    def _on_missing(self, name: str | None) -> str:
        """Advice for a NameError."""
        if name in self.right.__globals__:
            borrow = f"from {self.right.__module__} import {name}"
            return f"Paste your own {name} too, or borrow ours:\n{borrow}"
        return "Check its spelling, or paste or run the code that defines it."


@dataclass(frozen=True, kw_only=True)
class Exercise(Task, ABC):
    calls: Sequence[Arguments]  # smallest first
    wants: str  # the result's form in words
    form: Function  # the same for `in_form`, given the arguments
    sort: Function = lambda result: result  # for a result whose order does not matter
    keeps: str = ""  # the argument, if any, that the rest of a solution needs unchanged

    def check(self, function: Function) -> Result:
        """A pass, or the smallest call that fails."""
        if refusal := self._refusal(function, "check"):
            return refusal
        if failure := self._first_failure(function, self.calls):
            return Result("fail", *self._explain(failure))
        return Result("pass", f"✓ {self.name} is right on all {len(self.calls)} calls.")

    def result(self, function: Function, *arguments: Any) -> Any:
        """What the function returns, in the right form; an InputError if it is of no use."""
        call, copies = self._call(arguments), deepcopy(arguments)
        try:
            got = call_with_limit(function, copies)
        except Endless:
            advice = "Check the condition that ends the loop."
            raise InputError(f"{call} seems to loop forever. {advice}") from None
        except (Exception, SystemExit) as error:
            raise InputError(f"{call} {self._crash(error, function)}") from None
        for name, old, new in zip(inspect.signature(self.right).parameters, arguments, copies):
            if name == self.keeps and as_lists(old) != as_lists(new):
                harm = "which the rest of the solution still needs"
                raise InputError(f"{call} changed its argument `{name}`, {harm}. Leave it alone.")
        try:
            return self.sort(in_form(got, self.form(*arguments)))
        except ValueError:
            returned = "None. Is a return missing? It" if got is None else f"{_short(got)}, but"
            raise InputError(f"{call} returned {returned} should give {self.wants}.") from None

    @abstractmethod
    def _illustrate(self, arguments: Arguments, right: Any, got: Any) -> list[str | Picture]:
        """What to show under a wrong result."""

    def _first_failure(self, function: Function, calls: Iterable[Arguments]) -> Failure | None:
        for arguments in calls:
            try:
                with redirect_stdout(StringIO()) as printed:
                    got = self.result(function, *arguments)
            except InputError as error:
                return Failure(arguments, printed.getvalue(), complaint=str(error))
            if got != self.sort(self.right(*arguments)):
                return Failure(arguments, printed.getvalue(), got)
        return None

    def _explain(self, failure: Failure) -> list[str | Picture]:
        arguments, got = failure.arguments, failure.got
        parts: list[str | Picture]
        if failure.complaint:
            parts = [f"✗ {failure.complaint}"]
        else:
            right = self.sort(self.right(*arguments))
            parts = [f"✗ {self._call(arguments)}\nright: {_short(right)}\nyours: {_short(got)}"]
            parts += self._illustrate(arguments, right, got)
        if failure.printed:
            lines = failure.printed[:1000].splitlines()
            more = ["..."] if len(lines) > 20 or len(failure.printed) > 1000 else []
            parts.append("\n".join(["It printed:", *lines[:20], *more]))
        return parts

    def _crash(self, error: BaseException, function: Function) -> str:
        file = function.__code__.co_filename if inspect.isfunction(function) else None
        stack = walk_tb(error.__traceback__)
        lines = [line for frame, line in stack if frame.f_code.co_filename == file]
        place = f" on line {lines[-1]} of its cell" if lines else ""
        words = f"raised {type(error).__name__}{place}: {error}."
        if type(error) is not NameError:
            return words
        return f"{words}\n{self._on_missing(error.name)}"

    def _call(self, arguments: Arguments) -> str:
        return f"{self.name}({', '.join(map(repr, arguments))})"


def in_form(value: Any, form: Any) -> Any:
    """Lists as the lessons write them, with cells as tuples and 7.0 as 7; or a ValueError.

    A form is `int`, or a tuple or list of forms. A list of just one stands for any number of it.
    """
    if form is int and isinstance(value, int | float) and value % 1 == 0:
        return int(value)
    if form is int or not isinstance(value, list):
        raise ValueError
    forms = form * len(value) if len(form) == 1 else form
    return type(form)(in_form(item, each) for item, each in zip(value, forms, strict=True))


def _short(value: Any) -> str:
    return shorten(f"{value!r:.2000}", 300, placeholder=" ...")

"""Checking the reader's function on an exercise's calls, from the smallest up."""

import inspect
from collections.abc import Callable, Sequence
from contextlib import redirect_stdout, suppress
from copy import deepcopy
from dataclasses import dataclass
from functools import cached_property, partial
from io import StringIO
from textwrap import shorten
from traceback import walk_tb
from typing import Any

from sharkkit.core import InputError, Run, tr, tr_later
from sharkkit.draw.note import Note, Part
from sharkkit.draw.player import Player
from sharkkit.draw.scenes import States, first_difference
from sharkkit.draw.views import play
from sharkkit.practice.attempts import Arguments, Endless, Function, call_with_limit, is_stub
from sharkkit.practice.forms import Form, built_in, in_form, same
from sharkkit.practice.illustration import illustrate
from sharkkit.practice.whole import Whole

NO_RUN = tr_later("this exercise is not part of a spell, so it has no run. Use check")
Example = Callable[..., Run[Any]]  # a small run, under the true rules or those given
Follow = Callable[[Example, Any], tuple[States, str]]


class Result(Note):
    """`status` is "not tried", "pass" or "fail"."""

    def __init__(self, status: str, *parts: str | Part) -> None:
        super().__init__(*parts)
        self.status = status


def passed(name: str, calls: int) -> Result:
    if calls == 1:
        return Result("pass", tr("✓ {name} is right on the one call.", name=name))
    return Result("pass", tr("✓ {name} is right on all {count} calls.", name=name, count=calls))


@dataclass(frozen=True, kw_only=True, repr=False)
class Task:
    """A function for the reader to write, however it is checked."""

    right: Function

    @property
    def name(self) -> str:
        return name_of(self.right)

    def __repr__(self) -> str:
        words = tr_later("An exercise. Write {name}, and give it to this exercise's check.")
        return tr(words, name=self.name)

    def _refusal(self, function: Function, method: str) -> Result | None:
        if not callable(function):
            advice = tr_later("Give the function itself, with no (), as in {example}.")
            return Result("fail", tr(advice, example=f"{method}({self.name})"))
        if is_stub(function):
            advice = tr_later(
                "Not tried yet. Replace the ... in {name} with your code, and run the cell again."
            )
            return Result("not tried", tr(advice, name=name_of(function)))  # not shown
        return None

    def _on_missing(self, name: str | None) -> str:
        """Advice for a NameError."""
        home = inspect.getmodule(self.right)
        if home and home.__name__.startswith("shark.") and name in vars(home):
            advice = tr("Paste your own {name} too, or borrow ours:", name=name)
            return f"{advice}\nfrom {home.__name__} import {name}"
        return tr("Check its spelling, or paste or run the code that defines it.")


@dataclass(frozen=True, kw_only=True, repr=False)
class Exercise(Task):
    """Made by `exercise`, which explains the fields."""

    listed: Sequence[tuple[Arguments, object]]  # each call, with its right result
    form: Form
    changes: set[int]  # for a function that returns nothing: the arguments that it changes
    wants: str  # marked with tr_later, in our own exercises
    sort: Function
    keeps: dict[int, str]  # the arguments' places and names
    draw: Function | None
    plug: Function | None  # gives the spell's rules, with the function among them
    examples: Sequence[Example]
    follow: Follow
    remark: str = ""  # under every player; marked with tr_later
    whole: Whole | None = None  # the solution that the function is a part of

    @cached_property
    def _trials(self) -> list[tuple[Arguments, object]]:
        """The listed calls, and then the calls that the whole solution makes."""
        known = {repr(call) for call, _ in self.listed}
        made = {repr(call): call for call in self.whole.calls_to(self.right)} if self.whole else {}
        return [*self.listed] + [
            (call, self.sort(built_in(self.right(*deepcopy(call)))))
            for written, call in made.items()
            if written not in known
        ]

    def check(self, function: Function) -> Result:
        """A pass, or the smallest call that fails."""
        if refusal := self._refusal(function, "check"):
            return refusal
        for arguments, right in self._trials:
            with redirect_stdout(StringIO()) as printed:
                fault = self._fault(function, arguments, right)
            if fault:
                return Result("fail", *fault, *_excerpt(printed.getvalue()))
        with redirect_stdout(StringIO()):
            if self.whole and (misfit := self._misfit(function, self.whole)):
                return Result("fail", f"✗ {misfit}\n{self._other_form(function)}")
        return passed(name_of(function, self.name), len(self._trials))

    def rules(self, function: Function) -> Any:
        """The true rules, but for the one that the reader's function replaces."""
        if self.plug is None:
            raise InputError(NO_RUN)
        if not callable(function):
            raise InputError(repr(self._refusal(function, "rules")))
        example = next((right for _, right in self.listed if right), self.listed[0][1])
        return self.plug(partial(self._result, function, example))

    def watch(self, function: Function) -> Player | Result:
        """The real simulation beside one that uses the reader's function."""
        if self.plug is None:
            raise InputError(NO_RUN)
        if refusal := self._refusal(function, "watch"):
            return refusal
        try:
            with redirect_stdout(StringIO()):
                player = self._player(function, self.plug(self.right))
        except InputError as error:
            return Result("fail", f"✗ {error}")
        player.remark = f"{player.remark} {tr(self.remark)}".strip()
        return player

    def _player(self, function: Function, ours: object) -> Player:
        """Plays the first example that shows a fault, or else the first of all."""
        yours, names, alike = self.rules(function), (tr("right"), tr("yours")), []
        for example in self.examples:
            right, _ = self.follow(example, ours)
            got, why_it_stops = self.follow(example, yours)
            if why_it_stops or first_difference(right, got) is not None:
                player = play(right, got, names=names)
                player.remark = why_it_stops or player.remark
                return player
            alike.append((right, got))
        player = play(*alike[0], names=names)
        for arguments, result in self._trials:
            if self._fault(function, arguments, result):
                remark = tr_later("This run does not meet your fault, but check fails on {call}.")
                player.remark = tr(remark, call=self._call(function, arguments))
                break
        return player

    def _fault(self, function: Function, arguments: Arguments, right: object) -> list[str | Part]:
        """What to say and to show, if this call goes wrong."""
        try:
            got = self._result(function, right, *arguments)
        except InputError as error:
            return [f"✗ {error}"]
        if same(right, got):
            return []
        words = [f"✗ {self._call(function, arguments)}\n{_both(right, short(got))}"]
        if self.changes:
            words.append(tr("Change the argument in place. What you return is not used."))
        return [*words, *illustrate(self.draw, deepcopy(arguments), right, got)]

    def _result(self, function: Function, example: object, *arguments: object) -> object:
        """What the function gives, in the example's form; an InputError if it is of no use."""
        copies = deepcopy(arguments)
        try:
            got = call_with_limit(function, copies)
        except Endless:
            raise InputError(self._on_endless(function, arguments)) from None
        except (Exception, SystemExit) as error:
            raise InputError(self._crash(function, arguments, error)) from None
        for place, name in self.keeps.items():
            if built_in(arguments[place : place + 1]) != built_in(copies[place : place + 1]):
                fault = tr_later(
                    "{call} changed its argument `{name}`, which the rest of the solution still"
                    " needs. Leave it alone."
                )
                raise InputError(fault, call=self._call(function, arguments), name=name)
        if self.changes:
            got = changed(copies, self.changes)
        try:
            return built_in(self.sort(in_form(got, self.form)))
        except (ValueError, TypeError):
            fault = tr_later("{call} gave {got}.")
            if got is None:
                fault = tr_later("{call} returned None. Is a return missing?")
            words = tr(fault, call=self._call(function, arguments), got=short(got))
            like = tr("A right result looks like this: {result}", result=short(example))
            raise InputError("\n".join(filter(None, [words, tr(self.wants), like]))) from None

    def _crash(self, function: Function, arguments: Arguments, error: BaseException) -> str:
        file = function.__code__.co_filename if inspect.isfunction(function) else None
        stack = walk_tb(error.__traceback__)
        lines = [line for frame, line in stack if frame.f_code.co_filename == file]
        call, kind = self._call(function, arguments), type(error).__name__
        words = tr("{call} raised {kind}: {error}.", call=call, kind=kind, error=error)
        if lines:
            fault = tr_later("{call} raised {kind} on line {line} of its cell: {error}.")
            words = tr(fault, call=call, kind=kind, line=lines[-1], error=error)
        return f"{words}\n{self._on_missing(error.name)}" if type(error) is NameError else words

    def _on_endless(self, function: Function, arguments: Arguments) -> str:
        fault = tr_later("{call} seems to loop forever. Check the condition that ends the loop.")
        try:
            call_with_limit(self.right, deepcopy(arguments))
        except Endless:
            fault = tr_later(
                "{call} is too long a call for an exercise: the right function is stopped too."
            )
        return tr(fault, call=self._call(function, arguments))

    def _misfit(self, function: Function, whole: Whole) -> str:
        """What goes wrong in the whole solution, with the function's results just as they are."""
        for case in whole.cases:
            right = short(whole.solve(*deepcopy(case)))
            try:
                got = short(call_with_limit(whole.using(self.name, function), deepcopy(case)))
            except (Exception, SystemExit) as error:
                got = f"{type(error).__name__}: {error}"
            if got != right:
                fault = tr_later(
                    "{name} gives the right values, but the whole solution fails with it in the"
                    " place of ours. It should give {right}, but gives {got}"
                )
                return tr(fault, name=name_of(function, self.name), right=right, got=got)
        return ""

    def _other_form(self, function: Function) -> str:
        """The first call whose result is made of other types than the right one."""

        def if_changed_by_form(*arguments: object) -> str:
            got = function(*arguments)
            return "" if short(got) == short(in_form(built_in(got), self.form)) else short(got)

        with suppress(Exception):  # a function that remembers its calls may now do anything
            for call, right in self.listed:
                if got := call_with_limit(if_changed_by_form, deepcopy(call)):
                    fault = tr_later("Use the same types as the right result of {call}.")
                    return f"{tr(fault, call=self._call(function, call))}\n{_both(right, got)}"
        return tr("Does it change an argument, or return something that a later call changes?")

    def _call(self, function: Function, arguments: Arguments) -> str:
        return written_call(name_of(function, self.name), arguments)


def _both(right: object, got: str) -> str:
    return tr("right: {result}", result=short(right)) + "\n" + tr("yours: {result}", result=got)


def _excerpt(printed: str) -> list[str]:
    lines = printed[:1000].splitlines()
    more = ["..."] if len(lines) > 20 or len(printed) > 1000 else []
    return ["\n".join([tr("It printed:"), *lines[:20], *more])] if printed else []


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

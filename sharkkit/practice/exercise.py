"""An exercise, which checks the reader's function on its calls, from the smallest up."""

import inspect
from collections.abc import Callable, Iterable, Sequence
from contextlib import redirect_stdout, suppress
from copy import deepcopy
from functools import cached_property, partial
from io import StringIO
from traceback import walk_tb
from typing import Any

from sharkkit.core import InputError, tr, tr_later
from sharkkit.draw.board import Board
from sharkkit.draw.grids import as_grid
from sharkkit.draw.note import Note, Part
from sharkkit.draw.player import Player
from sharkkit.draw.scenes import States, first_difference
from sharkkit.draw.views import play
from sharkkit.practice.attempts import Arguments, Endless, Function, call_with_limit, is_stub
from sharkkit.practice.calls import (
    changed,
    kept_places,
    listed_calls,
    name_of,
    right_results,
    short,
    tried,
    written_call,
)
from sharkkit.practice.forms import built_in, form_of, in_form, same
from sharkkit.practice.illustration import illustrate
from sharkkit.practice.whole import Example, Whole

NO_RUN = tr_later("this exercise is not part of a spell, so it has no run. Use check")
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


class Task:
    """A function for the reader to write, however it is checked."""

    def __init__(self, right: Function) -> None:
        self.right, self.name = right, name_of(right)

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


class exercise(Task):
    """An exercise whose `.check(function)` compares a function with `right`.

    calls     Smallest first. Each is a tuple of arguments, or one bare argument.
    wants     A sentence on the result's form, for a reader who returns something else.
    sort      Applied to both results, as in `sort=sorted` where their order does not matter.
    keeps     The names of the arguments that must stay unchanged, with spaces between.
    draw      Given a result and the arguments, it returns a grid to show.
    plug      Given the reader's function, it returns a spell's Rules. This adds `.watch`.
    examples  For `.watch`: functions that return a small run, under the Rules given, if any.
    follow    Given an example and Rules, it returns the run and why it stops early, if it does.
    remark    A sentence under every player.
    whole     The solution that `right` is a part of. A tick then means that one works in it.
    """

    def __init__(
        self,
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
        remark: str = "",
        whole: Whole | None = None,
    ) -> None:
        if not callable(right):
            fault = tr_later("give the right function itself, with no (), and not {given}")
            raise InputError(fault, given=short(right, 40))
        examples = whole.examples if whole and plug else examples
        if (plug or examples) and not (callable(plug) and examples):
            raise InputError("plug is a function, and goes with examples: give both or neither")
        super().__init__(right)
        self.wants, self.sort, self.draw, self.whole = str(wants), sort, draw, whole
        self.plug, self.examples, self.follow, self.remark = plug, examples, follow, remark
        self.keeps = kept_places(right, str(keeps).split())
        listed = listed_calls(right, calls)
        results, self.changes = right_results(right, listed)
        self.form = form_of(results)
        self.listed = [(call, tried("sort", sort, each)) for call, each in zip(listed, results)]
        if draw:
            drawing = tried("draw", draw, *deepcopy([self.listed[0][1], *listed[0]]))
            if not isinstance(drawing, Board):
                as_grid(drawing, tr("what draw returns"))

    @cached_property
    def _trials(self) -> list[tuple[Arguments, object]]:
        """The listed calls, and then the calls that the whole solution makes."""
        known = {repr(call) for call, _ in self.listed}
        made = {repr(call): call for call in self.whole.calls_to(self.right)} if self.whole else {}
        return self.listed + [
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

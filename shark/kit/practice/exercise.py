"""An exercise: check the reader's function on calls from the smallest up, or watch it run."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable
from contextlib import redirect_stdout
from dataclasses import dataclass
from io import StringIO
from textwrap import shorten
from typing import Any

from shark.display.board import Board
from shark.display.note import Note
from shark.display.picture import Picture
from shark.display.player import Player
from shark.kit.limits import InputError
from shark.kit.practice.attempts import (
    Unusable,
    attempt,
    has_form,
    is_stub,
    plain,
    whole,
    with_pairs,
)
from shark.kit.runs import Run
from shark.kit.views import play

Function = Callable[..., Any]
NOT_TRIED = "Not tried yet. Replace the ... with your code, and run the cell again."
SMALLEST = "The smallest call that goes wrong"


class Result(Note):
    """`status` is "not tried", "pass" or "fail"."""

    def __init__(self, status: str, *parts: str | Picture) -> None:
        super().__init__(*parts)
        self.status = status


@dataclass(frozen=True)
class Exercise(ABC):
    name: str
    reference: Function
    calls: Callable[[], Iterable[tuple[Any, ...]]]  # arguments, smallest first
    wants: str  # the result's shape in words
    form: Function  # the same for has_form, given the arguments
    tidy: Function = whole  # makes results that mean the same equal

    @abstractmethod
    def _explain(self, function: Function, arguments: tuple[Any, ...]) -> list[str | Picture]:
        """Words and a picture for a call that gives a wrong result."""

    def right(self, *arguments: Any) -> Any:
        """A right solution, to build on in a later exercise."""
        result = self.reference(*arguments)
        return result.tolist() if hasattr(result, "tolist") else result

    def check(self, function: Function) -> Result:
        """A pass, or the smallest call that fails."""
        if not callable(function):
            return Result("fail", f"Give the function itself, with no (): check({self.name}).")
        if is_stub(function):
            return Result("not tried", NOT_TRIED)
        calls = list(self.calls())
        for arguments in calls:
            try:
                with redirect_stdout(StringIO()) as printed:
                    if not self._is_wrong(function, arguments):
                        continue
                    arguments = self._smaller(function, arguments)
                with redirect_stdout(StringIO()) as printed:  # the prints of this call alone
                    complaint = self._explain(function, arguments)
            except InputError as error:
                complaint = [f"✗ {error}"]
            prints = [f"It printed:\n{printed.getvalue():.1000}"] * bool(printed.getvalue())
            return Result("fail", *complaint, *prints)
        return Result("pass", f"✓ {self.name} is right on all {len(calls)} calls.")

    def result(self, function: Function, *arguments: Any) -> Any:
        """What the function returns, as plain lists; an InputError if that is of no use."""
        try:
            got = attempt(function, arguments)
            if got is None:
                raise Unusable(f"returned None. Is a return missing? It should give {self.wants}.")
            if not has_form(got, self.form(*arguments)):
                raise Unusable(f"returned {_short(got)}, but should give {self.wants}.")
        except Unusable as reason:
            raise InputError(f"{self._call(arguments)} {reason}") from None
        return self.tidy(got)

    def _smaller(self, function: Function, arguments: tuple[Any, ...]) -> tuple[Any, ...]:
        return arguments

    def _results(self, function: Function, arguments: tuple[Any, ...]) -> tuple[Any, Any]:
        return self.result(function, *arguments), self.tidy(plain(self.reference(*arguments)))

    def _is_wrong(self, function: Function, arguments: tuple[Any, ...]) -> bool:
        got, right = self._results(function, arguments)
        return got != right

    def _both(self, got: Any, right: Any, arguments: tuple[Any, ...]) -> str:
        got, right = (_short(with_pairs(value, self.form(*arguments))) for value in (got, right))
        return f"✗ {self._call(arguments)}\nyours: {got}\nright: {right}"

    def _call(self, arguments: tuple[Any, ...]) -> str:
        return f"{self.name}({', '.join(map(repr, arguments))})"


@dataclass(frozen=True, kw_only=True)
class RuleExercise(Exercise):
    """An exercise whose function can stand in for one of the spell's rules."""

    draw: Callable[..., Board]  # given a title, a result and the arguments
    plug: Callable[[Function], Any]  # the spell's rules, with the function among them
    example: Callable[..., Run[Any]]  # a small run, given rules

    def rules(self, function: Function) -> Any:
        """The true rules, but for the one that the reader's function replaces."""
        return self.plug(lambda *arguments: self.result(function, *arguments))

    def watch(self, function: Function) -> Player | Result:
        """The real simulation beside one that uses the reader's function."""
        if is_stub(function):
            return Result("not tried", "Not tried yet. Finish the exercise above to see it run.")
        try:
            with redirect_stdout(StringIO()):
                yours = self.example(self.rules(function))
                return play(self.example(), yours, names=("right", "yours"))
        except InputError as error:
            return Result("fail", f"✗ {error}")

    def _explain(self, function: Function, arguments: tuple[Any, ...]) -> list[str | Picture]:
        got, right = self._results(function, arguments)
        yours, ours = self.draw("Yours", got, *arguments), self.draw("Right", right, *arguments)
        shown = {*yours.values, *ours.values}
        yours.marks["differs"] = [at for at in shown if yours.values.get(at) != ours.values.get(at)]
        return [self._both(got, right, arguments), Picture(yours, ours, title=SMALLEST)]


def _short(value: Any) -> str:
    return shorten(f"{value!r:.2000}", 300, placeholder=" ...")

"""An exercise whose function can stand in for one of the spell's rules, and be watched there."""

from collections.abc import Callable, Sequence
from contextlib import redirect_stdout
from dataclasses import dataclass
from functools import partial
from io import StringIO
from typing import Any

from shark.display.board import WINDOW, Board
from shark.display.picture import Picture
from shark.display.player import Player
from shark.kit.limits import InputError
from shark.kit.practice.attempts import Function
from shark.kit.practice.exercise import SMALLEST, Arguments, Exercise, Result
from shark.kit.runs import Run
from shark.kit.views import play

Example = Callable[..., Run[Any]]  # a small run, under the true rules or those given


@dataclass(frozen=True, kw_only=True)
class RuleExercise(Exercise):
    draw: Callable[..., Board]  # given a title, a result and the arguments
    plug: Callable[[Function], Any]  # the spell's rules, with the function among them
    examples: Sequence[Example]

    def rules(self, function: Function) -> Any:
        """The true rules, but for the one that the reader's function replaces."""
        if not callable(function):
            raise InputError(self._not_a_function("rules"))
        return self.plug(partial(self.result, function))

    def watch(self, function: Function) -> Player | Result:
        """The real simulation beside one that uses the reader's function."""
        if refusal := self._refusal(function, "watch"):
            return refusal
        try:
            with redirect_stdout(StringIO()):
                return self._player(function)
        except InputError as error:
            return Result("fail", f"✗ {error}")

    def _player(self, function: Function) -> Player:
        """Plays the first example that shows a fault, or else the first of all."""
        rules, names = self.rules(function), ("right", "yours")
        for example in self.examples:
            right, (yours, why_it_stops) = example(), self._run(example, rules)
            if why_it_stops or right.first_difference(yours) is not None:
                player = play(right, yours, names=names)
                player.remark = why_it_stops or player.remark
                return player
        player = play(self.examples[0](), self.examples[0](rules), names=names)
        if failure := self._first_failure(function, self.calls):
            call = self._call(failure.arguments)
            player.remark = f"This run does not meet your fault, but check fails on {call}."
        return player

    def _run(self, example: Example, rules: Any) -> tuple[Run[Any], str]:
        """The reader's run and, if it has to stop early, why."""
        return example(rules), ""

    def _illustrate(self, arguments: Arguments, right: Any, got: Any) -> list[str | Picture]:
        ours, yours = self.draw("Right", right, *arguments), self.draw("Yours", got, *arguments)
        _mark_differences(ours, yours)
        picture = Picture(ours, yours, title=SMALLEST)
        if isinstance(right, list) and len(got) != len(right):
            return [f"Your list has length {len(got)}, but should have {len(right)}.", picture]
        return [picture]


def _mark_differences(ours: Board, yours: Board) -> None:
    """Mark them on the reader's board, and widen both boards to show missing and extra entries."""
    differing = {at for at, _ in ours.values.items() ^ yours.values.items()}
    differing |= set(ours.marks.get("cloud", ())) ^ set(yours.marks.get("cloud", ()))
    yours.marks["differs"] = differing
    near = [(row, col) for row, col in differing if max(abs(row), abs(col)) <= WINDOW]
    rows = [*ours.rows, *yours.rows, *(row for row, _ in near)]
    cols = [*ours.cols, *yours.cols, *(col for _, col in near)]
    ours.rows = yours.rows = range(min(rows), max(rows) + 1)
    ours.cols = yours.cols = range(min(cols), max(cols) + 1)

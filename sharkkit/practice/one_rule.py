"""An exercise whose function can stand in for one of the spell's rules, and be watched there."""

from collections.abc import Callable, Sequence
from contextlib import redirect_stdout
from dataclasses import dataclass
from functools import partial
from io import StringIO
from typing import Any

from sharkkit.core import InputError, Run, tr, tr_later
from sharkkit.draw.player import Player
from sharkkit.draw.scenes import States, first_difference
from sharkkit.draw.views import play
from sharkkit.practice.attempts import Function
from sharkkit.practice.checking import Exercise, Result

Example = Callable[..., Run[Any]]  # a small run, under the true rules or those given
Follow = Callable[[Example, Any], tuple[States, str]]


def whole_run(example: Example, rules: Any) -> tuple[States, str]:
    """The run under the reader's rules, and no reason to stop it early."""
    return example(rules), ""


@dataclass(frozen=True, kw_only=True, repr=False)
class RuleExercise(Exercise):
    plug: Callable[[Function], Any]  # the spell's rules, with the function among them
    examples: Sequence[Example]
    follow: Follow
    remark: str = ""  # under every player; marked with tr_later

    def rules(self, function: Function) -> Any:
        """The true rules, but for the one that the reader's function replaces."""
        if not callable(function):
            raise InputError(repr(self._refusal(function, "rules")))
        example = next((right for _, right in self.listed if right), self.listed[0][1])
        return self.plug(partial(self._result, function, example))

    def watch(self, function: Function) -> Player | Result:
        """The real simulation beside one that uses the reader's function."""
        if refusal := self._refusal(function, "watch"):
            return refusal
        try:
            with redirect_stdout(StringIO()):
                player = self._player(function)
        except InputError as error:
            return Result("fail", f"✗ {error}")
        player.remark = f"{player.remark} {tr(self.remark)}".strip()
        return player

    def _player(self, function: Function) -> Player:
        """Plays the first example that shows a fault, or else the first of all."""
        ours, yours = self.plug(self.right), self.rules(function)
        names, alike = (tr("right"), tr("yours")), []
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

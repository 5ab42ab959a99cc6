"""Exercises whose functions together make a solution. A tick means that one works in it."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import Any

from sharkkit.practice.attempts import Arguments, Function
from sharkkit.practice.checking import Example, Exercise
from sharkkit.practice.exercise import exercise
from sharkkit.practice.forms import built_in
from sharkkit.practice.whole import Whole


@dataclass(frozen=True)
class Parts:
    """Called as `exercise` is, for a function of the module that holds `solve`."""

    solve: Function
    run: Example  # given the arguments of `solve`, and perhaps Rules
    watched: Sequence[Arguments]  # small inputs, to watch and to solve
    more: Sequence[Arguments] = ()  # only to solve

    def __call__(self, right: Function, calls: Iterable[object], **options: Any) -> Exercise:
        remark = {"remark": options.pop("remark")} if "remark" in options else {}
        if "plug" in options:
            options["examples"] = [partial(self.run, *case) for case in self.watched]
        whole = Whole(self.solve, built_in([*self.watched, *self.more]))
        return replace(exercise(right, calls, **options), whole=whole, **remark)

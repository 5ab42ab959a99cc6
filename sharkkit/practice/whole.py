"""A plain solution, with another function in the place of one of its own."""

from collections.abc import Callable, Sequence
from copy import deepcopy
from functools import partial
from types import FunctionType
from typing import Any

from sharkkit.core import Run
from sharkkit.practice.attempts import Arguments, Function
from sharkkit.practice.forms import built_in

Example = Callable[..., Run[Any]]  # a small run, under the true rules or those given


class Whole:
    """`run` takes the arguments of `solve`. Small inputs are `watched`, and `more` only solved."""

    def __init__(
        self,
        solve: Function,
        run: Example,
        watched: Sequence[Arguments],
        more: Sequence[Arguments] = (),
    ) -> None:
        self.solve, self.cases = solve, built_in([*watched, *more])
        self.examples = [partial(run, *case) for case in watched]

    def using(self, name: str, function: Function) -> Function:
        """`solve` in a copy of its module, where `name` is this function."""
        names: dict[str, object] = {}
        for key, value in self.solve.__globals__.items():
            if isinstance(value, FunctionType):
                names[key] = FunctionType(value.__code__, names, argdefs=value.__defaults__)
            elif not key.startswith("__"):
                names[key] = deepcopy(value)
        # The solution may name an argument, and a reader may call it something else.
        names[name] = lambda *arguments, **named: function(*arguments, *named.values())
        return FunctionType(self.solve.__code__, names)

    def calls_to(self, part: Function) -> list[Arguments]:
        """Every call that the solution makes to this part of itself."""
        calls = []

        def noting(*arguments: object) -> object:
            calls.append(deepcopy(arguments))
            return part(*arguments)

        for case in self.cases:
            self.using(part.__name__, noting)(*deepcopy(case))
        return calls

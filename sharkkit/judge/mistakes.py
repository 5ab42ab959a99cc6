"""A known mistake: the true rules, with one replaced."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import Any, Final

import numpy as np

from sharkkit.core import Answer, Case, InputError, Problem, Run, as_output, tr

CRASH: Final = "crash"  # no answer is written so, since each ends its line


@dataclass(frozen=True)
class Form:
    """One way of making a mistake."""

    # From the true rules to the wrong ones. Each pass calls it, so those may remember things.
    spoil: Callable[[Any], object]
    answer: Callable[[Case, Any], Answer] | None = None  # from the case and the last world

    def run(self, problem: Problem[Any], *case: object) -> Run[Any]:
        if self.answer:
            problem = replace(problem, answer=partial(self.answer, case))
        assert problem.run_type
        return problem.run_type(problem, case, problem.rules, self.spoil)

    def output(self, problem: Problem[Any], case: Case) -> str | None:
        """What it prints, or CRASH. None if it passes one of our limits, which proves nothing."""
        try:
            return as_output(self.run(problem, *case).answer)
        except InputError:
            return None
        except (IndexError, ValueError, ZeroDivisionError):
            return CRASH


def replacing(**wrong: object) -> Form:
    """These rules in place of the true ones. They get copies of arrays, which they may change."""

    def on_copies(rule: Callable[..., object], *arguments: object) -> object:
        return rule(*(each.copy() if isinstance(each, np.ndarray) else each for each in arguments))

    rules = {
        name: partial(on_copies, rule) if callable(rule) else rule for name, rule in wrong.items()
    }
    return Form(lambda true: replace(true, **rules))


class Mistake:
    """Its explanation is a message of two lines: what it does, and what is right."""

    def __init__(
        self, id: str, explanation: str, *forms: Form, lesson: str, note: str = ""
    ) -> None:
        self.lesson, self.id, self.explanation, self.note = lesson, id, explanation, note
        self.forms: Sequence[Form] = forms

    def __str__(self) -> str:
        title = tr("Mistake: {id}", id=self.id)
        lines = [title, tr(self.explanation), tr(self.note), see_lesson(self.lesson)]
        return "\n".join(filter(None, lines))


def see_lesson(lesson: str) -> str:
    return tr("See lesson {lesson}.", lesson=lesson)

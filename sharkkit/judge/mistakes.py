"""A known mistake: the true rules, with one replaced."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial
from typing import Any, Final, NamedTuple

from sharkkit.core import Case, InputError, Phase, Problem, Run, as_output, tr

CRASH: Final = "crash"  # no answer is written so, since each ends its line


class Form(NamedTuple):
    """One way of making a mistake."""

    # From the true rules to the wrong ones. Each pass calls it, so those may remember things.
    spoil: Callable[[Any], object] = lambda true: true
    restate: Callable[[Problem[Any], Case], Problem[Any]] = lambda problem, case: problem

    def run(self, problem: Problem[Any], *case: object) -> Run[Any]:
        assert problem.run_type
        return problem.run_type(self.restate(problem, case), case, problem.rules, self.spoil)

    def output(self, problem: Problem[Any], case: Case) -> str | None:
        """What it prints, or CRASH. None if it passes one of our limits, which proves nothing."""
        try:
            return as_output(self.run(problem, *case).answer)
        except InputError:
            return None
        except (IndexError, ValueError, ZeroDivisionError):
            return CRASH


def replacing(**wrong: object) -> Form:
    """These rules in place of the true ones. Like those, they leave their arguments unchanged."""
    return Form(lambda true: replace(true, **wrong))


def remembering(**wrong: Callable[..., object]) -> Form:
    """The same, but each first gets `after`: a dict of the latest world after each phase."""

    def phases(problem: Problem[Any], *given: Any) -> Iterator[Phase[Any]]:
        *case, true = given
        after: dict[str | int, object] = {}
        rules = replace(true, **{name: partial(rule, after) for name, rule in wrong.items()})
        for move, phase, world in problem.phases(*case, rules):
            after[phase] = world
            yield move, phase, world

    return Form(restate=lambda problem, case: replace(problem, phases=partial(phases, problem)))


class Mistake:
    """Its explanation is a message of two lines: what it does, and what is right."""

    def __init__(self, id: str, explanation: str, *forms: Form, lesson: str) -> None:
        self.id, self.explanation, self.forms, self.lesson = id, explanation, forms, lesson

    def __str__(self) -> str:
        title = tr("Mistake: {id}", id=self.id)
        return "\n".join([title, tr(self.explanation), see_lesson(self.lesson)])


def see_lesson(lesson: str) -> str:
    return tr("See lesson {lesson}.", lesson=lesson)

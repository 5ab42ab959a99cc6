"""What the judge needs to know about a spell."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Final, Literal, TypeAlias

from sharkkit.core.limits import InputError
from sharkkit.core.runs import Answer, Run
from sharkkit.core.translation import tr
from sharkkit.judge.follow.guide import Guide

Case: TypeAlias = tuple[Any, ...]  # the arguments of the spell's solve, as plain lists
Variant: TypeAlias = Callable[..., Run[Any]]  # runs a case, with one way of making a mistake
Simplifier: TypeAlias = Callable[[Case], Iterable[Case]]
Outcome: TypeAlias = Answer | Literal["crash"] | None

CRASH: Final = "crash"


@dataclass(frozen=True)
class Mistake:
    id: str
    lesson: str
    explanation: str  # two lines, marked with tr_later: what the program does, and what is right
    variants: Sequence[Variant]
    note: str = ""  # a further sentence, marked likewise

    def __str__(self) -> str:
        title = tr("Mistake: {id}", id=self.id)
        lines = [title, tr(self.explanation), tr(self.note), see_lesson(self.lesson)]
        return "\n".join(filter(None, lines))


def see_lesson(lesson: str) -> str:
    return tr("See lesson {lesson}.", lesson=lesson)


def outcome(variant: Variant, case: Case) -> Outcome:
    """A mistake's answer, or CRASH. None if it passes one of our limits, which proves nothing."""
    try:
        return variant(*case).answer
    except InputError:
        return None
    except (IndexError, ValueError, ZeroDivisionError):
        return CRASH


def titled_grids(run: Run[Any]) -> Iterator[list[str]]:
    """Each state after the start: its title, and its amounts."""
    from sharkkit.draw.scenes import frames_of  # here, because it loads matplotlib

    for state in run[1:]:
        amounts = frames_of(state).amounts(state)
        width = len(str(amounts.max()))
        rows = [" ".join(f"{amount:{width}}" for amount in row) for row in amounts.tolist()]
        yield [state.title, *rows]


@dataclass(frozen=True, kw_only=True)
class Problem:
    name: str  # the spell's
    solve: Callable[..., Answer]
    run: Callable[..., Run[Any]]
    write: Callable[..., str]
    read: Callable[[str], Case]
    require_legal: Callable[[Case], None]  # raises InputError outside the judge's limits
    small_cases: Callable[[], Sequence[Case]]  # smallest first
    large_cases: Callable[[], Iterator[Case]]  # the slowest last
    simplifiers: Sequence[Simplifier]  # each offers simpler cases, legal or not, the boldest first
    time_limits: Mapping[str, float]  # seconds, by language
    mistakes: Sequence[Mistake]  # under the true rules
    guide: Guide | None = None  # for following a program's own grid
    trace: Callable[[Run[Any]], Iterator[list[str]]] = titled_grids  # each state, as lines of text
    also_right: Callable[[Any], Sequence[Answer]] | None = None  # from the right answer
    may_be_accepted: str = ""  # a sentence for an unnamed fault that the largest case misses
    standard: "Problem | None" = None  # if this is a variant, the problem under the true rules

    def accepted(self, answer: Answer) -> list[Answer]:
        """The answers that pass where this one is right."""
        return [answer, *self.also_right(answer)] if self.also_right else [answer]

    def is_legal(self, case: Case) -> bool:
        try:
            self.require_legal(case)
            self.solve(*case)
        except InputError:
            return False
        return True

    def goes_wrong(self, variant: Variant, case: Case) -> bool:
        """Does a program with this mistake fail the case?"""
        result = outcome(variant, case)
        return result is not None and result not in self.accepted(self.solve(*case))

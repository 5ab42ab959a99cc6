"""What the judge needs to know about a spell."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, TypeAlias

from shark.kit.judge.follow.guide import Guide
from shark.kit.runs import Run

Case: TypeAlias = tuple[Any, ...]  # the arguments of the spell's solve, as plain lists
Variant: TypeAlias = Callable[..., Run[Any]]  # runs a case, with one way of making a mistake
Simplifier: TypeAlias = Callable[[Case], Iterable[Case]]


@dataclass(frozen=True)
class Mistake:
    id: str
    lesson: str
    explanation: str  # two sentences: what the program does, and what is right
    variants: Sequence[Variant]

    def __str__(self) -> str:
        sentences = self.explanation.replace(". ", ".\n")
        return f"Mistake: {self.id}\n{sentences}\nSee lesson {self.lesson}."


@dataclass(frozen=True)
class Problem:
    name: str  # the spell's
    solve: Callable[..., int]
    run: Callable[..., Run[Any]]
    write: Callable[..., str]
    read: Callable[[str], Case]  # refuses an input outside the judge's limits
    small_cases: Callable[[], Sequence[Case]]  # smallest first
    large_cases: Callable[[], Iterator[Case]]  # the slowest last
    simplifiers: Sequence[Simplifier]  # each offers legal, simpler cases, the boldest first
    trace: Callable[[Run[Any]], Iterator[list[str]]]  # each state: a title, then rows of text
    time_limits: Mapping[str, float]  # seconds, by language
    mistakes: Sequence[Mistake]
    guide: Guide  # for following a program's own grid

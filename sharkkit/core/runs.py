"""What every spell's run offers: its states by number, and its answer."""

from abc import abstractmethod
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import nullcontext
from functools import cached_property
from typing import Any, ClassVar, TypeAlias, TypeVar, overload

from sharkkit.core.limits import InputError, Limit, OutOfRange
from sharkkit.core.translation import tr, tr_later

State = TypeVar("State")
Value = TypeVar("Value")
Answer: TypeAlias = int | tuple[int, ...]  # several numbers are printed one to a line

STATE_NUMBER = Limit(tr_later("the state's number"))
MOVE_NUMBER = Limit(tr_later("the move's number"))


class kept(cached_property[Value]):
    """A cached property, without Python 3.11's one lock for all runs.

    An exercise calls the reader's function in another thread, and it may make a run of its own.
    """

    def __init__(self, compute: Callable[[Any], Value]) -> None:
        super().__init__(compute)
        self.lock = nullcontext()


class SpellState:
    """A state of some spell's run. It has `number`, `title`, `caption` and `cell`."""

    spell: ClassVar[str]


class Run(Sequence[State]):
    """A whole simulation. `run[0]` is the start; each state is computed when it is asked for."""

    spell: str
    n: int

    @property
    @abstractmethod
    def answer(self) -> Answer: ...

    @abstractmethod
    def _one_pass(self, numbers: Iterable[int]) -> Iterator[State]:
        """The states with these numbers, which never fall."""

    @abstractmethod
    def numbers_of_move(self, move: int) -> range:
        """From the state before a move, counted from 1, to the state after it."""

    @abstractmethod
    def _history(self) -> Iterator[object]:
        """For each state, a value that is equal in two runs for as long as they look alike."""

    def states(self, numbers: Iterable[int]) -> Iterator[State]:
        """The states with these numbers, in this order. Rising numbers need the least memory."""
        if not isinstance(numbers, Iterable):
            raise InputError(
                tr(
                    "states takes a list of numbers, such as [0, 3], not {given!r:.40}",
                    given=numbers,
                )
            )
        wanted = [state_number(number, len(self)) for number in numbers]
        rising = sorted(wanted)
        if wanted == rising:
            return self._one_pass(wanted)
        found = dict(zip(rising, self._one_pass(rising)))
        return (found[number] for number in wanted)

    def first_difference(self, other: "Run[State]") -> int | None:
        """The number of the first state in which two runs differ, or None."""
        if not isinstance(other, Run) or other.spell != self.spell:
            fault = tr_later("expected another {spell} run, not {other!r:.40}")
            raise InputError(tr(fault, spell=self.spell, other=other))
        for number, (mine, theirs) in enumerate(zip(self._history(), other._history())):
            if mine != theirs:
                return number
        return None if len(self) == len(other) else min(len(self), len(other))

    def __iter__(self) -> Iterator[State]:
        return self._one_pass(range(len(self)))

    @overload
    def __getitem__(self, index: int) -> State: ...

    @overload
    def __getitem__(self, index: slice) -> list[State]: ...

    def __getitem__(self, index: int | slice) -> State | list[State]:
        if not isinstance(index, slice):
            return next(self.states([index]))
        try:
            numbers = range(len(self))[index]
        except (TypeError, ValueError):
            raise InputError(tr("a slice of a run takes whole numbers, and no step of 0")) from None
        return list(self.states(numbers))


def require_run(run: object, spell: str) -> None:
    """For a figure that can draw only this spell."""
    if not isinstance(run, Run) or run.spell != spell:
        raise InputError(tr("expected {spell}.run(...), not {run!r:.40}", spell=spell, run=run))


def state_number(number: object, count: int) -> int:
    """The number of one of `count` states. As in a list, -1 is the last."""
    whole = STATE_NUMBER.check(number, tr("in this run"))
    if not -count <= whole < count:
        fault = tr_later("this run has states 0 to {last}, not {number}")
        raise OutOfRange(tr(fault, last=count - 1, number=whole))
    return whole % count


def move_number(move: object, last: int) -> int:
    """The number of a move, counted from 1."""
    whole = MOVE_NUMBER.check(move, tr("in this run"))
    if last == 0:
        raise OutOfRange(tr("this run has no moves, so there is no move {move}", move=whole))
    if not 1 <= whole <= last:
        fault = tr_later("this run has moves 1 to {last}, so there is no move {move}")
        raise OutOfRange(tr(fault, last=last, move=whole))
    return whole

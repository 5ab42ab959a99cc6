"""What every spell's run offers: its states by number, and its answer."""

from abc import abstractmethod
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import nullcontext
from functools import cached_property
from typing import Any, ClassVar, TypeAlias, TypeVar, overload

from shark.kit.limits import InputError, Limit, OutOfRange

State = TypeVar("State")
Value = TypeVar("Value")
Answer: TypeAlias = int | tuple[int, ...]  # several numbers are printed one to a line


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
            raise InputError(f"states takes a list of numbers, such as [0, 3], not {numbers!r:.40}")
        wanted = [self._number(number) for number in numbers]
        rising = sorted(wanted)
        if wanted == rising:
            return self._one_pass(wanted)
        found = dict(zip(rising, self._one_pass(rising)))
        return (found[number] for number in wanted)

    def first_difference(self, other: "Run[State]") -> int | None:
        """The number of the first state in which two runs differ, or None."""
        if not isinstance(other, Run) or other.spell != self.spell:
            raise InputError(f"expected another {self.spell} run, not {other!r:.40}")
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
            raise InputError("a slice of a run takes whole numbers, and no step of 0") from None
        return list(self.states(numbers))

    def _number(self, number: object) -> int:
        """A state's number. As in a list, -1 is the last."""
        whole = Limit("a state's number").check(number, "in this run")
        if not -len(self) <= whole < len(self):
            raise OutOfRange(f"this run has states 0 to {len(self) - 1}, not {whole}")
        return whole % len(self)


def counted(number: object, name: str, last: int) -> int:
    """The number of a move or a phase, counted from 1."""
    whole = Limit(f"the {name}").check(number, "in this run")
    if not 1 <= whole <= last:
        span = f"{name}s 1 to {last}" if last else f"no {name}s"
        raise OutOfRange(f"this run has {span}, so there is no {name} {whole}")
    return whole

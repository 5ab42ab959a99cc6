"""What every spell's run offers: its states by number, its answer, and a way to draw them."""

from abc import abstractmethod
from collections.abc import Iterable, Iterator, Sequence
from typing import TYPE_CHECKING, Any, TypeVar

from shark.grid import Cell

if TYPE_CHECKING:
    from shark.display.board import Panel

State = TypeVar("State")


class Run(Sequence[State]):
    """A whole simulation. `run[0]` is the start; each state is computed when it is asked for."""

    n: int

    @property
    @abstractmethod
    def answer(self) -> int: ...

    @abstractmethod
    def states(self, numbers: Iterable[int]) -> Iterator[State]:
        """The states with these numbers, which must rise, in one pass."""

    @abstractmethod
    def numbers_of_move(self, move: int) -> range:
        """From the state before a move, counted from 1, to the state after it."""

    @abstractmethod
    def history(self) -> Iterator[object]:
        """For each state, a value that is equal in two runs for as long as they agree."""

    @abstractmethod
    def draw(self, state: State, centre: Cell | None, beside: State | None = None) -> "Panel":
        """One state: a window around `centre`, or with None an overview of the whole grid."""

    def first_difference(self, other: "Run[State]") -> int | None:
        """The number of the first state in which two runs differ, or None."""
        for number, (mine, theirs) in enumerate(zip(self.history(), other.history())):
            if mine != theirs:
                return number
        return None if len(self) == len(other) else min(len(self), len(other))

    def __iter__(self) -> Iterator[State]:
        return self.states(range(len(self)))

    def __getitem__(self, index: Any) -> Any:
        try:
            numbers = range(len(self))[index]
        except IndexError:
            raise IndexError(f"this run has states 0 to {len(self) - 1}, not {index}") from None
        if isinstance(numbers, int):
            return next(self.states([numbers]))
        return list(self.states(sorted(numbers)))[:: 1 if numbers.step > 0 else -1]

"""A run whose rules are one generator of phases. How many there are may depend on the input."""

from abc import abstractmethod
from bisect import bisect_left, bisect_right
from collections import deque
from collections.abc import Iterable, Iterator
from copy import deepcopy
from dataclasses import dataclass, field
from typing import Any, Generic, TypeVar

import numpy as np

from shark.grid import frozen
from sharkkit.core.runs import Run, SpellState, kept, move_number

World = TypeVar("World", bound=tuple[Any, ...])  # a NamedTuple of the spell's grids and numbers


@dataclass(frozen=True, eq=False)
class PhasedState(SpellState, Generic[World]):
    """The world after one phase. The world's parts are its own too, as in `state.ice`."""

    number: int
    move: int  # counted from 1; 0 for the start
    phase: str
    world: World = field(repr=False)
    before: World = field(repr=False)  # the world of the state before

    def __getattr__(self, name: str) -> Any:
        if name == "world" or name not in self.world._fields:  # type: ignore[attr-defined]
            raise AttributeError(f"this state has no {name!r}")
        return getattr(self.world, name)


State = TypeVar("State", bound=PhasedState[Any])


class PhasedRun(Run[State]):
    state: type[State]

    @abstractmethod
    def _phases(self) -> Iterator[tuple[int, str, Any]]:
        """(move, phase, world) at the start and after each phase. A world is never changed."""

    def _last_world(self) -> Any:
        _, _, world = deque(self._phases(), maxlen=1).pop()
        return world

    def __len__(self) -> int:
        return len(self._moves)

    def numbers_of_move(self, move: int) -> range:
        move = move_number(move, self._moves[-1])
        return range(bisect_left(self._moves, move) - 1, bisect_right(self._moves, move))

    @kept
    def _moves(self) -> list[int]:
        """The move to which each state belongs."""
        return [move for move, _, _ in self._phases()]

    def _one_pass(self, numbers: Iterable[int]) -> Iterator[State]:
        later = self._phases()
        move, phase, world = next(later)
        before, done = world, 0
        for number in numbers:
            while done < number:
                before, done = world, done + 1
                move, phase, world = next(later)
            yield self.state(number, move, phase, _copied(world), _copied(before))

    def _history(self) -> Iterator[object]:
        for move, phase, world in self._phases():
            parts = [part.tolist() if isinstance(part, np.ndarray) else part for part in world]
            yield move, phase, parts


def _copied(world: Any) -> Any:
    """So that a reader who changes a state does not change the run."""
    return world._make(
        frozen(part) if isinstance(part, np.ndarray) else deepcopy(part) for part in world
    )

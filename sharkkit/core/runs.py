"""A run: a whole simulation, whose states are made when they are asked for."""

from bisect import bisect_left, bisect_right
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from copy import deepcopy
from dataclasses import dataclass
from typing import Any, ClassVar, Generic, TypeAlias, overload

import numpy as np

from shark.grid import frozen
from sharkkit.core.answers import Answer
from sharkkit.core.guards import Check, guarded
from sharkkit.core.inputs import Case, Input
from sharkkit.core.limits import InputError, Limit, OutOfRange
from sharkkit.core.states import State, World, parts_of
from sharkkit.core.waiting import progress
from sharkkit.translation import tr, tr_later

Phase: TypeAlias = tuple[int, str | int, World]  # the turn, the phase's name, the world after it

STATE_NUMBER = Limit(tr_later("the state's number"))
MOVE_NUMBER = Limit(tr_later("the move's number"))


@dataclass(frozen=True, kw_only=True, eq=False, repr=False)
class Simulation(Generic[World]):
    """As much of a Problem as a run needs."""

    name: str = "problem"
    input: Input
    phases: Callable[..., Iterable[Phase[World]]]
    answer: Callable[[World], Answer]
    rules: object = None
    draw: Callable[[World], object] | None = None


class Run(Sequence[State[World]]):
    """`run[0]` is the start. The input's parts are its own too, as in `run.moves`."""

    state: ClassVar[type[State[Any]]] = State
    edited: ClassVar[Sequence[str]] = ()  # the files of its rules that a reader has changed

    def __init__(
        self,
        simulation: Simulation[World],
        case: Sequence[object],
        rules: object = None,
        spoil: Callable[[Any], object] | None = None,
    ) -> None:
        """`spoil` makes a mistake's rules from the true ones, afresh for each pass."""
        self.simulation, self.spell, self.spoil = simulation, simulation.name, spoil
        self.case: Case = tuple(map(frozen, simulation.input.checked(case, wide=True)))
        self.rules: Any = guarded(
            rules, simulation.rules, self.spell, self._returns, every=bool(self.edited)
        )
        self._ends: tuple[list[int], World] | None = None

    def __getattr__(self, name: str) -> Any:
        if "case" not in vars(self) or name not in self.simulation.input.names:
            raise AttributeError(f"this run has no {name!r}")
        return self.simulation.input.named(self.case)[name]

    def __repr__(self) -> str:
        numbers = self.simulation.input.numbers(self.case, wide=True)
        sizes = ", ".join(f"{name}={number}" for name, number in numbers.items())
        return tr("<{spell} run: {sizes}>", spell=self.spell, sizes=sizes)

    def __len__(self) -> int:
        return len(self._moves())

    def __iter__(self) -> Iterator[State[World]]:
        return self._one_pass(range(len(self)))

    @overload
    def __getitem__(self, index: int) -> State[World]: ...

    @overload
    def __getitem__(self, index: slice) -> list[State[World]]: ...

    def __getitem__(self, index: int | slice) -> State[World] | list[State[World]]:
        if not isinstance(index, slice):
            return next(self.states([index]))
        numbers = range(len(self))  # outside the try, since it calls the reader's rules
        try:
            numbers = numbers[index]
        except (TypeError, ValueError):
            raise InputError("a slice of a run takes whole numbers, and no step of 0") from None
        return list(self.states(numbers))

    @property
    def answer(self) -> Answer:
        _, last_world = self._to_the_end()
        return self.simulation.answer(last_world)

    @property
    def true_answer(self) -> Answer:
        """For `solve`. A spell may have a quicker way, or one that no edit of its rules changes."""
        return self.answer

    @property
    def n(self) -> int:
        """The grid's rows."""
        return len(next(self._one_pass([0])).amounts)

    def states(self, numbers: Iterable[int]) -> Iterator[State[World]]:
        """The states with these numbers, in this order. Rising numbers need the least memory."""
        if not isinstance(numbers, Iterable):
            fault = tr_later("states takes a list of numbers, such as [0, 3], not {given!r:.40}")
            raise InputError(fault, given=numbers)
        wanted = [state_number(number, len(self)) for number in numbers]
        rising = sorted(wanted)
        if wanted == rising:
            return self._one_pass(wanted)
        found = dict(zip(rising, self._one_pass(rising)))
        return (found[number] for number in wanted)

    def numbers_of_move(self, move: int) -> range:
        """From the state before a move, counted from 1, to the state after it."""
        moves, move = self._moves(), MOVE_NUMBER.check(move, tr("in this run"))
        if moves[-1] == 0:
            raise OutOfRange("this run has no moves, so there is no move {move}", move=move)
        if not 1 <= move <= moves[-1]:
            fault = tr_later("this run has moves 1 to {last}, so there is no move {move}")
            raise OutOfRange(fault, last=moves[-1], move=move)
        return range(bisect_left(moves, move) - 1, bisect_right(moves, move))

    def first_difference(self, other: "Run[World]") -> int | None:
        """The number of the first state in which two runs differ, or None."""
        if not isinstance(other, Run) or other.spell != self.spell:
            fault = tr_later("expected another {spell} run, not {other!r:.40}")
            raise InputError(fault, spell=self.spell, other=other)
        for number, (mine, theirs) in enumerate(zip(self._history(), other._history())):
            if mine != theirs:
                return number
        return None if len(self) == len(other) else min(len(self), len(other))

    def phases(self) -> Iterator[Phase[World]]:
        """A new pass. A world may change in place once the next is asked for."""
        case = [part if isinstance(part, np.ndarray) else deepcopy(part) for part in self.case]
        rules = [] if self.rules is None else [self._rules_for_a_pass()]
        return iter(self.simulation.phases(*case, *rules) or ())

    # A spell's run may override these.

    def _returns(self) -> Mapping[str, Check]:
        """What each rule must return, or must be if it is no function."""
        return {}

    def _likeness(self, world: World) -> object:
        """Equal for two worlds that look alike."""
        parts = parts_of(world).values()
        return [part.tobytes() if isinstance(part, np.ndarray) else part for part in parts]

    def _history(self) -> Iterator[object]:
        return ((move, phase, self._likeness(world)) for move, phase, world in self.phases())

    def _moves(self) -> Sequence[int]:
        """The move to which each state belongs."""
        moves, _ = self._to_the_end()
        return moves

    def _copied(self, world: World) -> World:
        copy = deepcopy(world)
        for part in parts_of(copy).values():
            frozen(part)
        return copy

    def _cursor(self) -> Callable[[int], Phase[World]]:
        """A function that goes on to the state of a number, and never back."""
        later = self.phases()
        done, latest = 0, next(later)

        def reach(number: int) -> Phase[World]:
            nonlocal done, latest
            while done < number:
                done, latest = done + 1, next(later)
            return latest

        return reach

    def _rules_for_a_pass(self) -> Any:
        return self.spoil(self.rules) if self.spoil else self.rules

    def _to_the_end(self) -> tuple[list[int], World]:
        """One pass serves both the length and the answer."""
        if self._ends is None:
            moves = []
            for move, _, world in progress(self.phases(), tr("states")):  # noqa: B007
                moves.append(move)
            self._ends = moves, world
        return self._ends

    def _one_pass(self, numbers: Iterable[int]) -> Iterator[State[World]]:
        """The states with these numbers, which never fall."""
        reach, draw = self._cursor(), self.simulation.draw
        state: State[World] | None = None
        for number in numbers:
            if state is None or state.number < number:
                if state and state.number == number - 1:
                    before = state.world
                else:
                    before = self._copied(reach(max(number - 1, 0))[-1])
                move, phase, world = reach(number)
                world = self._copied(world)
                state = self.state(self.spell, number, move, phase, world, before, draw)
            yield state


def edited_error(files: Sequence[str]) -> InputError:
    fault = tr_later(
        "{files} has been edited, so its answers may not be the judge's. Undo that, as with"
        " `git restore {files}`, and restart the kernel. To change a rule, use Rules(...)"
    )
    return InputError(fault, files=" ".join(files))


def require_run(run: object, spell: str) -> None:
    """For a figure that can draw only this spell."""
    if not isinstance(run, Run) or run.spell != spell:
        raise InputError("expected {spell}.run(...), not {run!r:.40}", spell=spell, run=run)


def state_number(number: object, count: int) -> int:
    """The number of one of `count` states. As in a list, -1 is the last."""
    whole = STATE_NUMBER.check(number, tr("in this run"))
    if not -count <= whole < count:
        fault = tr_later("this run has states 0 to {last}, not {number}")
        raise OutOfRange(fault, last=count - 1, number=whole)
    return whole % count

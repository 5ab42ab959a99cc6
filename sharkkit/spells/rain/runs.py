"""A run of the rain, and what its rules must return."""

from collections.abc import Mapping, Sequence
from functools import partial

from shark.grid import Grid, Offset
from shark.rain import plain
from shark.rain.rules import World
from sharkkit.core import (
    FLAG,
    Check,
    InputError,
    Limit,
    OutOfRange,
    State,
    cells_on,
    pair,
    square,
    tr,
    tr_later,
    two_parts,
)
from sharkkit.spells.rain.drawing import RainState
from sharkkit.spells.runs import SpellRun, edited_files

THRESHOLD = Limit(tr_later("the threshold"), 1, 10**9)
WATER = Limit(tr_later("an amount of water"), 0, 10**11)  # the largest grid's total fits int64
STEP = Limit(tr_later("each of dr and dc"))


class RainRun(SpellRun[World]):
    state, edited, plain_solve = RainState, edited_files("rain"), plain.solve
    _each_move: Sequence[int] = ()

    def after(self, move: int, phase: int = 5) -> State[World]:
        """The state after a phase of a move, both counted from 1."""
        numbers = self.numbers_of_move(move)
        phase = Limit(tr_later("the phase")).check(phase, tr("in this run"))
        if not 1 <= phase <= 5:
            fault = tr_later("this run has phases 1 to 5, so there is no phase {phase}")
            raise OutOfRange(fault, phase=phase)
        return self[numbers[phase]]

    def _moves(self) -> Sequence[int]:
        """Every move has five phases, so this needs no pass."""
        if not self._each_move:
            self._each_move = [(number + 4) // 5 for number in range(5 * len(self.moves) + 1)]
        return self._each_move

    def _likeness(self, world: World) -> object:
        return world.water.tobytes(), world.clouds.tobytes(), world.barred.tobytes()

    def _returns(self) -> Mapping[str, Check]:
        n = len(self.grid)
        water = partial(square, n=n, limit=WATER)

        def flags(rows: object, where: str) -> Grid:
            return square(rows, where, n, FLAG).astype(bool)

        def water_and_clouds(both: object, where: str) -> tuple[Grid, Grid]:
            left, clouds = two_parts(both, where, "water", "clouds")
            return water(left, f"{where}, water"), flags(clouds, f"{where}, clouds")

        return {
            "directions": self._directions,
            "first_clouds": partial(cells_on, n=n),
            "move_clouds": flags,
            "rain_on": water,
            "bar": flags,
            "copy_water": water,
            "threshold": THRESHOLD.check,
            "form_clouds": water_and_clouds,
        }

    def _directions(self, directions: object, _: str) -> dict[int, Offset]:
        if not isinstance(directions, Mapping):
            raise InputError(
                "directions must be rain.BOJ, rain.CODETREE or a dict of {{d: (dr, dc)}}, not"
                " {given!r:.40}",
                given=directions,
            )
        for d, _ in self.moves:
            if d not in directions:
                raise InputError("directions has no entry for {d}, which a move uses", d=d)
        return {d: pair(offset, STEP, f"directions[{d!r}]") for d, offset in directions.items()}

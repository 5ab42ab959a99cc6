"""A run of the rain: its states, in words and as boards, and what its rules must return."""

from collections.abc import Collection, Mapping, Sequence
from functools import partial
from typing import Any, Self

import numpy as np

from shark.grid import ARROWS, Cell, Grid, Offset, cells, frozen
from shark.rain import plain
from shark.rain.rules import World
from sharkkit.core import FLAG, Check, InputError, Limit, OutOfRange, State, cells_on, pair, square
from sharkkit.draw.board import Board, Drawable, amounts_board, drawn_size
from sharkkit.draw.colours import DEEP_WATER, WATER
from sharkkit.spells.runs import SpellRun, edited_files, pair_of
from sharkkit.translation import tr, tr_later

TITLES = {
    0: tr_later("Start"),
    1: tr_later("Move {move}, phase 1: move {heading}"),
    2: tr_later("Move {move}, phase 2: rain"),
    3: tr_later("Move {move}, phase 3: vanish"),
    4: tr_later("Move {move}, phase 4: copy"),
    5: tr_later("Move {move}, phase 5: new clouds"),
}
CAPTIONS = {
    0: tr_later("Start. Clouds: {clouds}. Total water: {total}."),
    1: tr_later("Move {move}, phase 1. The clouds went {heading}. Total water: {total}."),
    2: tr_later("Move {move}, phase 2. The rain added {gained}. Total water: {total}."),
    3: tr_later(
        "Move {move}, phase 3. Cells whose cloud vanished: {barred}. Total water: {total}."
    ),
    4: tr_later("Move {move}, phase 4. The water copy added {gained}. Total water: {total}."),
    5: tr_later(
        "Move {move}, phase 5. New clouds: {clouds}. They took {used}. Total water: {total}."
    ),
}
THRESHOLD = Limit(tr_later("the threshold"), 1, 10**9)
AMOUNT = Limit(tr_later("an amount of water"), 0, 10**11)  # the largest grid's total fits int64
STEP = Limit(tr_later("each of dr and dc"))
PHASE = Limit(tr_later("the phase"))


def water_board(title: str, water: Any, marks: Mapping[str, Collection[Cell]]) -> Board:
    drawn_size(len(water))
    board = amounts_board(title, np.array(water), WATER, most=8)
    board.marks = dict(marks)
    return board


class RainState(Drawable[World]):
    """The world after one phase (1 to 5) of one move (1 to M). The start is move 0, phase 0."""

    titles, captions, deep = TITLES, CAPTIONS, DEEP_WATER
    phase: int  # the statement numbers them

    @property
    def gained(self) -> Grid:
        """The change in water during this phase."""
        return frozen(self.world.water - self.before.water)

    @property
    def cell(self) -> Cell:
        """Where to look on a big grid: the busy cell nearest to the middle."""
        middle = len(self.water) // 2
        busy = cells(self.barred if self.barred.any() else self.clouds) or [(middle, middle)]
        return min(busy, key=lambda cell: abs(cell[0] - middle) + abs(cell[1] - middle))

    def facts(self) -> dict[str, object]:
        (direction, distance), gained = self.world.wind, self.gained.sum()
        heading = f"{ARROWS.get(direction, direction)} {distance}"  # such as "↖ 3"
        sky = {"clouds": self.clouds.sum(), "barred": self.barred.sum()}
        return {"heading": heading, "gained": gained, "used": -gained, "total": self.total, **sky}

    def differences(self, other: Self) -> Grid:
        sky = (self.clouds != other.clouds) | (self.barred != other.barred)
        return np.argwhere(sky | (self.water != other.water))

    def board(self, centre: Cell, most: float, differing: list[Cell] | None) -> Board:
        drawing = amounts_board(self.title, self.water, WATER, max(most, 8), centre)
        drawing.marks = {"cloud": cells(self.clouds), "barred": cells(self.barred)}
        if self.phase == 1:
            drawing.marks["cloud was here"] = cells(self.before.clouds)
        drawing.mark_gains(self.before.water, self.water, differing)
        return drawing


class RainRun(SpellRun[World]):
    state, edited, plain_solve = RainState, edited_files("rain"), plain.solve
    _each_move: Sequence[int] = ()

    def after(self, move: int, phase: int = 5) -> State[World]:
        """The state after a phase of a move, both counted from 1."""
        numbers, phase = self.numbers_of_move(move), PHASE.check(phase, tr("in this run"))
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
        water = partial(square, n=n, limit=AMOUNT)

        def flags(rows: object, where: str) -> Grid:
            return square(rows, where, n, FLAG).astype(bool)

        return {
            "directions": self._directions,
            "first_clouds": partial(cells_on, n=n),
            "move_clouds": flags,
            "rain_on": water,
            "bar": flags,
            "copy_water": water,
            "threshold": THRESHOLD.check,
            "form_clouds": pair_of(water=water, clouds=flags),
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

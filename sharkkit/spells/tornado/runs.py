"""A run of the tornado. On a big grid it skips ahead by whole legs."""

from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import cache
from itertools import pairwise

import numpy as np

from shark.grid import Cell, cells, frozen, inside
from shark.tornado import legs
from shark.tornado.legs import BORDER, Spiral
from shark.tornado.mask import Mask
from shark.tornado.plain import HEADINGS
from shark.tornado.rules import RULES, Rules, World, steps
from sharkkit.core import (
    FLAG,
    Answer,
    Check,
    InputError,
    Limit,
    Phase,
    Run,
    cells_on,
    edited_error,
    pair,
    tr_later,
)
from sharkkit.spells.runs import edited_files
from sharkkit.spells.tornado.drawing import TornadoState
from sharkkit.spells.tornado.masks import MAX_REACH

SMALL = 51  # up to this size, a run takes every step
OFFSET = Limit(tr_later("each part of an offset"), -MAX_REACH, MAX_REACH)
SAND = Limit(tr_later("an amount of sand"), 0)


class TornadoRun(Run[World]):
    state = TornadoState
    edited = edited_files("tornado")
    _path: Sequence[Cell] = ()

    @property
    def n(self) -> int:
        return len(self.grid)

    @property
    def path(self) -> Sequence[Cell]:
        if not self._path:
            skips = self.n > SMALL and self._rules_for_a_pass() is RULES
            self._path = Spiral(self.n) if skips else self._rules_for_a_pass().path(self.n)
        return self._path

    @property
    def answer(self) -> Answer:
        return self.simulation.answer(self._cursor()(len(self) - 1)[-1])

    @property
    def true_answer(self) -> Answer:
        if any(not name.endswith(("rules.py", "mask.py")) for name in self.edited):
            raise edited_error(self.edited)
        return legs.solve(self.grid)

    def _moves(self) -> Sequence[int]:
        return range(len(self.path))

    def _cursor(self) -> Callable[[int], Phase[World]]:
        spiral = self.path
        if not isinstance(spiral, Spiral):
            return super()._cursor()
        board = np.pad(self.grid, BORDER)
        grid = board[BORDER:-BORDER, BORDER:-BORDER]
        around = cells(np.pad(np.zeros(grid.shape, bool), BORDER, constant_values=True))
        done, step = 0, None

        def reach(number: int) -> Phase[World]:
            nonlocal done, step
            if number > done + 1:
                spiral.blow(board, done, number - 1)
            if number > done:
                done, step = number, next(steps(grid, spiral[number - 1 : number + 1], RULES))
                for (row, col), _, amount, stays in step.landings:
                    board[row + BORDER, col + BORDER] += 0 if stays else amount
            fallen = Counter({(r - BORDER, c - BORDER): board.item(r, c) for r, c in around})
            world = World(grid, fallen, fallen.total(), step, spiral, BORDER)
            return number, "step" if number else "start", world

        return reach

    def _copied(self, world: World) -> World:
        """The path is shared, since it may be long."""
        fits = world.grid.dtype != object or np.abs(world.grid).sum() < 2**63
        grid = frozen(world.grid.astype(np.int64, copy=False) if fits else world.grid)
        return world._replace(grid=grid, fallen=world.fallen.copy())

    def _history(self) -> Iterator[object]:
        """Only the cells that each step changes, so that a big run is compared in linear time."""
        yield self.path[0], self.grid.tobytes()
        known: dict[Cell, int] = {}
        for _, _, (grid, fallen, lost, step, _, _) in self.phases():
            if step is None:
                continue
            now = {step.source: grid[step.source]}
            for (row, col), _, _, stays in step.landings:
                at = (row % self.n, col % self.n) if stays else (row, col)  # as grid[-1] does
                now[at] = grid[at] if inside(at, self.n) else fallen[at]
            first = {at: self.grid[at] if inside(at, self.n) else 0 for at in now}
            yield step.y, lost, {at: now[at] for at in now if now[at] != known.get(at, first[at])}
            known |= now

    def _returns(self) -> Mapping[str, Check]:
        place = Limit(tr_later("a row or a column"), 0, self.n - 1)
        return {
            **dict.fromkeys(["share", "alpha", "land", "land_alpha", "count_lost"], SAND.check),
            "mask": _mask,
            "path": lambda path, where: _walkable(cells_on(path, where, self.n)),
            "face": lambda offset, where: pair(offset, OFFSET, where),
            "scattered_cell": lambda cell, where: pair(cell, place, where),
            "inside": lambda flag, where: bool(FLAG.check(flag, where)),
        }

    def _rules_for_a_pass(self) -> Rules:
        rules: Rules = super()._rules_for_a_pass()
        if rules is RULES:
            return rules

        def stays(cell: Cell, n: int) -> bool:
            result = rules.inside(cell, n)
            if result and (
                max(cell) >= n or min(cell) < -n
            ):  # a negative index wraps, as in a list
                fault = tr_later("the rule inside keeps sand on {cell}, but there is no such cell")
                raise InputError(fault, cell=cell)
            return result

        return replace(rules, inside=stays, face=cache(rules.face))


def _mask(mask: object, _: str) -> Mask:
    if not isinstance(mask, Mask):
        raise InputError("give the mask as Rules(mask=read_mask(picture))")
    return mask


def _walkable(path: list[Cell]) -> list[Cell]:
    if not path:
        raise InputError("the path is empty; it needs at least the cell where the tornado starts")
    for x, y in pairwise(path):
        if (y[0] - x[0], y[1] - x[1]) not in HEADINGS:
            fault = tr_later("the path jumps from {x} to {y}; a step goes to a side neighbour")
            raise InputError(fault, x=x, y=y)
    return path

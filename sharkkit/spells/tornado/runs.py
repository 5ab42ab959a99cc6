"""A run of the tornado: its states, in words and as boards, and what its rules must return."""

from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import cache
from itertools import pairwise
from typing import Self

import numpy as np

from shark.grid import Cell, Grid, Offset, cells, frozen, inside
from shark.tornado import legs
from shark.tornado.legs import BORDER, Spiral
from shark.tornado.mask import ALPHA_MARKS, Mask, marks_of, mask_of
from shark.tornado.rules import HEADINGS, RULES, Landing, Rules, World, steps
from sharkkit.core import FLAG, Answer, Check, InputError, Limit, Phase, cells_on, pair
from sharkkit.draw.board import WINDOW, Board, Drawable, amounts_board, offsets_board
from sharkkit.draw.colours import SAND, tint
from sharkkit.spells.runs import SpellRun, edited_files
from sharkkit.translation import tr, tr_later

MAX_REACH = 4
HEADING = Limit(tr_later("the heading"), 0, 3)
MOST_DIFFERENCES = 22  # one step's worth in each run; more marks would hide the picture
SMALL = 51  # up to this size, a run takes every step
OFFSET = Limit(tr_later("each part of an offset"), -MAX_REACH, MAX_REACH)
AMOUNT = Limit(tr_later("an amount of sand"), 0)


def read_mask(picture: str) -> Mask:
    """A mask from rows of percents, dots, one y and one α (or a). An x is optional."""
    if not isinstance(picture, str):
        fault = tr_later("read_mask takes a picture as text, not {kind}")
        raise InputError(fault, kind=type(picture).__name__)
    picture = picture.lower()
    if len({len(line.split()) for line in picture.splitlines() if line.strip()}) > 1:
        raise InputError("the mask's rows differ in length; write . for a cell that gets nothing")
    if picture.split().count("y") != 1:
        raise InputError("the mask needs exactly one y: the cell whose sand is scattered")
    marks = marks_of(picture)
    for offset, mark in marks.items():
        if mark == "x" and offset != (0, 1):
            raise InputError("draw the mask heading west, with x just to the right of y")
        if not mark.isdecimal() and mark not in (".", "x", "y", *ALPHA_MARKS):
            fault = tr_later("{mark!r} in the mask is not a whole percent, a dot, x, y or α")
            raise InputError(fault, mark=mark)
    if sum(mark in ALPHA_MARKS for mark in marks.values()) != 1:
        raise InputError("the mask needs exactly one α (or a): the cell that takes the rest")
    mask = mask_of(picture)
    if (total := sum(percent for _, percent in mask.shares)) > 100:
        fault = tr_later("the shares add up to {total}%, which is more sand than y holds")
        raise InputError(fault, total=total)
    if mask.reach > MAX_REACH:
        raise InputError("the mask may reach at most {most} cells from y", most=MAX_REACH)
    return mask


def path_board(title: str, path: Sequence[Cell], n: int) -> Board:
    """A path, with the step on which it reaches each cell."""
    trail = [(row, col) for row, col in path]
    steps = {cell: step for step, cell in enumerate(trail)}
    board = Board(title, range(n), range(n), steps, marks={"tornado": trail[-1:]}, trail=trail, n=n)
    board.mark_strays(trail)
    return board


def mask_board(heading: int, book: Rules = RULES) -> Board:
    heading = HEADING.check(heading, tr("to draw a mask"))
    shares: Counter[Offset] = Counter()
    for offset, percent in book.mask.shares:
        shares[book.face(offset, heading)] += percent
    alpha = book.face(book.mask.alpha, heading)
    x = (-HEADINGS[heading][0], -HEADINGS[heading][1])
    values = {x: "x", (0, 0): "y"} | {cell: f"{percent}%" for cell, percent in shares.items()}
    values[alpha] = f"α+{shares[alpha]}%" if alpha in shares else "α"
    board = offsets_board(f"{heading}: {heading_label(heading)}", values, max(book.mask.reach, 2))
    board.fills = {cell: tint(percent, 14, SAND) for cell, percent in shares.items()}
    board.fills |= {alpha: SAND[-1]}
    board.trail, board.marks = [x, (0, 0)], {"tornado": [(0, 0)]}
    return board


def heading_label(heading: int) -> str:
    return [tr("west"), tr("south"), tr("east"), tr("north")][heading]


def gains_of(landings: Sequence[Landing]) -> dict[Cell, int]:
    """Under changed rules, several shares may land on one cell."""
    return {at: sum(each.amount for each in landings if each.cell == at) for at, *_ in landings}


class TornadoState(Drawable[World]):
    """The world after `number` steps."""

    @property
    def cell(self) -> Cell:
        """Where the tornado stands."""
        return self.world.path[self.number]

    @property
    def trail(self) -> Sequence[Cell]:
        """The last lap."""
        return self._last_steps(4 * len(self.grid))

    @property
    def title(self) -> str:
        step = tr_later("Step {number}: {heading}, {lost} lost so far")
        return tr(step, lost=self.lost, **self.facts()) if self.step else tr("Start")

    def facts(self) -> dict[str, object]:
        return {"number": self.number, "heading": heading_label(self.step.heading)}

    @property
    def caption(self) -> str:
        step, so_far = self.step, tr("Lost so far: {lost}.", lost=self.lost)
        if step is None:
            return " ".join([tr("The tornado starts at {cell}.", cell=self.cell), so_far])
        went = tr("Step {number}: {heading} to {y}.", y=step.y, **self.facts())
        *shares, alpha = (landing.amount for landing in step.landings)
        flew = tr(
            "A pile of {sand} flies: {shares} in shares and {alpha} to α. Off the grid: {lost}.",
            sand=step.sand,
            shares=sum(shares),
            alpha=alpha,
            lost=step.lost,
        )
        return " ".join([went, flew if step.sand else tr("No sand flies."), so_far])

    def differences(self, other: Self) -> Grid:
        differing = cells(self.grid != other.grid)
        differing += sorted((self.fallen - other.fallen) + (other.fallen - self.fallen))
        if self.cell != other.cell:
            differing += [self.cell, other.cell]
        elif not differing and self.step and self.lost != other.lost:  # only the count differs
            fell = [each.cell for each in self.step.landings if each.amount and not each.inside]
            differing = fell or [self.cell]
        return np.reshape(differing, (-1, 2))

    def board(self, centre: Cell, most: float, differing: list[Cell] | None) -> Board:
        border = self.reach if differing is None else MAX_REACH  # two runs show the same cells
        drawing = amounts_board(self.title, self.grid, SAND, most, centre, border)
        differing = list(filter(drawing.shows, differing or []))
        if len(differing) > MOST_DIFFERENCES:
            differing = []
        around = [(r, c) for r in drawing.rows for c in drawing.cols if not drawing.has((r, c))]
        fallen = {at: self.fallen[at] for at in around if self.fallen[at] or at in differing}
        drawing.values = {**drawing.values, **fallen}

        landings = self.step.landings if self.step else ()
        landings = tuple(each for each in landings if each.amount or each.cell in differing)
        gains = gains_of(landings)
        alpha = [each.cell for each in landings if each.percent is None]
        drawing.notes = {at: f"{'α:' if at in alpha else ''}+{gains[at]}" for at in gains}
        drawing.marks = {
            "tornado": [self.cell],
            "off the grid": {*fallen, *(each.cell for each in landings if not each.inside)},
            "differs": differing,
        }
        drawing.trail = self._last_steps(WINDOW**2)
        return drawing

    def _last_steps(self, count: int) -> Sequence[Cell]:
        return self.world.path[max(self.number - count, 0) : self.number + 1]


class TornadoRun(SpellRun[World]):
    state, edited = TornadoState, edited_files("tornado")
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
        self._require_plain()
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
        grid = frozen(world.grid.astype(np.int64 if fits else object))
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
            **dict.fromkeys(["share", "alpha", "land", "land_alpha", "count_lost"], AMOUNT.check),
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
            if result and not -n <= min(cell) <= max(cell) < n:  # a negative index wraps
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

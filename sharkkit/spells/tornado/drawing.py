"""The tornado's boards, and each state of its run in words and as a board."""

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import Self

import numpy as np

from shark.grid import Cell, Grid, Offset, cells, inside
from shark.tornado.rules import HEADINGS, RULES, Landing, Rules, World
from sharkkit.core import Limit, tr, tr_later
from sharkkit.draw.board import WINDOW, Board, Drawable, amounts_board
from sharkkit.draw.colours import SAND, tint
from sharkkit.spells.tornado.masks import MAX_REACH

HEADING = Limit(tr_later("the heading"), 0, 3)
MOST_DIFFERENCES = 22  # one step's worth in each run; more marks would hide the picture


def path_board(title: str, cells: Sequence[Cell], n: int) -> Board:
    """A path, with the step on which it reaches each cell."""
    trail = [(row, col) for row, col in cells]
    strays = [cell for cell in trail if not inside(cell, n)]
    span = range(-1, n + 1) if strays else range(n)
    steps = {cell: step for step, cell in enumerate(trail)}
    board = Board(title, span, span, steps, trail=trail, n=n)
    board.marks = {"tornado": trail[-1:], "off the grid": strays}
    return board


def offsets_board(title: str, values: Mapping[Offset, object], reach: int = 2) -> Board:
    """Values around (0, 0). The row and column numbers are dr and dc."""
    span = range(-reach, reach + 1)
    return Board(title, span, span, values)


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
    def amounts(self) -> Grid:
        return self.world.grid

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
        if self.step is None:
            return tr("Start")
        return tr("Step {number}: {heading}, {lost} lost so far", lost=self.lost, **self.facts())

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

"""A run of the fireball: its states, in words and as boards, and what its rules must return."""

from collections.abc import Mapping, Sequence
from functools import partial
from itertools import product
from typing import Self

import numpy as np

from shark.fireball import plain
from shark.fireball.plain import DC, DR, Ball, group
from shark.fireball.rules import MASS, World
from shark.grid import Cell, Grid, inside
from sharkkit.core import Check, Limit, length, table, tr_later
from sharkkit.draw.board import Board, Drawable, compass_board, window
from sharkkit.draw.colours import DEEP_FIRE, FIRE
from sharkkit.spells.runs import SpellRun, edited_files

MOST_LETTERS = 7  # in a line of a cell, as in "s 1,2,3"
LARGEST_WITH_LINES = 6
TITLES = {
    "start": tr_later("Start"),
    "move": tr_later("Turn {turn}: move"),
    "collide": tr_later("Turn {turn}: merge and split"),
    "vanish": tr_later("Turn {turn}: vanish"),
}
CAPTIONS = {
    "start": tr_later("Start. Fireballs: {count:,}. Total mass: {total:,}."),
    "move": tr_later("Turn {turn}. Every fireball moved. Cells with two or more: {crowds:,}."),
    "collide": tr_later(
        "Turn {turn}. Cells that had two or more: {split:,}. Total mass: {total:,}."
    ),
    "vanish": tr_later(
        "Turn {turn}. Pieces of mass 0 that vanished: {gone:,}. Fireballs left: {count:,}."
    ),
}
COUNT = Limit(tr_later("the number of fireballs"), 0, 90_000)
TOTAL = Limit(tr_later("the total mass"), 0, 10**18)  # so that every sum fits int64


def directions_board(title: str, directions: Sequence[int]) -> Board:
    return compass_board(title, {d: (DR[d], DC[d]) for d in directions}, fills={(0, 0): FIRE})


def balls_board(title: str, balls: Sequence[Ball], n: int, centre: Cell = (0, 0)) -> Board:
    """Each cell's masses, with their speeds below, and an arrowhead for each direction."""
    cells = group(list(balls))
    strays = [cell for cell in cells if not inside(cell, n)]
    spans = zip((0, 0), (n - 1, n - 1), *strays)
    down, across = (window(at, range(min(on), max(on) + 1)) for at, on in zip(centre, spans))
    board = Board(title, down, across, n=n, roomy=True)
    shown = filter(board.has, product(board.rows, board.cols))
    empty = dict.fromkeys(shown, "")  # so that no row or column is trimmed away
    texts = {cell: _texts(here, n) for cell, here in cells.items()}
    board.values = empty | {cell: masses for cell, (masses, _) in texts.items()}
    board.notes = {cell: speeds for cell, (_, speeds) in texts.items() if speeds}
    board.fills = dict.fromkeys(cells, FIRE)
    board.pointers = [((r, c), (DR[d], DC[d])) for r, c, _, _, d in balls if d in range(8)]
    board.marks = {"off the grid": strays}
    return board


def _texts(here: list[Ball], n: int) -> tuple[str, str]:
    """The masses and the speeds. Long ones get a line to a fireball, or else are added up."""
    _, _, masses, speeds, _ = zip(*here)
    listed = "+".join(map(str, masses)), "s " + ",".join(map(str, speeds))
    if len(here) == 1 or (len(here) <= 3 and max(map(len, listed)) <= MOST_LETTERS):
        return listed
    if len(here) <= 3 and n <= LARGEST_WITH_LINES:
        return "\n".join(f"{m} s{s}" for m, s in zip(masses, speeds)), ""
    mass = f"{len(here)}×{masses[0]}" if len(set(masses)) == 1 else f"Σ{sum(masses)}"
    return mass, f"s {speeds[0]}" if len(set(speeds)) == 1 else f"s Σ{sum(speeds)}"


def listed(balls: Grid) -> list[Ball]:
    """A table of fireballs as plain.py keeps them."""
    return [(r, c, m, s, d) for r, c, m, s, d in balls.tolist()]


def crowds(balls: Grid) -> list[Cell]:
    """The cells that hold two or more."""
    places, counts = np.unique(balls[:, :2], axis=0, return_counts=True)
    return [(row, col) for row, col in places[counts >= 2].tolist()]


class FireballState(Drawable[World]):
    """The fireballs after one phase of one turn. The turn's number is `move`."""

    titles, captions, deep = TITLES, CAPTIONS, DEEP_FIRE

    @property
    def amounts(self) -> Grid:
        """The mass on each cell."""
        masses, balls = np.zeros((self.n, self.n), np.int64), self.world.balls
        balls = balls[((balls[:, :2] >= 0) & (balls[:, :2] < self.n)).all(axis=1)]
        np.add.at(masses, (balls[:, 0], balls[:, 1]), balls[:, MASS])
        return masses

    @property
    def fireballs(self) -> list[Ball]:
        """As plain.py keeps them, in reading order."""
        return sorted(listed(self.world.balls))

    @property
    def total(self) -> int:
        return int(self.world.balls[:, MASS].sum())

    @property
    def cell(self) -> Cell:
        """Where to look on a big grid: the first crowd, or else the first fireball."""
        return min(crowds(self.world.balls) or group(self.fireballs), default=(0, 0))

    def facts(self) -> dict[str, object]:
        now, before = self.world.balls, self.before.balls
        counts = {"count": len(now), "crowds": len(crowds(now)), "split": len(crowds(before))}
        return {"turn": self.move, "total": self.total, "gone": len(before) - len(now), **counts}

    def differences(self, other: Self) -> Grid:
        mine, theirs = group(self.fireballs), group(other.fireballs)
        differing = [cell for cell in sorted(mine | theirs) if mine.get(cell) != theirs.get(cell)]
        return np.array(differing, int).reshape(-1, 2)

    def board(self, centre: Cell, most: float, differing: list[Cell] | None) -> Board:
        drawing = balls_board(self.title, self.fireballs, self.n, centre)
        emptied = group(listed(self.before.balls)).keys() - group(self.fireballs).keys()
        if self.phase == "move":
            drawing.marks["fireball was here"] = emptied
        changed = crowds(self.before.balls) if self.phase == "collide" else []
        drawing.mark_changes(emptied if self.phase == "vanish" else changed, differing)
        return drawing


def as_balls(rows: object, where: str, n: int) -> Grid:
    """Cells count from 0, and a mass may be 0."""
    count = COUNT.check(length(rows, where), where)
    columns = [
        Limit(tr_later("the row"), 0, n - 1),
        Limit(tr_later("the column"), 0, n - 1),
        TOTAL._replace(name=tr_later("the mass")),
        Limit(tr_later("the speed"), 0, 10**11),
        Limit(tr_later("the direction"), 0, 7),
    ]
    balls = table(rows, count, columns, where)
    TOTAL.check(sum(balls[:, MASS].tolist()), where)
    return balls


class FireballRun(SpellRun[World]):
    state, edited, plain_solve = FireballState, edited_files("fireball"), plain.solve

    def _likeness(self, world: World) -> object:
        return sorted(world.balls.tolist())  # their order means nothing

    def _returns(self) -> Mapping[str, Check]:
        return dict.fromkeys(["move", "collide", "vanish"], partial(as_balls, n=self.N))

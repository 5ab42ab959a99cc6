"""A run of the blizzard: its states, in words and as boards, and what its rules must return."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import product
from typing import Any

import numpy as np

from shark.blizzard import plain
from shark.blizzard.plain import find_runs, index_table, spiral
from shark.blizzard.rules import STEPS, Line, World
from shark.grid import ARROWS, Cell, Grid, frozen, inside
from sharkkit.core import Check, InputError, Limit, Phase, all_fit, bounds, length, tr, tr_later
from sharkkit.draw.board import Board, Drawable, window
from sharkkit.draw.colours import MARBLES, tint
from sharkkit.spells.runs import SpellRun, edited_files, pair_of

LENGTH = Limit(tr_later("the line's length"), 0, 100_000)
MARBLE = Limit(tr_later("a marble"), 0, LENGTH.high)  # changed rules can make one of any length
ON_THE_SHARK = tr_later(
    "row {row}, column {col} (counted from 1): the shark stands here, so it must be 0, not {marble}"
)
GAP = tr_later(
    "row {row}, column {col} (counted from 1): this cell is empty, but row {next_row}, "
    "column {next_col}, later on the spiral, holds a marble; an input may have no gap"
)
LONG_RUN = tr_later(
    "row {row}, column {col} (counted from 1): {count} marbles of number {marble} follow each "
    "other along the spiral from here; an input may have no run of four or more"
)
Marks = Mapping[str, Collection[int]]  # for each mark's name, indexes in the line
ACROSS = 12  # marbles in a row of the list under a grid
LARGEST_WITH_LIST = 7
DRAWN_LENGTH = Limit(LENGTH.name, 0, LARGEST_WITH_LIST**2 - 1)
TITLES = {
    "start": tr_later("Start"),
    "shatter": tr_later("Cast {move}: shatter {arrow} {s}"),
    "close_up": tr_later("Cast {move}: close up"),
    "explode": tr_later("Cast {move}: explode, wave {wave}"),
    "transform": tr_later("Cast {move}: transform"),
}
CAPTIONS = {
    "start": tr_later("Start. Marbles: {count:,}."),
    "shatter": tr_later(
        "Cast {move} goes {arrow} {s}. Marbles shattered: {gone:,}. Score: {score:,}."
    ),
    "close_up": tr_later("Cast {move}. The line closed up. Marbles: {count:,}. Score: {score:,}."),
    "explode": tr_later(
        "Cast {move}, wave {wave}. Marbles that exploded: {gone:,}. Score: {score:,}."
    ),
    "transform": tr_later(
        "Cast {move}. Each run became two marbles. Marbles: {count:,}. Score: {score:,}."
    ),
}
POINTS = Limit(tr_later("the points"), 0, 10**12)
ENDLESS = tr_later(
    "the waves of cast {move} never end: explode must give back a line with "
    "nothing to explode unchanged, and close_up must add no marbles"
)


def as_line(marbles: Any, where: str) -> Line:
    LENGTH.check(length(marbles, where), where)
    if getattr(marbles, "ndim", 0) == 1 and all_fit(marbles[:, None], bounds([MARBLE])):
        return marbles.astype(np.int64)
    return np.array([MARBLE.check(marble, where) for marble in marbles], np.int64)


def laid_out(line: Sequence[int], n: int) -> list[list[int]]:
    """As much of any line as fits on the grid."""
    grid = [[0] * n for _ in range(n)]
    for (row, col), marble in zip(spiral(n), line):
        grid[row][col] = marble
    return grid


def require_one_line(marbles: Grid, _: object) -> None:
    """What the statement promises: an empty centre, no gap, and no run of four."""
    grid, centre, path = marbles.tolist(), len(marbles) // 2, spiral(len(marbles))
    if marble := grid[centre][centre]:
        raise InputError(ON_THE_SHARK, row=centre + 1, col=centre + 1, marble=marble)
    line, start = [grid[row][col] for row, col in path], 0
    from_one = [(row + 1, col + 1) for row, col in path]
    for count, marble in find_runs(line):
        row, col = from_one[start]
        start += count
        if marble == 0 and start < len(line):
            next_row, next_col = from_one[start]
            raise InputError(GAP, row=row, col=col, next_row=next_row, next_col=next_col)
        if marble != 0 and count >= 4:
            raise InputError(LONG_RUN, row=row, col=col, count=count, marble=marble)


@dataclass
class LineBoard(Board):
    """Outside the grid, only a cell with a value gets a square, so a short line looks short."""

    def __post_init__(self) -> None:
        if self.n:  # a grid always has its shark, even one that a worksheet leaves blank
            self.marks["shark"] = [(self.n // 2, self.n // 2)]

    def has(self, cell: Cell) -> bool:
        return cell in self.values or inside(cell, self.n or 0)

    def put(self, line: Sequence[int], places: Sequence[Cell], marks: Marks) -> None:
        """Draw each marble, with its marks, in its place."""
        held = dict(zip(places, line))
        self.values = {**self.values, **held}
        self.fills = {**self.fills, **{at: tint(held[at], 3, MARBLES) for at in held}}
        for name, indexes in marks.items():
            marked = [places[i] for i in indexes if i < len(places) and self.has(places[i])]
            self.marks[name] = [*self.marks.get(name, []), *marked]

    def edges(self, cells: list[Cell]) -> list[list[tuple[float, float]]]:
        """Around the grid alone."""
        return super().edges([(0, 0), (self.n - 1, self.n - 1)]) if self.n else []


def grid_board(
    title: str, line: Sequence[int], n: int, centre: Cell = (0, 0), **marks: Collection[int]
) -> LineBoard:
    """The line along the spiral, between its walls."""
    rows, cols = window(centre[0], range(n)), window(centre[1], range(n))
    index, gaps = index_table(n), dict.fromkeys(product(rows, cols), 0)
    board = LineBoard(title, rows, cols, {**gaps, (n // 2, n // 2): ""}, n=n)
    board.put(line, spiral(n), marks)
    pairs = [((r, c), other) for r, c in gaps for other in [(r + 1, c), (r, c + 1)]]
    board.walls = [
        ((r, c), (r2, c2))
        for (r, c), (r2, c2) in pairs
        if max(r2, c2) < n and abs(index[r][c] - index[r2][c2]) != 1
    ]
    return board


def both_board(title: str, line: Sequence[int], n: int, marks: Marks) -> LineBoard:
    """The grid, and under it the same marbles as a list. Each cell shows its index."""
    room = n * n - 1
    board = grid_board(title, line, n, (0, 0), **marks)
    across = min(room, ACROSS)
    left = (n - across + 1) // 2
    places = [(n + 1 + i // across, left + i % across) for i in range(room + across)]
    board.put(line, places, {**marks, "off the grid": range(room, len(line))})
    numbered = [*enumerate(spiral(n)), *enumerate(places[: len(line)])]
    bursts = set(marks.get("exploded", ()))  # a burst fills its cell
    board.notes = {cell: str(i) for i, cell in numbered if i not in bursts}
    bottom, _ = places[-1 if len(line) > room else room - 1]
    board.rows, board.cols, board.first = range(bottom + 1), range(left, left + across), None
    return board


def lines_board(rows: Sequence[tuple[Sequence[int], Marks]], title: str = "") -> LineBoard:
    """Each (line, marks) as a row, with a blank row between two. A column is an index."""
    longest = max(len(line) for line, _ in rows)
    DRAWN_LENGTH.check(longest, tr("to draw every marble"))
    board = LineBoard(title, range(2 * len(rows) - 1), range(max(longest, 1)))
    board.row_names = [""] * len(board.rows)
    for row, (line, marks) in enumerate(rows):
        board.put(line, [(2 * row, i) for i in range(len(line))], marks)
    return board


class BlizzardState(Drawable[World]):
    """The line after one phase of one cast. The cast's number is `move`."""

    titles, captions, deep = TITLES, CAPTIONS, MARBLES[-1]

    @property
    def grid(self) -> Grid:
        return frozen(np.array(laid_out(self.world.line.tolist(), self.world.n)))

    amounts = grid

    @property
    def removed(self) -> list[int]:
        """The indexes at which this phase made a gap."""
        if self.phase not in ("shatter", "explode"):
            return []
        pairs = zip(self.before.line.tolist(), self.world.line.tolist())
        return [i for i, (old, new) in enumerate(pairs) if old != 0 and new == 0]

    @property
    def cell(self) -> Cell:
        """Where to look on a big grid: the first explosion, or else the shark."""
        n, bursts = self.world.n, self.marks.get("exploded")
        return spiral(n)[min(bursts)] if bursts and min(bursts) < n * n - 1 else (n // 2, n // 2)

    @property
    def scored_title(self) -> str:
        return tr("{title}. Score: {score}", title=self.title, score=self.score)

    def facts(self) -> dict[str, object]:
        line, score, _, cast, wave = self.world
        arrow, s = (ARROWS[STEPS[cast[0]]], cast[1]) if cast else ("", 0)
        count, gone = np.count_nonzero(line), len(self.removed)
        return {"arrow": arrow, "s": s, "wave": wave, "score": score, "count": count, "gone": gone}

    @property
    def marks(self) -> dict[str, Collection[int]]:
        return {"shattered" if self.phase == "shatter" else "exploded": self.removed}

    def board(self, centre: Cell, most: float, differing: list[Cell] | None) -> Board:
        n, line, marks = self.world.n, self.world.line.tolist(), self.marks
        index = index_table(n)
        marks["differs"] = [index[row][col] for row, col in differing or []]
        title = self.title if differing is None else self.scored_title  # it may be all that differs
        if n <= LARGEST_WITH_LIST:
            return both_board(title, line, n, marks)
        return grid_board(title, line, n, centre, **marks)


class BlizzardRun(SpellRun[World]):
    state, edited, plain_solve = BlizzardState, edited_files("blizzard"), plain.solve

    def phases(self) -> Iterator[Phase[World]]:
        for move, phase, world in super().phases():
            if world.wave > world.n**2:
                raise InputError(ENDLESS, move=move)
            yield move, phase, world

    def _returns(self) -> Mapping[str, Check]:
        scored = pair_of(line=as_line, points=POINTS.check)
        steps = {"shatter": scored, "close_up": as_line, "explode": scored, "transform": as_line}
        return {**steps, "least": Limit("`least`", 1, LENGTH.high).check}

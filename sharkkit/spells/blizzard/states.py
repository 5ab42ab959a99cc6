"""One state of the blizzard, in words and as a board. A small grid has its line under it."""

from collections.abc import Collection

import numpy as np

from shark.blizzard.plain import index_table, spiral
from shark.blizzard.rules import STEPS, World
from shark.grid import ARROWS, Cell, Grid, frozen
from sharkkit.core.translation import tr, tr_later
from sharkkit.draw.board import Board, Drawable
from sharkkit.draw.colours import MARBLES
from sharkkit.spells.blizzard.boards import LARGEST_WITH_LIST, both_board, grid_board
from sharkkit.spells.blizzard.lines import laid_out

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


class BlizzardState(Drawable[World]):
    """The line after one phase of one cast. The cast's number is `move`."""

    titles, captions = TITLES, CAPTIONS
    deep = MARBLES[-1]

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
        return grid_board(title, line, n, marks, centre)

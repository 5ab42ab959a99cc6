"""Pair the tables of two games, and find the turn in which they part."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import product
from typing import NamedTuple, TypeAlias

import numpy as np

from shark.grid import Grid
from sharkkit.judge.pairing.games import BORDER, NOTHING, Game, Table
from sharkkit.judge.record import Moment

Window: TypeAlias = tuple[slice, slice]

CORNERS = list(product(range(BORDER + 1), repeat=2))
TELLING_TOTAL = 10
TELLING_TURNS = 2  # two grids that start blank must change alike this often to be one grid


class View(NamedTuple):
    """A table without its border."""

    game: Game
    table: Table
    window: Window
    codes: Mapping[int, int] = {}  # the learner's number for each of its own, where they differ

    def at(self, moments: Sequence[Moment]) -> Grid:
        grids = [self.table.at(moment, self.game.input.size)[self.window] for moment in moments]
        return _recoded(np.array(grids), self.codes)


@dataclass(frozen=True)
class Match:
    """Each array has the start, and then the end of each turn that can be compared."""

    yours: Grid
    right: Grid
    views: Sequence[View] = ()  # the learner's and the reference's, unless the grids were printed

    @cached_property
    def differs(self) -> Grid:
        """Each may have its own numbers for an empty cell."""
        yours, right = self.yours, self.right
        empties = _empties(yours, right), _empties(right, yours)
        differs = (yours != right) & ~(empties[0] & empties[1])
        for one, other, grids in (*empties, right), (*reversed(empties), yours):
            first = one.any(axis=(1, 2)).argmax()
            if not other[: first + 1].any():  # the other program's empty cells are plain zeros
                differs &= ~(one & (grids == 0))
        return differs

    @cached_property
    def turn(self) -> int:
        """The first in which they differ, or else one more than were compared."""
        return next((t for t, each in enumerate(self.differs) if each.any()), len(self.differs))

    @property
    def has_parted(self) -> bool:
        return self.turn < len(self.differs)

    @property
    def excused(self) -> Grid:
        """Up to that turn, the cells whose numbers differ but were taken to be empty."""
        return ((self.yours != self.right) & ~self.differs)[: self.turn + 1]

    @property
    def shared_changes(self) -> int:
        one, other = (np.diff(each[: self.turn], axis=0) != 0 for each in (self.yours, self.right))
        return int((one & other).any(axis=(1, 2)).sum())


def best_match(mine: Game, reference: Game) -> Match | None:
    """Of the grids that both keep, the one that goes wrong first."""
    matches = list(_matches(mine, reference))
    matches.sort(key=lambda match: (-match.turn, match.differs[: match.turn + 1].sum()))
    loaded = [match for match in matches if np.ptp(match.yours[0]) and np.ptp(match.right[0])]
    if not loaded:
        alike = [match for match in matches if match.shared_changes >= TELLING_TURNS]
        summed = list(filter(_adds_up, matches))
        return alike[0] if alike else summed[0] if len(summed) == 1 else None
    kept, taken = [], set[tuple[int, Table]]()
    for match in loaded:  # each table has one partner
        tables = set(enumerate(view.table for view in match.views))
        if taken.isdisjoint(tables):
            kept.append(match)
            taken |= tables
    return min([match for match in kept if match.shared_changes] or kept, key=lambda m: m.turn)


def _adds_up(match: Match) -> bool:
    """Has each an even border, and the sum that its program prints?"""
    for view, grids in zip(match.views, (match.yours, match.right)):
        rows, cols = view.window
        total = grids[-1].clip(0).sum()
        is_printed = total >= TELLING_TOTAL and str(total) in view.game.recording.stdout.split()
        if rows.start != cols.start or not is_printed:
            return False
    return True


def _matches(mine: Game, reference: Game) -> Iterator[Match]:
    """A loop that is over keeps its last grid. A pass that both break off may be no turn."""
    unfinished = [game.turns for game in (mine, reference) if not game.is_over]
    count = 1 + min(unfinished, default=max(mine.turns, reference.turns))
    own, theirs = _histories(mine, count), _histories(reference, count)
    for other, whole in theirs.items():
        for (rows, cols), table, (top, left) in product(_windows(reference, whole), own, CORNERS):
            right = whole[:, rows, cols]
            window = slice(top, top + right.shape[1]), slice(left, left + right.shape[2])
            yours = own[table][:, *window]
            if yours.shape != right.shape or not (count == 1 or np.ptp(yours, axis=0).any()):
                continue
            right = _recoded(right, codes := _codes(yours, right))
            views = View(mine, table, window), View(reference, other, (rows, cols), codes)
            if Match(yours[:1], right[:1]).turn and (count == 1 or np.ptp(right, axis=0).any()):
                yield Match(yours, right, views)


def _codes(yours: Grid, right: Grid) -> dict[int, int]:
    """If the same kinds of things have other numbers, and no other kind comes later."""
    pairs = set(zip(right[0].ravel().tolist(), yours[0].ravel().tolist()))
    codes = dict(pairs)
    is_one_to_one = len(pairs) == len(codes) == len(set(codes.values())) > 2
    if not is_one_to_one or NOTHING in [*codes, *codes.values()]:
        return {}
    is_closed = np.isin(right, right[0]).all() and np.isin(yours, yours[0]).all()
    return {old: new for old, new in sorted(pairs) if old != new and is_closed}


def _recoded(grids: Grid, codes: Mapping[int, int]) -> Grid:
    kinds = [grids == old for old in codes]
    return np.select(kinds, list(codes.values()), grids) if codes else grids


def _histories(game: Game, count: int) -> dict[Table, Grid]:
    ends = (game.ends + game.ends[-1:] * count)[:count]
    return {t: np.array([t.at(moment, game.input.size) for moment in ends]) for t in game.tables()}


def _windows(game: Game, history: Grid) -> list[Window]:
    """Where the input's grid is, here or in a table of this size. Or the least that holds all."""
    start, changes = history[0], np.ptp(history, axis=0) > 0
    height, width = (each.max(initial=0) + 1 for each in (start != NOTHING).nonzero())
    others = [other for other in game.starts() if ((other == NOTHING) == (start == NOTHING)).all()]
    ranks: list[tuple[tuple[int, int], Window]] = []
    for (rows, cols), (top, left) in product(game.input.shapes, CORNERS):
        window, outside = (slice(top, top + rows), slice(left, left + cols)), start.clip(0)
        outside[window] = 0
        if top + rows > height or left + cols > width or min(rows, cols) < 3:
            continue
        if game.input.has(start[window]):
            ranks.append(((0, -rows), window))
        elif changes[window].sum() == changes.sum() > 0 and len(np.unique(outside)) <= 2:  # a wall
            is_like_another = any(game.input.has(other[window]) for other in others)
            ranks.append(((1, -rows) if is_like_another else (2, rows * cols), window))
    return [window for rank, window in ranks if rank == min(rank for rank, _ in ranks)]


def _empties(grids: Grid, others: Grid) -> Grid:
    """Cells of 0 or less, unless both start with that number. Or of one number above the rest."""
    blanks = grids <= 0
    empties = blanks & ~np.isin(grids, grids[0][grids[0] == others[0]])
    mark, blank_counts = grids.max(), blanks.sum(axis=(1, 2))
    is_marked, highest_at_start = grids == mark, grids[0][grids[0] == others[0]].max(initial=0)
    next_highest = grids[~is_marked].max(initial=0)
    stands_apart = next_highest <= highest_at_start < mark or 2 * next_highest < mark
    if not stands_apart or mark in others:
        return empties
    if is_marked[-1].sum() > 1:
        return empties | is_marked
    has_no_other_way = blank_counts.max() == blank_counts[0]  # a lone cell may just be large
    return empties | (is_marked & (others <= 0) & has_no_other_way)

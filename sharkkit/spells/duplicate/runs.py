"""A run of the duplicate: its states, in words and as boards, and what its rules must return."""

import re
from collections.abc import Collection, Mapping, Sequence
from decimal import Decimal
from functools import partial
from itertools import pairwise
from typing import Self

import numpy as np

from shark.duplicate import plain
from shark.duplicate.plain import DC, DR, Counts, Fish, Rows, per_cell
from shark.duplicate.rules import N, World
from shark.grid import ARROWS, Cell, Grid
from sharkkit.core import Check, InputError, Limit, cells_on, pair, square, tr, tr_later
from sharkkit.draw.board import Board, Drawable
from sharkkit.draw.colours import FISH
from sharkkit.spells.runs import SpellRun, edited_files, pair_of

CELLS = [(row, col) for row in range(N) for col in range(N)]
SMELLS = {1: "smell, timer 1", 2: "smell, timer 2", 3: "smell, timer 3"}  # not shown
TITLES = {
    "start": tr_later("Start"),
    "copy": tr_later("Round {move}: copy"),
    "swim": tr_later("Round {move}: fish move"),
    "eat": tr_later("Round {move}: shark {steps}"),
    "fade": tr_later("Round {move}: smells fade"),
    "appear": tr_later("Round {move}: copies appear"),
}
CAPTIONS = {
    "start": tr_later("Start. Fish: {total}."),
    "copy": tr_later("Round {move}, phase 1. Every fish was noted. Copies waiting: {waiting}."),
    "swim": tr_later("Round {move}, phase 2. The fish moved, but not their copies. Fish: {total}."),
    "eat": tr_later(
        "Round {move}, phase 3. The shark's path: {steps}. Eaten: {eaten}. Fish: {total}."
    ),
    "fade": tr_later(
        "Round {move}, phase 4. Every smell counted down. Cells that smell: {smelly}."
    ),
    "appear": tr_later("Round {move}, phase 5. Copies that appeared: {appeared}. Fish: {total}."),
}
PLACE = Limit(tr_later("a row or a column"), 0, N - 1)
DIRECTION = Limit(tr_later("the direction"), 1, 8)
MOST_ALIKE = 10**305  # more than the true rules can make, and 128 of these still fit in a float


def spelled(start: Cell, path: list[Cell]) -> str:
    """A path as arrows, such as "↑ ← ↓". A step to a cell that is no neighbour is a dot."""
    steps = [(r - row, c - col) for (row, col), (r, c) in pairwise([start, *path])]
    return " ".join(ARROWS.get(step, "·") for step in steps) or "·"


def short(count: int) -> str:
    """A count that fits in a cell or a caption."""
    return str(count) if count < 10**7 else f"{Decimal(count):.1e}"


def sea(
    title: str,
    fish: Counts,
    shark: Cell | None = None,
    smell: Rows | None = None,
    route: Sequence[Cell] = (),
) -> Board:
    """Each cell's number of fish, with an arrowhead for each way that they face.

    Of a reader's fish and route, whatever cannot be drawn is left out.
    """
    fish = {(r, c, d): n for (r, c, d), n in fish.items() if (r, c) in CELLS and 1 <= d <= 8}
    crowd = per_cell(fish)
    values = {(r, c): short(crowd[r][c]) if crowd[r][c] else "" for r, c in CELLS}
    board = Board(title, range(N), range(N), values, n=N, rim=FISH)
    board.fills = {(row, col): FISH for row, col, _ in fish}
    board.pointers = [((row, col), (DR[d], DC[d])) for row, col, d in fish]
    board.arrows = [[cell for cell in route if cell in CELLS]] if len(route) > 1 else []
    board.marks["shark"] = [shark] if shark else []
    if smell:
        board.marks |= smell_marks({(row, col): smell[row][col] for row, col in CELLS})
    return board


def smell_marks(timers: dict[Cell, int]) -> dict[str, Collection[Cell]]:
    """As many waves as the timer says, up to three."""
    return {
        name: [cell for cell, timer in timers.items() if min(timer, 3) == waves]
        for waves, name in SMELLS.items()
    }


class DuplicateState(Drawable[World]):
    """The world after one phase of one round. The round's number is `move`."""

    titles, captions = TITLES, CAPTIONS

    @property
    def amounts(self) -> Grid:
        """The fish on each cell. Counts beyond 64 bits stay Python's integers."""
        fits = sum(self.fish.values()) < 2**63
        return np.array(per_cell(self.fish), np.int64 if fits else object)

    @property
    def cell(self) -> Cell:
        return self.world.shark

    def facts(self) -> dict[str, object]:
        gained = self.total - sum(self.before.fish.values())
        return {
            "total": short(self.total),
            "waiting": short(sum(self.world.copies.values())),
            "steps": spelled(self.before.shark, self.world.path),
            "eaten": short(-gained),
            "appeared": short(gained),
            "smelly": np.count_nonzero(np.greater(self.world.smell, 0)),
        }

    def differences(self, other: Self) -> Grid:
        differing = {(row, col) for (row, col, _), _ in self.fish.items() ^ other.fish.items()}
        differing |= {(r, c) for r, c in CELLS if self.smell[r][c] != other.smell[r][c]}
        differing |= set(self.path) ^ set(other.path)
        differing |= {self.shark} ^ {other.shark}
        return np.array(sorted(differing), int).reshape(-1, 2)

    def board(self, centre: Cell, most: float, differing: list[Cell] | None) -> Board:
        drawing = sea(
            self.title, self.fish, self.shark, self.smell, [self.before.shark, *self.path]
        )
        drawing.roomy = True  # so that long counts stay clear of the arrowheads
        drawing.marks["copies wait"] = [(row, col) for row, col, _ in self.copies]
        drawing.mark_changes([], differing)
        return drawing


def pacman_hint(text: str) -> str:
    """For an input that has the shark's line before the fish."""
    widths = "".join(str(len(re.findall(r"\d+", line))) for line in text.splitlines())
    if not re.fullmatch("223+", widths.replace("0", "")):
        return ""
    return tr(
        "this looks like CodeTree's Pac-Man (팩맨), so use the problem pacman; or move Pac-Man's"
        " line to the end, and renumber the directions: 1 2 3 4 5 6 7 8 become 3 2 1 8 7 6 5 4"
    )


def as_counts(fish: object, where: str) -> Counts:
    """The same dict, without its counts of 0."""
    if not isinstance(fish, Mapping):
        fault = tr_later("{where} must be a dict {{(row, col, d): count}}, not {fish!r:.40}")
        raise InputError(fault, where=where, fish=fish)
    found = {}
    for key, value in fish.items():
        count = Limit(tr_later("a count")).check(value, where)
        if not 0 <= count <= MOST_ALIKE:
            raise InputError("{where}: a count must be from 0 to 10^305", where=where)
        if count:
            found[fish_key(key, where)] = count
    return found


def fish_key(key: object, where: str) -> Fish:
    if not isinstance(key, tuple | list) or len(key) != 3:
        raise InputError("{where}: expected (row, col, d), not {key!r:.40}", where=where, key=key)
    return *pair(key[:2], PLACE, where), DIRECTION.check(key[2], where)


def as_smell(rows: object, where: str) -> Rows:
    return square(rows, where, N, Limit(tr_later("a smell's timer"), 0, 10**9)).tolist()


class DuplicateRun(SpellRun[World]):
    state, edited, plain_solve = DuplicateState, edited_files("duplicate"), plain.solve

    def _returns(self) -> Mapping[str, Check]:
        return {
            "move_fish": as_counts,
            "best_path": partial(cells_on, n=N),
            "eat": pair_of(fish=as_counts, smell=as_smell),
            "fade": as_smell,
            "add_copies": as_counts,
        }

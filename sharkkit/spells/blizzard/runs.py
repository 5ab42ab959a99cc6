"""A run of the blizzard under any rules, with the state after every phase."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

import numpy as np

from shark.blizzard.plain import spiral
from shark.blizzard.rules import RULES, STEPS, Line, Rules, World, phases
from shark.grid import ARROWS, Cell, Grid, frozen
from sharkkit.core.guards import guarded, two_parts
from sharkkit.core.limits import InputError, Limit, length
from sharkkit.core.phased import PhasedRun, PhasedState
from sharkkit.core.runs import kept
from sharkkit.core.translation import tr, tr_later
from sharkkit.spells.blizzard.inputs import checked, laid_out

LENGTH = Limit(tr_later("the line's length"), 0, 100_000)
MARBLE = Limit(tr_later("a marble"), 0, LENGTH.high)  # changed rules can make one of any length
POINTS = Limit(tr_later("the points"), 0, 10**12)
LEAST = Limit("`least`", 1, LENGTH.high)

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
ENDLESS = tr_later(
    "the waves of cast {move} never end: explode must give back a line with "
    "nothing to explode unchanged, and close_up must add no marbles"
)


class State(PhasedState[World]):
    """The line after one phase of one cast. The cast's number is `move`."""

    spell = "blizzard"

    @property
    def grid(self) -> Grid:
        return frozen(np.array(laid_out(self.world.line.tolist(), self.world.n)))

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
        n = self.world.n
        bursts = spiral(n)[self.removed[0] :] if self.phase == "explode" and self.removed else []
        return bursts[0] if bursts else (n // 2, n // 2)

    @property
    def title(self) -> str:
        return self._filled(TITLES[self.phase])

    @property
    def caption(self) -> str:
        return self._filled(CAPTIONS[self.phase])

    def _filled(self, text: str) -> str:
        line, score, _, cast, wave = self.world
        arrow, s = (ARROWS[STEPS[cast[0]]], cast[1]) if cast else ("", 0)
        counts = {"count": np.count_nonzero(line), "gone": len(self.removed)}
        return tr(text, move=self.move, arrow=arrow, s=s, wave=wave, score=score, **counts)


class BlizzardRun(PhasedRun[State]):
    spell = "blizzard"
    state = State

    def __init__(self, grid: object, casts: object, rules: Rules = RULES) -> None:
        marbles, self.casts = checked(grid, casts)
        self.grid, self.rules, self.n = frozen(marbles), rules, len(marbles)
        safe = guarded(
            rules, RULES, "blizzard",
            shatter=_line_and_points, close_up=as_line, explode=_line_and_points, transform=as_line,
        )  # fmt: skip
        self._rules = replace(safe, least=LEAST.check(rules.least, "rules"))

    def __repr__(self) -> str:
        return tr("<blizzard run: N={n}, M={m}>", n=self.n, m=len(self.casts))

    @kept
    def answer(self) -> int:
        return self._last_world().score

    def _phases(self) -> Iterator[tuple[int, str, World]]:
        for move, phase, world in phases(self.grid, self.casts, self._rules):
            if world.wave > self.n**2:
                raise InputError(tr(ENDLESS, move=move))
            yield move, phase, world


def solve(grid: object, casts: object) -> int:
    """The score after the last cast."""
    return BlizzardRun(grid, casts).answer


def as_line(marbles: Any, where: str) -> Line:
    LENGTH.check(length(marbles, where), where)
    if isinstance(marbles, np.ndarray):
        marbles = marbles.tolist()
    return np.array([MARBLE.check(marble, where) for marble in marbles], int)


def _line_and_points(both: object, where: str) -> tuple[Line, int]:
    line, points = two_parts(both, where, "line", "points")
    return as_line(line, f"{where}, line"), POINTS.check(points, where)

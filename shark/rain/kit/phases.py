"""The moves of the rain, composed from a record of rules."""

from collections.abc import Iterator
from typing import Any

import numpy as np

from shark.grid import Grid, flags, inside
from shark.kit.limits import InputError, Limit
from shark.kit.progress import progress
from shark.rain.kit.inputs import Move, checked
from shark.rain.rules import BOJ, CODETREE, Rules

DIRECTIONS = {"boj": BOJ, "codetree": CODETREE}
THRESHOLD = Limit("the threshold", 1, 10**9)


def solve(grid: Any, moves: Any, directions: str = "boj") -> int:
    """The total water after the last move."""
    water, moves = checked(grid, moves)
    # A cell gains at most 5 a move. The narrowest integers that hold so much are the fastest.
    most = int(water.max()) + 5 * len(moves)
    start = water.astype(np.int16 if most < 2**15 else np.int32)
    for water, _, _ in phases(start, moves, numbered(directions)):  # noqa: B007
        pass
    return int(water.sum(dtype=np.int64))


def numbered(directions: str) -> Rules:
    """The true rules, with the direction numbers of "boj" or of "codetree"."""
    if directions not in DIRECTIONS:
        raise InputError(f"directions must be 'boj' or 'codetree', not {directions!r}")
    return Rules(directions=DIRECTIONS[directions])


def phases(water: Grid, moves: list[Move], rules: Rules) -> Iterator[tuple[Grid, Grid, Grid]]:
    """(water, clouds, barred cells) at the start, and after each of every move's five phases."""
    threshold = THRESHOLD.check(rules.threshold, "rules")
    clouds = starting_flags(rules, len(water))
    barred = nowhere = np.zeros_like(clouds)
    yield water, clouds, nowhere
    for d, s in progress(moves, "moves"):
        reached = rules.move_clouds(clouds, rules.directions[d], s)
        yield water, reached, nowhere
        water = rules.rain_on(water, reached)
        yield water, reached, nowhere
        barred = rules.bar(barred, clouds, reached)
        yield water, nowhere, barred
        water = rules.copy_water(water, reached)
        yield water, nowhere, barred
        water, clouds = rules.form_clouds(water, barred, threshold)
        yield water, clouds, barred


def starting_flags(rules: Rules, n: int) -> Grid:
    if not callable(rules.first_clouds):
        raise InputError("first_clouds must be a function of n, such as lambda n: [(0, 0)]")
    clouds = list(rules.first_clouds(n))
    for cloud in clouds:
        if not inside(cloud, n):
            raise InputError(f"the first cloud {cloud} is outside rows and columns 0 to {n - 1}")
    return flags(clouds, n)

"""What the rain's rules must be, and must return."""

from collections.abc import Callable, Mapping
from copy import copy
from dataclasses import replace
from typing import Any

from shark.grid import Grid, Offset, inside
from shark.kit.guards import Result, cell_list, guard, square
from shark.kit.limits import InputError, Limit, pair
from shark.rain.kit.inputs import Move
from shark.rain.rules import RULES, Rules

THRESHOLD = Limit("the threshold", 1, 10**9)
WATER = Limit("an amount of water", 0, 10**11)  # the total of the largest grid still fits int64
FLAG = Limit("a flag", 0, 1)


def checked_rules(rules: Rules, n: int, moves: list[Move]) -> Rules:
    """The same rules for this input, giving either a sound result or an InputError."""
    if not isinstance(rules, Rules):
        raise InputError(f"the rules must be given as rain.Rules(...), not {rules!r:.40}")

    def rule(name: str, check: Callable[[Any, str], Result]) -> Callable[..., Result]:
        """A rule gets copies of the grids, and so may change them in place."""
        guarded = guard(rules, RULES, name, check)
        return lambda *arguments: guarded(*map(copy, arguments))

    def water(rows: object, where: str) -> Grid:
        return square(rows, where, n, WATER)

    def flags(rows: object, where: str) -> Grid:
        return square(rows, where, n, FLAG).astype(bool)

    def water_and_clouds(both: object, where: str) -> tuple[Grid, Grid]:
        if not isinstance(both, tuple | list) or len(both) != 2:
            raise InputError(f"{where} must be a pair of grids: (water, clouds)")
        return water(both[0], f"{where}, water"), flags(both[1], f"{where}, clouds")

    first_clouds = rule("first_clouds", cell_list)(n)
    for cloud in first_clouds:
        if not inside(cloud, n):
            raise InputError(f"first_clouds gave {cloud}, outside rows and columns 0 to {n - 1}")
    return replace(
        rules,
        directions=checked_directions(rules.directions, moves),
        first_clouds=lambda n: first_clouds,
        move_clouds=rule("move_clouds", flags),
        rain_on=rule("rain_on", water),
        bar=rule("bar", flags),
        copy_water=rule("copy_water", water),
        threshold=THRESHOLD.check(rules.threshold, "rules"),
        form_clouds=rule("form_clouds", water_and_clouds),
    )


def checked_directions(directions: object, moves: list[Move]) -> dict[int, Offset]:
    if not isinstance(directions, Mapping):
        raise InputError("directions must be rain.BOJ, rain.CODETREE or a dict of {d: (dr, dc)}")
    for d, _ in moves:
        if d not in directions:
            raise InputError(f"directions has no entry for {d}, which a move uses")
    part = Limit("each of dr and dc")
    return {d: pair(offset, part, f"directions[{d!r}]") for d, offset in directions.items()}

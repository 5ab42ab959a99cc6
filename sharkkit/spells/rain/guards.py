"""What the rain's rules must be, and must return."""

from collections.abc import Mapping
from dataclasses import replace

from shark.grid import Grid, Offset, inside
from shark.rain.rules import RULES, Rules
from sharkkit.core.guards import cell_list, guarded, square, two_parts
from sharkkit.core.limits import FLAG, InputError, Limit, pair
from sharkkit.core.translation import tr, tr_later
from sharkkit.spells.rain.inputs import Move

THRESHOLD = Limit(tr_later("the threshold"), 1, 10**9)
WATER = Limit(tr_later("an amount of water"), 0, 10**11)  # the largest grid's total fits int64
STEP = Limit(tr_later("each of dr and dc"))


def checked_rules(rules: Rules, n: int, moves: list[Move]) -> Rules:
    """The same rules for this input, giving either a sound result or an InputError."""

    def water(rows: object, where: str) -> Grid:
        return square(rows, where, n, WATER)

    def flags(rows: object, where: str) -> Grid:
        return square(rows, where, n, FLAG).astype(bool)

    def water_and_clouds(both: object, where: str) -> tuple[Grid, Grid]:
        left, clouds = two_parts(both, where, "water", "clouds")
        return water(left, f"{where}, water"), flags(clouds, f"{where}, clouds")

    rules = guarded(
        rules,
        RULES,
        "rain",
        every=True,
        first_clouds=cell_list,
        move_clouds=flags,
        rain_on=water,
        bar=flags,
        copy_water=water,
        form_clouds=water_and_clouds,
    )
    first_clouds = rules.first_clouds(n)
    for cloud in first_clouds:
        if not inside(cloud, n):
            raise InputError(
                tr(
                    "first_clouds gave {cell}, outside rows and columns 0 to {last}",
                    cell=cloud,
                    last=n - 1,
                )
            )
    return replace(
        rules,
        directions=checked_directions(rules.directions, moves),
        first_clouds=lambda n: first_clouds,
        threshold=THRESHOLD.check(rules.threshold, "rules"),
    )


def checked_directions(directions: object, moves: list[Move]) -> dict[int, Offset]:
    if not isinstance(directions, Mapping):
        raise InputError(
            tr(
                "directions must be rain.BOJ, rain.CODETREE or a dict of {{d: (dr, dc)}}, "
                "not {given!r:.40}",
                given=directions,
            )
        )
    for d, _ in moves:
        if d not in directions:
            raise InputError(tr("directions has no entry for {d}, which a move uses", d=d))
    return {d: pair(offset, STEP, f"directions[{d!r}]") for d, offset in directions.items()}

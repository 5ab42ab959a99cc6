"""A run of the blizzard, and what its rules must return."""

from collections.abc import Iterator, Mapping

from shark.blizzard import plain
from shark.blizzard.rules import Line, World
from sharkkit.core import Check, InputError, Limit, Phase, tr_later, two_parts
from sharkkit.spells.blizzard.drawing import BlizzardState
from sharkkit.spells.blizzard.lines import LENGTH, as_line
from sharkkit.spells.runs import SpellRun, edited_files

POINTS = Limit(tr_later("the points"), 0, 10**12)
ENDLESS = tr_later(
    "the waves of cast {move} never end: explode must give back a line with "
    "nothing to explode unchanged, and close_up must add no marbles"
)


class BlizzardRun(SpellRun[World]):
    state, edited, plain_solve = BlizzardState, edited_files("blizzard"), plain.solve

    def phases(self) -> Iterator[Phase[World]]:
        for move, phase, world in super().phases():
            if world.wave > world.n**2:
                raise InputError(ENDLESS, move=move)
            yield move, phase, world

    def _returns(self) -> Mapping[str, Check]:
        return {
            "shatter": _line_and_points,
            "close_up": as_line,
            "least": Limit("`least`", 1, LENGTH.high).check,
            "explode": _line_and_points,
            "transform": as_line,
        }


def _line_and_points(both: object, where: str) -> tuple[Line, int]:
    line, points = two_parts(both, where, "line", "points")
    return as_line(line, f"{where}, line"), POINTS.check(points, where)

"""A run of the fireball, and what its rules must return."""

from collections.abc import Mapping
from functools import partial

from shark.fireball import plain
from shark.fireball.rules import MASS, World
from shark.grid import Grid
from sharkkit.core import Check, Limit, length, table, tr_later
from sharkkit.spells.fireball.drawing import FireballState
from sharkkit.spells.runs import SpellRun, edited_files

COUNT = Limit(tr_later("the number of fireballs"), 0, 90_000)
TOTAL = Limit(tr_later("the total mass"), 0, 10**18)  # so that every sum fits int64


def as_balls(rows: object, where: str, n: int) -> Grid:
    """Cells count from 0, and a mass may be 0."""
    COUNT.check(length(rows, where), where)
    columns = [
        Limit(tr_later("the row"), 0, n - 1),
        Limit(tr_later("the column"), 0, n - 1),
        TOTAL._replace(name=tr_later("the mass")),
        Limit(tr_later("the speed"), 0, 10**11),
        Limit(tr_later("the direction"), 0, 7),
    ]
    balls = table(rows, columns, where)
    TOTAL.check(sum(balls[:, MASS].tolist()), where)
    return balls


class FireballRun(SpellRun[World]):
    state, edited, plain_solve = FireballState, edited_files("fireball"), plain.solve

    def _likeness(self, world: World) -> object:
        return sorted(world.balls.tolist())  # their order means nothing

    def _returns(self) -> Mapping[str, Check]:
        return dict.fromkeys(["move", "collide", "vanish"], partial(as_balls, n=self.N))

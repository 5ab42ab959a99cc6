"""CodeTree's twins of the six spells. Each keeps its spell's rules, but for what is said here."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

from shark.blizzard import problem as blizzard
from shark.blizzard.rules import Line, shatter
from shark.duplicate import problem as duplicate
from shark.fireball import problem as fireball
from shark.firestorm import problem as firestorm
from shark.firestorm.rules import turn
from shark.grid import Grid
from shark.rain import problem as rain
from shark.tornado import problem as tornado
from sharkkit.core import USUAL_SECONDS, Case, Input, Int, Problem, Rows, tr_later
from sharkkit.spells import TWIN_NAMES

UNCHECKED = tr_later("CodeTree's limits for it are unchecked, so the cases stay on the safe side.")
MAZE_DIRECTIONS = {0: 4, 1: 2, 2: 3, 3: 1}  # → ↓ ← ↑, and the blizzard's numbers for them
PACMAN_DIRECTIONS = dict(zip(range(1, 9), [3, 2, 1, 8, 7, 6, 5, 4]))  # ↑ ↖ ← ↙ ↓ ↘ → ↗


class Twin:
    def __init__(
        self,
        spell: Problem[Any],
        directions: Mapping[int, int] = {},  # the spell's number for each of the twin's
        unlike: Sequence[str] = (),  # the spell's mistakes whose words would be untrue here
        remark: str = "",
        **changes: Any,
    ) -> None:
        self.spell, self.directions, self.unlike, self.remark = spell, directions, unlike, remark
        self.problem = replace(
            spell,
            name=TWIN_NAMES[spell.name],
            phases=lambda *given: spell.phases(*self._numbered(directions, given[:-1]), given[-1]),
            random_case=lambda random: self.from_spell(tuple(spell.random_case(random))),
            # We do not know CodeTree's time limits.
            time_limit={name: max(s, USUAL_SECONDS[name]) for name, s in spell.time_limits.items()},
            **changes,
        )

    def from_spell(self, case: Case) -> Case:
        """In the twin's own numbering."""
        return self._numbered({ours: its for its, ours in self.directions.items()}, case)

    def _numbered(self, numbers: Mapping[int, int], case: Case) -> Case:
        if not numbers:
            return case
        layout = self.problem.input
        ((name, part),) = [(n, p) for n, p in layout.parts.items() if isinstance(p, Rows)]
        at = [column.name for column in part.columns].index(rain.DIRECTION.name)
        parts: dict[str, Any] = layout.named(case)
        parts[name] = [(*row[:at], numbers[row[at]], *row[at + 1 :]) for row in parts[name]]
        return tuple(parts.values())


def slide_quarters(ice: Grid, level: int) -> Grid:
    """Each quarter of a block moves on without turning: turn the block, and each quarter back."""
    ice = turn(ice, level)
    for _ in range(3 if level else 0):
        ice = turn(ice, level - 1)
    return ice


def shatter_for_points(line: Line, index: Grid, d: int, s: int) -> tuple[Line, int]:
    after, _ = shatter(line, index, d, s)
    return after, int(line.sum() - after.sum())


def _ints(layout: Input, **highest: int) -> list[Int]:
    return [replace(each, high=highest.get(name, each.high)) for name, each in layout.ints.items()]


_TWINS = [
    Twin(tornado.PROBLEM),
    Twin(
        rain.PROBLEM,
        rules=rain.MIRRORED.rules,
        input=Input(
            [replace(rain.INPUT.ints["N"], low=3, high=15), rain.INPUT.ints["M"]],
            rain.INPUT.parts["grid"],
            Rows(
                "moves",
                "M",
                rain.DIRECTION,
                replace(rain.DISTANCE, high=lambda N: min(N, 10)),
                each=tr_later("move"),
            ),
        ),
    ),
    Twin(
        firestorm.PROBLEM,
        rules=firestorm.Rules(turn=slide_quarters),
        unlike=["melts-before-turning", "turns-anticlockwise", "turns-in-place", "quarters-slide"],
        remark=UNCHECKED,
    ),
    Twin(fireball.PROBLEM),
    Twin(
        blizzard.PROBLEM,
        MAZE_DIRECTIONS,
        rules=blizzard.Rules(shatter=shatter_for_points),
        input=Input(
            _ints(blizzard.INPUT, N=25),
            blizzard.INPUT.parts["grid"],
            Rows("casts", "M", replace(rain.DIRECTION, low=0, high=3), blizzard.DISTANCE),
            work=blizzard.INPUT.work,
            require=blizzard.INPUT.require,
        ),
        promises={tr_later("there is at least one monster"): lambda grid, _: any(map(any, grid))},
        unlike=["shattered-score", "directions-clockwise", "deletes-while-shattering"],
        remark=UNCHECKED,
    ),
    Twin(
        duplicate.PROBLEM,
        PACMAN_DIRECTIONS,
        input=Input(
            _ints(duplicate.INPUT, S=25),
            duplicate.INPUT.parts["shark"],
            duplicate.INPUT.parts["fish"],
            order="fish S shark",  # not shown
        ),
        unlike=["fish-turn-clockwise"],
        remark=UNCHECKED,
    ),
]
TWINS = {each.problem.name: each for each in _TWINS}

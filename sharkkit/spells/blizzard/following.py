"""How to follow a learner's marbles, on a grid or in a line."""

from collections.abc import Sequence
from functools import cache

from shark.blizzard.plain import spiral
from shark.blizzard.rules import STEPS
from shark.grid import ARROWS, flags
from sharkkit.core.inputs import Case
from sharkkit.judge.follow.guide import AnyState, Guide, Part
from sharkkit.spells.blizzard.cases import random_case
from sharkkit.translation import tr, tr_later

EXPLODING = tr_later("the closing up and exploding of cast {turn}")
NAMES: dict[str | int, str] = {
    "shatter": tr_later("the shattering of cast {turn}"),
    "close_up": EXPLODING,
    "explode": EXPLODING,
    "transform": tr_later("the transform of cast {turn}"),
}


@cache
def cases() -> Sequence[Case]:
    """In the first two, marbles of all three numbers explode, and a wave sets off another."""
    runs = [(5, 3, None), (5, 4, 14), (5, 6, None), (7, 4, None), (7, 6, 30)]
    found = [random_case(n, m, seed, marbles) for seed in (1, 2) for n, m, marbles in runs]
    return [random_case(7, 3, seed) for seed in (162, 294)] + found


def story(state: AnyState) -> str:
    if state.phase == "shatter":
        d, s = state.cast
        return tr("It goes {arrow} {s}, and leaves gaps.", arrow=ARROWS[STEPS[d]], s=s)
    if state.phase == "transform":
        return tr("Each run becomes two marbles: its length, then its number.")
    return tr("The line closes up, and runs of four or more explode, until there is none.")


MARBLES = tr_later("A line of marbles is laid along the spiral, from the shark ← ↓ → ↑.")
LINE = Part(lambda state: state.grid, MARBLES, lambda state: flags(spiral(state.n), state.n))
GUIDE = Guide(
    [
        LINE,
        Part(lambda state: state.score),
    ],
    cases,
    NAMES,
    story,
    endings=[tr_later("So the fault is in the score.")],
    path=spiral,
    shades="marbles",
)

"""How to follow a learner's marbles, on a grid or in a line."""

from collections.abc import Sequence
from functools import cache

import numpy as np

from shark.blizzard.plain import spiral
from sharkkit.core.inputs import Case
from sharkkit.core.translation import tr, tr_later
from sharkkit.judge.follow.guide import Guide, Measure, Stage
from sharkkit.spells.blizzard.cases import random_case
from sharkkit.spells.blizzard.states import BlizzardState

NAMES = {
    "start": tr_later("the start"),
    "shatter": tr_later("the shattering of cast {cast}"),
    "close_up": tr_later("the closing up and exploding of cast {cast}"),
    "explode": tr_later("the closing up and exploding of cast {cast}"),
    "transform": tr_later("the transform of cast {cast}"),
}
STORIES = {
    "start": tr_later("The spiral goes from the shark ← ↓ → ↑, and ends in the top left corner."),
    "shatter": tr_later(
        "Cast {cast} has d = {d} and s = {s}. The marbles that it hits become gaps."
    ),
    "close_up": (
        tr_later(
            "Next in cast {cast}, the line closes up, and runs of four or more explode, "
            "again and again until there is none."
        )
    ),
    "transform": tr_later(
        "Next in cast {cast}, each run becomes two marbles: its length, then its number."
    ),
}


@cache
def cases() -> Sequence[Case]:
    """Full grids and short lines. Later casts score from the marbles of earlier transforms."""
    runs = [(5, 3, None), (5, 4, 14), (5, 6, None), (7, 4, None), (7, 6, 30)]
    found = [random_case(n, m, seed, marbles) for seed in (1, 2) for n, m, marbles in runs]
    # In these, marbles of all three numbers explode, and a wave sets off another.
    return found + [random_case(7, 3, seed) for seed in (162, 294)]


def stage(state: BlizzardState) -> Stage:
    d, s = state.cast or (0, 0)
    name = tr(NAMES[state.phase], cast=state.move)
    story = tr(STORIES.get(state.phase, ""), cast=state.move, d=d, s=s)
    everywhere = np.ones(state.grid.shape, bool)
    return Stage(state.number, name, state.move, state.grid, everywhere, state.score, story, {})


GUIDE = Guide(
    cases,
    stage,
    shades="marbles",
    right_to_the_end=tr_later("So the fault is in the score."),
    measures=[
        Measure(
            tr_later(
                "What is compared is the marble in each cell, with a line laid along the spiral."
            ),
            lambda state: state.grid,
        )
    ],
    path=spiral,
    to_print=tr_later(
        "If you keep only a line, print that instead, with all its marbles in one row."
    ),
)

"""How to follow a learner's grid of ice."""

from collections.abc import Sequence
from functools import cache
from random import Random

import numpy as np

from sharkkit.core.inputs import Case
from sharkkit.core.translation import tr, tr_later
from sharkkit.judge.follow.guide import Guide, Measure, Stage
from sharkkit.spells.firestorm.sheets import holed_case
from sharkkit.spells.firestorm.states import FirestormState

NAMES = {
    "start": tr_later("the start"),
    "turn": tr_later("the turn of cast {cast}"),
    "melt": tr_later("the melt of cast {cast}"),
}
STORIES = {
    "turn": tr_later(
        "In cast {cast} the level is {level}, so each {size}×{size} block turns clockwise."
    ),
    "melt": tr_later(
        "Next in cast {cast}, each icy cell with fewer than three icy neighbours loses 1."
    ),
}


@cache
def cases() -> Sequence[Case]:
    random = Random(20058)
    runs = [(2, [1, 2]), (2, [2, 1]), (2, [1, 0, 2]), (2, [2, 0, 1]), (3, [2, 3]), (3, [1, 0, 2])]
    return [holed_case(n, levels, random) for n, levels in runs]


def stage(state: FirestormState) -> Stage:
    name = tr(NAMES.get(state.phase, ""), cast=state.move)
    story = tr(
        STORIES.get(state.phase, ""), cast=state.move, level=state.level, size=2**state.level
    )
    reasons = dict.fromkeys(state.melted, tr("since it has fewer than three icy neighbours"))
    everywhere = np.ones(state.ice.shape, bool)
    return Stage(state.number, name, state.move, state.ice, everywhere, None, story, reasons)


GUIDE = Guide(
    cases,
    stage,
    shades="ice",
    right_to_the_end=tr_later(
        "If your first number is wrong, look at how the ice is added up.\n"
        "If the second is, look at the search for lumps. Is its first cell marked as seen?"
    ),
    measures=[
        Measure(tr_later("What is compared is the ice in each cell."), lambda state: state.ice)
    ],
    skipped=["lumps"],
)

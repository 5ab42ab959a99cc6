"""How to follow a learner's grid of ice."""

from functools import cache
from random import Random

import numpy as np

from shark.firestorm.kit.cases import holed_case
from shark.firestorm.kit.runs import State
from shark.kit.judge.follow.guide import Guide, Measure, Stage
from shark.kit.judge.problem import Case

NAMES = {"start": "the start", "turn": "the turn of cast {cast}", "melt": "the melt of cast {cast}"}
STORIES = {
    "turn": "In cast {cast} the level is {level}, so each {size}×{size} block turns clockwise.",
    "melt": "Next in cast {cast}, each icy cell with fewer than three icy neighbours loses 1.",
}


@cache
def cases() -> list[Case]:
    random = Random(20058)
    runs = [(2, [1, 2]), (2, [2, 1]), (2, [1, 0, 2]), (2, [2, 0, 1]), (3, [2, 3]), (3, [1, 0, 2])]
    return [holed_case(n, levels, random) for n, levels in runs]


def stage(state: State) -> Stage:
    name = NAMES.get(state.phase, "").format(cast=state.move)
    story = STORIES.get(state.phase, "").format(
        cast=state.move, level=state.level, size=2**state.level
    )
    reasons = dict.fromkeys(state.melted, "since it has fewer than three icy neighbours")
    everywhere = np.ones(state.ice.shape, bool)
    return Stage(state.number, name, state.move, state.ice, everywhere, None, story, reasons)


GUIDE = Guide(
    cases,
    stage,
    turn="cast",
    right_to_the_end="So the fault is in adding up the ice, or in the search for the largest lump.",
    measures=[Measure("What is compared is the ice in each cell.", lambda state: state.ice)],
    skipped=["lumps"],
)

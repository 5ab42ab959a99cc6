"""How to follow a learner's grid of ice."""

from collections.abc import Sequence
from functools import cache
from random import Random

from sharkkit.core.inputs import Case
from sharkkit.judge.follow.guide import AnyState, Guide, Part
from sharkkit.spells.firestorm.sheets import holed_case
from sharkkit.translation import tr, tr_later


@cache
def cases() -> Sequence[Case]:
    random = Random(20058)
    runs = [(2, [1, 2]), (2, [2, 1]), (2, [1, 0, 2]), (2, [2, 0, 1]), (3, [2, 3]), (3, [1, 0, 2])]
    return [holed_case(n, levels, random) for n, levels in runs]


def story(state: AnyState) -> str:
    if state.phase == "melt":
        return tr("Each icy cell with fewer than three icy neighbours loses 1.")
    told = tr_later("The level is {level}, so each {size}×{size} block turns clockwise.")
    return tr(told, level=state.level, size=2**state.level)


GUIDE = Guide(
    [Part(lambda state: state.ice)],
    cases,
    {"turn": tr_later("the turn of cast {turn}"), "melt": tr_later("the melt of cast {turn}")},
    story,
    endings=[
        tr_later("The first number is wrong, so the fault is in adding up the ice."),
        tr_later("Only the second number is wrong, so the fault is in the search for lumps."),
    ],
    shades="ice",
)

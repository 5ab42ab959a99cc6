"""How to follow a learner's grid of water."""

from functools import cache
from random import Random

import numpy as np

from shark.grid import cells
from sharkkit.core.inputs import Case
from sharkkit.core.translation import tr
from sharkkit.judge.follow.guide import Guide, Stage
from sharkkit.spells.rain.states import RainState

AMOUNTS = [0, 0, 1, 1, 2, 2, 3, 4, 5, 6, 7, 8, 9]  # many are near the thresholds


@cache
def cases() -> list[Case]:
    """Short runs first. The long ones go in every direction, and within every judge's limits."""
    random = Random(21610)
    found: list[Case] = []
    for n, m in (5, 2), (5, 3), (5, 4), (5, 4), (5, 8), (5, 8), (4, 8), (6, 8), (5, 12):
        grid = [random.choices(AMOUNTS, k=n) for _ in range(n)]
        directions = random.sample(range(1, 9), 8) * 2
        found.append((grid, [(d, random.randint(1, n - 1)) for d in directions[:m]]))
    return found


def stage(state: RainState) -> Stage:
    name = tr("phase {phase} of move {move}", phase=state.phase, move=state.move)
    story = reason = ""
    if state.phase == 2:
        story = tr(
            "In move {move} the clouds go {heading}, and then it rains (phase 2).\n"
            "Rain on the wrong cells comes from where the clouds were, or from how they move.",
            move=state.move,
            heading=state.heading,
        )
        reason = tr("the rain of a cloud")
    elif state.phase == 4:
        story = tr("Next in move {move} comes the water copy (phase 4).", move=state.move)
        reason = tr("one for each wet diagonal neighbour")
    elif state.phase == 5:
        story = tr("Next in move {move}, new clouds form (phase 5).", move=state.move)
        reason = tr("for a new cloud")
    reasons = dict.fromkeys(cells(state.gained), reason)
    if state.phase == 5:
        reasons |= dict.fromkeys(cells(state.barred), tr("since it has just been rained on"))
    everywhere = np.ones(state.water.shape, bool)
    return Stage(state.number, name, state.move, state.water, everywhere, None, story, reasons)


GUIDE = Guide(cases, stage, shades="water")

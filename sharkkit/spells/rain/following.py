"""How to follow a learner's water and clouds."""

from collections.abc import Sequence
from functools import cache
from random import Random

from shark.grid import Cell, cells
from sharkkit.core.inputs import Case
from sharkkit.judge.follow.guide import AnyState, Guide, Part
from sharkkit.translation import tr, tr_later

AMOUNTS = [0, 0, 1, 1, 2, 2, 3, 4, 5, 6, 7, 8, 9]  # many are near the thresholds
STORIES = {
    2: tr_later("The clouds go {heading}, and then it rains (phase 2)."),
    4: tr_later("Each cell that was rained on gains 1 for each wet diagonal neighbour (phase 4)."),
    5: tr_later("New clouds form, and each takes 2 (phase 5)."),
}


@cache
def cases() -> Sequence[Case]:
    """Short runs first. The long ones go in every direction, and the last go round the grid."""
    random, found = Random(21610), []
    runs = [(5, 2), (5, 3), (5, 4), (5, 4), (5, 8), (5, 8), (4, 8), (6, 8), (5, 12)]
    for n, m, farthest in [*((n, m, n - 1) for n, m in runs), (5, 4, 5), (5, 4, 50), (5, 8, 50)]:
        grid = [random.choices(AMOUNTS, k=n) for _ in range(n)]
        directions = random.sample(range(1, 9), 8) * 2
        found.append((grid, [(d, random.randint(1, farthest)) for d in directions[:m]]))
    return found


def reasons(state: AnyState) -> dict[Cell, str]:
    barred = cells(state.barred) if state.phase == 5 else []
    return dict.fromkeys(barred, tr("it has just been rained on"))


CLOUDS = tr_later("What is compared is where the clouds are, with 1 for a cloud.")
GUIDE = Guide(
    [Part(lambda state: state.water), Part(lambda state: state.clouds, CLOUDS, phases=[5])],
    cases,
    dict.fromkeys(STORIES, tr_later("phase {phase} of move {turn}")),
    lambda state: tr(STORIES[int(state.phase)], heading=state.heading),
    reasons,
    endings=[tr_later("So the fault is in adding up the water at the end.")],
    wraps=True,
    shades="water",
)

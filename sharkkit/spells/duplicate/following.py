"""How to follow a learner's fish."""

from collections.abc import Sequence
from functools import cache, partial

import numpy as np

from shark.duplicate.plain import per_cell
from shark.duplicate.problem import random_input
from shark.grid import Grid
from sharkkit.core.inputs import Case
from sharkkit.core.translation import tr, tr_later
from sharkkit.judge.follow.guide import Guide, Measure, Stage
from sharkkit.spells.duplicate.boards import spelled
from sharkkit.spells.duplicate.states import DuplicateState

NAMES = {
    "start": tr_later("the start"),
    "swim": tr_later("the fish's move in round {move}"),
    "eat": tr_later("the shark's move in round {move}"),
    "appear": tr_later("the copies' arrival in round {move}"),
}
STORIES = {
    "swim": (
        tr_later(
            "In round {move} the fish move. The shark is on {shark}. "
            "The list of cells that smell is {smelly}.\n"
            "The checker does not see your shark or your smell, so compare those too."
        )
    ),
    "eat": tr_later(
        "Next in round {move}, the shark goes {steps} from {shark}, and eats on its way."
    ),
    "appear": tr_later(
        "Next in round {move}, the copies appear where the fish were before they moved."
    ),
}


@cache
def cases() -> Sequence[Case]:
    """Short runs first. A smell needs four rounds to come and go."""
    runs = [(8, 2), (10, 3), (8, 4), (6, 5), (6, 6)]
    found = [random_input(m, rounds, seed) for seed in (1, 2) for m, rounds in runs]
    # In these a fish is stuck, paths tie, and the shark can reach no fish.
    return found + [random_input(6, 5, seed) for seed in (4, 8, 37)]


def fish(state: DuplicateState) -> Grid:
    return np.array(per_cell(state.fish))


def directions(first: int, state: DuplicateState) -> Grid:
    """For each cell, the sum of its fish's directions, if ← has the number `first`."""
    sums = {(r, c, d): (d - 1 + first) * count for (r, c, d), count in state.fish.items()}
    return np.array(per_cell(sums))


def stage(state: DuplicateState) -> Stage:
    shark, smell = state.before.shark, np.argwhere(state.before.smell).tolist()
    story = tr(
        STORIES.get(state.phase, ""),
        move=state.move,
        shark=shark,
        smelly=[tuple(cell) for cell in smell],
        steps=spelled(shark, state.path),
    )
    name, grid = tr(NAMES.get(state.phase, ""), move=state.move), fish(state)
    return Stage(state.number, name, state.move, grid, np.ones(grid.shape, bool), None, story, {})


GUIDE = Guide(
    cases,
    stage,
    right_to_the_end=tr_later("So the fault is in counting the fish at the end."),
    measures=[
        Measure(tr_later("What is compared is the number of fish in each cell."), fish),
        Measure(
            tr_later("What is compared is the sum of the directions in each cell, with ← as 0."),
            partial(directions, 0),
            printed=False,
        ),
        Measure(
            tr_later("What is compared is the sum of the directions in each cell, with ← as 1."),
            partial(directions, 1),
            printed=False,
        ),
    ],
    skipped=["copy", "fade"],
    to_print=tr_later(
        "In place of grid[r_][c_], print the number of fish in the cell. Here n is 4."
    ),
)

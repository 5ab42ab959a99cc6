"""How to follow a learner's fish, shark and smell."""

from collections.abc import Sequence
from functools import cache, partial

import numpy as np

from shark.duplicate.plain import per_cell
from shark.duplicate.problem import random_input
from shark.grid import cells
from sharkkit.core.inputs import Case
from sharkkit.judge.follow.guide import AnyState, Guide, Part
from sharkkit.spells.duplicate.drawing import spelled
from sharkkit.translation import tr, tr_later

NAMES: dict[str | int, str] = {
    "swim": tr_later("the fish's move in round {turn}"),
    "eat": tr_later("the shark's move in round {turn}"),
    "fade": tr_later("the smell's fading in round {turn}"),
    "appear": tr_later("the copies' arrival in round {turn}"),
}
STORIES = {
    "swim": tr_later("The fish avoid the shark on {shark}, and these cells that smell: {smelly}."),
    "eat": tr_later("The shark goes {steps} from {shark}, and eats on its way."),
    "fade": tr_later("A smell stays for the next two rounds."),
    "appear": tr_later("The copies appear where the fish were before they moved."),
}
FISH = tr_later("What is compared is the number of fish in each cell.")
SMELL = tr_later("What is compared is which cells smell, with 1 for a smell.")
DIRECTIONS = [
    tr_later("What is compared is the sum of the directions in each cell, with ← as 0."),
    tr_later("What is compared is the sum of the directions in each cell, with ← as 1."),
]


@cache
def cases() -> Sequence[Case]:
    """A smell needs four rounds. In the last three, a fish is stuck, paths tie, and none eats."""
    runs = [(8, 2), (10, 3), (8, 4), (6, 5), (6, 6)]
    found = [random_input(m, rounds, seed) for seed in (1, 2) for m, rounds in runs]
    return found + [random_input(6, 5, seed) for seed in (4, 8, 37)]


def directions(first: int, state: AnyState) -> list[list[int]]:
    return per_cell({(r, c, d): (d - 1 + first) * many for (r, c, d), many in state.fish.items()})


def story(state: AnyState) -> str:
    shark, smelly = state.before.shark, cells(state.before.smell)
    steps = spelled(shark, state.path)
    return tr(STORIES[str(state.phase)], shark=shark, smelly=smelly, steps=steps)


PARTS = [
    Part(lambda state: per_cell(state.fish), FISH),
    Part(lambda state: state.shark),
    Part(lambda state: np.array(state.smell) > 0, SMELL),
    *(Part(partial(directions, first), words, modulus=8) for first, words in enumerate(DIRECTIONS)),
]
GUIDE = Guide(PARTS, cases, NAMES, story, endings=[tr_later("So the fault is in the last count.")])

"""How to follow a learner's grid of sand."""

from functools import cache
from random import Random

from shark.grid import flags
from shark.kit.judge.follow.guide import Guide, Stage
from shark.kit.judge.problem import Case
from shark.tornado.kit.runs import State
from shark.tornado.rules import HEADING_NAMES


@cache
def cases() -> list[Case]:
    """Every pile is 100 or more, so that each share is at least 1."""
    random, grids = Random(20057), []
    for n in 5, 5, 7:
        grids.append([[random.randint(100, 999) for _ in range(n)] for _ in range(n)])
        grids[-1][n // 2][n // 2] = 0
    return [(grid,) for grid in grids]


def stage(state: State) -> Stage:
    """Sand behind the tornado never flies again, so a right program need not keep count of it."""
    number, step = state.number, state.step
    behind = flags([state.path[index] for index in range(number + 1)], len(state.grid))
    story, reasons = "", {}
    if step:
        heading = HEADING_NAMES[step.heading]
        story = f"Step {number} heads {heading} to {step.y}, and scatters {step.sand}."
        if step.lost:
            story += f" Of that, {step.lost} leaves the grid."
        reasons = {step.y: "all its sand"}
        for cell, percent, _, _ in step.landings:
            reasons[cell] = "the rest (α)" if percent is None else f"the {percent}% share"
    return Stage(number, f"step {number}", number, state.grid, ~behind, state.lost, story, reasons)


GUIDE = Guide(cases, stage, turn="step", exact_after=2)

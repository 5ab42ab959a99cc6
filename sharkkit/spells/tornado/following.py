"""How to follow a learner's grid of sand."""

from functools import cache, partial
from random import Random

from shark.grid import Cell, Grid, cells, flags
from sharkkit.core.inputs import Case
from sharkkit.core.translation import tr
from sharkkit.judge.follow.guide import Guide, Stage
from sharkkit.spells.tornado.states import TornadoState, heading_label


@cache
def cases() -> list[Case]:
    """Every pile is 100 or more, so that each share is at least 1."""
    random, grids = Random(20057), []
    for n in 5, 5, 7:
        grids.append([[random.randint(100, 999) for _ in range(n)] for _ in range(n)])
        grids[-1][n // 2][n // 2] = 0
    return [(grid,) for grid in grids]


def stage(state: TornadoState) -> Stage:
    """Sand behind the tornado never flies again, so a right program need not keep count of it."""
    number, step = state.number, state.step
    behind = flags([state.path[index] for index in range(number + 1)], len(state.grid))
    story, reasons = "", {}
    if step:
        story = tr(
            "Step {number} heads {heading} to {y}, and scatters {sand}.",
            number=number,
            heading=heading_label(step.heading),
            y=step.y,
            sand=step.sand,
        )
        if step.lost:
            story += " " + tr("Of that, {lost} leaves the grid.", lost=step.lost)
        reasons = {step.y: tr("all its sand")}
        for cell, percent, _, _ in step.landings:
            if percent is None:
                reasons[cell] = tr("the rest (α)")
            else:
                reasons[cell] = tr("the {percent}% share", percent=percent)
    name, hint = tr("step {number}", number=number), partial(another_cell, state.cell)
    return Stage(number, name, number, state.grid, ~behind, state.lost, story, reasons, hint)


def another_cell(y: Cell, before: Grid, after: Grid) -> str:
    """A wrong path shows as a dozen wrong shares, so say so if another pile flew."""
    emptied = cells((before > 0) & (after == 0))
    if len(emptied) != 1 or emptied == [y] or after[y] < before[y]:
        return ""
    return tr(
        "Yours scatters the sand of {cell} instead. Check your path before your shares.",
        cell=emptied[0],
    )


GUIDE = Guide(cases, stage, exact_after=2)

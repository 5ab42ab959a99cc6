"""One state of a rain run, as a panel. Filmstrips and players are made of these."""

from typing import TYPE_CHECKING

from shark.display.board import HeatMap, Panel, amounts_board, window
from shark.display.style import DEEP_WATER, WATER
from shark.grid import Cell, Grid

if TYPE_CHECKING:
    from shark.rain.kit.runs import RainRun, State


def frame(run: "RainRun", state: "State", centre: Cell | None, beside: "State | None") -> Panel:
    most = max(int(run.grid.max()), 8)
    if centre is None:
        darkest = most + 2 * len(run.moves)  # a wet grid keeps gaining
        return HeatMap(state.title, state.water, darkest, DEEP_WATER)
    rows, cols = window(centre[0], range(run.n)), window(centre[1], range(run.n))

    def where(flags: Grid) -> list[Cell]:
        return [(row, col) for row in rows for col in cols if flags[row, col]]

    changed = where(state.gained)
    marks = {"cloud": where(state.clouds), "barred": where(state.barred), "changed": changed}
    if state.phase == 1:
        marks["cloud was here"] = where(state.clouds_before)
    if beside:
        differing = (state.water != beside.water) | (state.clouds != beside.clouds)
        marks["differs"] = where(differing | (state.barred != beside.barred))
        del marks["changed"]
    notes = {cell: f"{int(state.gained[cell]):+}" for cell in changed}
    view = {"rows": rows, "cols": cols, "marks": marks, "notes": notes}
    return amounts_board(state.title, state.water, WATER, most, **view)

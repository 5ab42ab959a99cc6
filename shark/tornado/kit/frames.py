"""One state of a tornado run, as a panel. Filmstrips and players are made of these."""

from typing import TYPE_CHECKING

from shark.display.board import WINDOW, HeatMap, Panel, amounts_board, window
from shark.display.style import DEEP_SAND, SAND
from shark.grid import Cell, inside

if TYPE_CHECKING:
    from shark.tornado.kit.runs import State, TornadoRun

MOST_DIFFERENCES = 22  # one step's worth in each run; more marks would hide the picture


def frame(run: "TornadoRun", state: "State", centre: Cell | None, beside: "State | None") -> Panel:
    if centre is None:
        most = 2 * float(run.grid.mean())
        last_lap = range(state.number, max(state.number - 4 * run.n, -1), -(run.n // 100 + 1))
        trail = [run.path[number] for number in reversed(last_lap)]
        return HeatMap(state.title, state.grid, most, DEEP_SAND, trail)
    border = max(state.border, beside.border if beside else 0)
    span = range(-border, run.n + border)
    rows, cols = window(centre[0], span), window(centre[1], span)
    shown = [(row, col) for row in rows for col in cols]
    differing = _differing(state, beside, shown) if beside else []
    outside = [at for at in shown if not inside(at, run.n) and (held(state, at) or at in differing)]
    aimed = state.step.landings if state.step else ()
    landings = [each for each in aimed if each.amount or each.cell in differing]
    recent = range(max(state.number - WINDOW**2, 0), state.number + 1)
    return amounts_board(
        state.title,
        state.grid,
        SAND,
        most=int(run.grid[max(rows[0], 0) : rows.stop, max(cols[0], 0) : cols.stop].max()),
        rows=rows,
        cols=cols,
        values={at: held(state, at) for at in outside},
        notes={each.cell: f"{'α:' * (each.percent is None)}+{each.amount}" for each in landings},
        marks={
            "tornado": [state.cell],
            "off the grid": {*outside, *(each.cell for each in landings if not each.inside)},
            "differs": differing,
        },
        trail=[run.path[number] for number in recent],
    )


def _differing(state: "State", beside: "State", shown: list[Cell]) -> list[Cell]:
    cells = [at for at in shown if held(state, at) != held(beside, at)]
    if len(cells) > MOST_DIFFERENCES:
        return []
    if state.cell != beside.cell:
        return [*cells, state.cell, beside.cell]
    if not cells and state.step and state.lost != beside.lost:  # only the count differs
        return [each.cell for each in state.step.landings if each.amount and not each.inside]
    return cells


def held(state: "State", cell: Cell) -> int:
    """The sand on a cell, whether that is on the grid or off it."""
    at = cell[0] + state.border, cell[1] + state.border
    return int(state.board[at]) if inside(at, len(state.board)) else 0

"""The tornado's figures. Each returns a picture or, given `ax`, draws its one board there."""

from collections.abc import Mapping
from typing import Any

import numpy as np
from matplotlib.axes import Axes
from matplotlib.colors import CenteredNorm

from shark.grid import Cell, Offset, inside
from shark.tornado import plain, rules
from shark.tornado.problem import run as run_of
from shark.tornado.rules import HEADINGS, MASK, RULES, Rules, World
from sharkkit.core import Limit, Run, State, pair, require_run, tr, tr_later
from sharkkit.draw.board import WINDOW, Board, table_board
from sharkkit.draw.colours import DEEP_SAND, LOST, PAPER, SAND, TORNADO, VISITED, tint
from sharkkit.draw.grids import as_grid
from sharkkit.draw.picture import Picture, drawn
from sharkkit.draw.plots import Chart, HeatMap, share_scale
from sharkkit.spells.tornado.runs import gains_of, heading_label, mask_board, path_board

DRAWN_SIZE = Limit("N", 3, WINDOW + 2, odd=True)


def empty_run(n: int, book: Rules = RULES) -> Run[World]:
    """A run with no sand. It refuses any N, path or mask that a tornado cannot have."""
    n = DRAWN_SIZE.check(n, tr("to draw every number"))
    return run_of(np.zeros((n, n), int), book)


def path(*sizes: int, rules: Rules = RULES, ax: Axes | None = None) -> Picture | Axes:
    """The path for each N."""
    runs = [empty_run(n, rules) for n in sizes]
    boards = [path_board(f"N = {run.n}", run.path, run.n) for run in runs]
    return drawn(*boards, title=tr("The step on which the tornado reaches each cell"), ax=ax)


def legs(n: int, *, ax: Axes | None = None) -> Picture | Axes:
    """Each cell shows the length of the leg that enters it."""
    board = path_board(tr("The last leg is marked"), empty_run(n).path, n)
    lengths = plain.leg_lengths(n)
    board.values = dict(zip(board.trail[1:], np.repeat(lengths, lengths)))
    board.marks = {"look here": board.trail[-lengths[-1] :]}
    return drawn(board, title=tr("The length of the leg that enters each cell"), ax=ax)


def growth(n: int, count: int = 6, *, ax: Axes | None = None) -> Picture | Axes:
    """The cells visited so far, after each of the first legs. The leg's own cells are framed."""
    cells, boards, done = list(empty_run(n).path), [], 0
    count = Limit(tr_later("the number of legs"), 1, 30).check(count, "growth")
    for leg, length in enumerate(plain.leg_lengths(n)[:count]):
        done += length
        visited = cells[: done + 1]
        height, width = np.ptp(visited[:-1], axis=0) + 1
        move = tr("{heading} {length}", heading=heading_label(leg % 4), length=length)
        if done < n * n - 1:
            shape = tr("the rectangle is {height} × {width}", height=height, width=width)
        else:
            shape = tr("the grid is full")
        board = path_board(f"{move}\n{shape}", visited, n)
        board.fills = dict.fromkeys(visited[:-1], VISITED)
        board.marks["changed"] = visited[-length:]
        boards.append(board)
    title = tr("Each leg runs along one side of the rectangle, and past it")
    return drawn(*boards, title=title, ax=ax)


def masks(
    *headings: int, rules: Rules = RULES, title: str | None = None, ax: Axes | None = None
) -> Picture | Axes:
    """The mask for each heading, by default all four."""
    checked = empty_run(3, rules).rules
    boards = [mask_board(heading, checked) for heading in headings or range(4)]
    if title is None:
        title = tr("Where the sand of y goes")
    return drawn(*boards, title=title, columns=4, ax=ax)


def follow(offset: Offset, turns: int = 3, *, ax: Axes | None = None) -> Picture | Axes:
    """One entry of the mask through its quarter turns, as a walk from y in two parts."""
    dr, dc = offset = pair(offset, Limit(tr_later("each of dr and dc"), -2, 2), tr("the offset"))
    route = [(0, c * int(np.sign(dc))) for c in range(abs(dc) + 1)]
    route += [(r * int(np.sign(dr)), dc) for r in range(abs(dr) + 1)]
    boards = []
    for heading in range(Limit("turns", 0, 3).check(turns, "follow") + 1):
        board, target = mask_board(heading), rules.face(offset, heading)
        board.title = tr("{heading}: (dr, dc) = {at}", heading=heading_label(heading), at=target)
        board.arrows = [[rules.face(cell, heading) for cell in route]]
        board.marks["look here"] = [target]
        boards.append(board)
    title = tr("One entry, followed as the mask turns left")
    return drawn(*boards, title=title, columns=4, ax=ax)


def table(heading: int) -> Picture:
    """One row of the offset tables, beside the cells that its entries point at."""
    board = mask_board(heading)
    offsets = [rules.face(offset, heading) for offset in MASK.offsets]
    board.title = tr("Heading {heading}. #j is entry j", heading=heading_label(heading))
    board.notes = {offset: f"#{entry}" for entry, offset in enumerate(offsets)}
    rows = [*zip(*offsets), [*(percent for _, percent in MASK.shares), "α"]]
    title = tr("dsx[{heading}][j], dsy[{heading}][j] and the share, for each j", heading=heading)
    strip = table_board(title, rows, row_names=["dsx", "dsy", "%"])
    strip.fills = {(2, entry): board.fills[offset] for entry, offset in enumerate(offsets)}
    return Picture(board, strip, title=tr("Each column of the table is one cell of the mask"))


def numbered_masks() -> Picture:
    """Where each entry of the offset tables points, for all four headings."""
    boards = [mask_board(heading) for heading in range(4)]
    for heading, board in enumerate(boards):
        entries = {rules.face(at, heading): f"#{j}" for j, at in enumerate(MASK.offsets)}
        board.values = {**board.values, **entries}
    title = tr("An entry keeps its number, and its share, as it turns")
    return Picture(*boards, title=title, columns=4)


def matrices(title: str, *, ax: Axes | None = None, **named: Any) -> Picture | Axes:
    """Small matrices side by side, with the first one's top right value marked in each."""
    grids = {name.replace("_", " "): as_grid(rows, name) for name, rows in named.items()}
    boards = [table_board(name, grid.tolist()) for name, grid in grids.items()]
    for board in boards:
        followed = boards[0].values[0, boards[0].cols[-1]]
        board.marks["look here"] = [at for at, value in board.values.items() if value == followed]
    return drawn(*boards, title=title, ax=ax)


def one_step(run: Run[World], number: int) -> Picture:
    """One step as before, shares and after, on the cells around y."""
    require_run(run, "tornado")
    number = Limit(tr_later("the step"), 1, len(run) - 1).check(number, tr("in this run"))
    old, new = run[number - 1 : number + 1]
    step, reach = new.step, new.reach
    assert step is not None  # only the start has none
    rows, cols = (range(place - reach, place + reach + 1) for place in step.y)
    if run.n <= 5:  # there is room for the whole grid
        rows, cols = (range(min(span.start, 0), max(span.stop, run.n)) for span in (rows, cols))
    fallen = [each.cell for each in step.landings if not each.inside]

    def board(title: str, amounts: Mapping[Cell, int], tornado: Cell) -> Board:
        fills = {cell: tint(amount, step.sand, SAND) for cell, amount in amounts.items()}
        drawing = Board(title, rows, cols, amounts, fills, n=run.n)
        drawing.marks = {"tornado": [tornado], "off the grid": fallen}
        return drawing

    def sand(state: State[World]) -> dict[Cell, int]:
        near = [(r, c) for r in rows for c in cols if inside((r, c), run.n)]
        return {at: state.fallen[at] for at in fallen} | {at: int(state.grid[at]) for at in near}

    labels: dict[Cell, list[str]] = {}
    for cell, percent, _, _ in step.landings:
        labels.setdefault(cell, []).append("α" if percent is None else f"{percent}%")
    before = board(tr("Before"), sand(old), step.x)
    before.trail = [step.x, step.y]
    shares = board(tr("The shares of {sand}", sand=step.sand), gains_of(step.landings), step.y)
    shares.notes = {cell: "+".join(names) for cell, names in labels.items()}
    after = board(tr("After: {lost} fell off", lost=step.lost), sand(new), step.y)
    title = tr(
        "Step {number}: {heading} from x = {x} to y = {y}", x=step.x, y=step.y, **new.facts()
    )
    return Picture(before, shares, after, title=title)


def heat(run: Run[World]) -> Picture:
    """The whole grid before and after, and the change."""
    require_run(run, "tornado")
    old, new = run.grid, run[-1].grid
    before = HeatMap(tr("Before"), old, [PAPER, DEEP_SAND])
    after = HeatMap(tr("After"), new, [PAPER, DEEP_SAND])
    share_scale([before, after])
    change = HeatMap(tr("After minus before"), new - old, [TORNADO, PAPER, DEEP_SAND])
    change.scale = CenteredNorm(0, max(abs(change.amounts).max(), 1))  # white means no change
    return Picture(before, after, change, title=tr("The sand on the grid"))


def losses(run: Run[World]) -> Picture:
    """Where the sand left, clockwise from the top left corner, and when."""
    require_run(run, "tornado")
    n, last = run.n, run[-1]
    # Count each fallen grain at the nearest cell of the edge.
    rows, cols = np.clip(np.array([*last.fallen], int).reshape(-1, 2), 0, n - 1).T
    place = np.where(rows <= cols, rows + cols, 4 * (n - 1) - rows - cols)
    along = np.bincount(place, np.array([*last.fallen.values()], float), 4 * (n - 1))
    last_laps = np.linspace(max(len(run) - 12 * n, 0), len(run) - 1, 25, dtype=int)
    numbers = sorted({*np.linspace(0, len(run) - 1, 12, dtype=int).tolist(), *last_laps.tolist()})
    lost = [state.lost for state in run.states(numbers)]
    edge, sand = tr("cells along the edge: top, right, bottom, left"), tr("sand")
    where, when = {tr("fell here"): along.tolist()}, {tr("lost so far"): lost}
    return Picture(
        Chart(tr("Where"), range(len(along)), where, edge, sand, colour=LOST),
        Chart(tr("When"), numbers, when, tr("step"), sand, colour=LOST),
        title=tr("The sand that left the grid"),
    )


def ahead_and_side() -> Picture:
    """The mask in the tornado's own terms, which are the same for every heading."""
    boards = [mask_board(heading) for heading in range(4)]
    for heading, board in enumerate(boards):
        ahead, side = HEADINGS[heading], HEADINGS[(heading + 1) % 4]
        board.notes = {ahead: tr("ahead"), side: tr("side")}
    title = tr("Ahead and sideways, the mask is the same for every heading")
    return Picture(*boards, title=title, columns=4)


def flat(n: int, *, ax: Axes | None = None) -> Picture | Axes:
    """Where each cell of a bordered grid is, when the rows are laid end to end."""
    span = range(empty_run(n).n + 4)
    places = {(row, col): row * len(span) + col for row in span for col in span}
    board = Board("", span, span, places)
    board.marks["off the grid"] = [(r, c) for r, c in places if not inside((r - 2, c - 2), n)]
    board.marks["tornado"] = [(len(span) // 2, len(span) // 2)]
    return drawn(board, title=tr("Each cell's index in the list"), ax=ax)

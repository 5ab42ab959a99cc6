"""The tornado's figures. Each takes data or rules and returns a picture."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any

import numpy as np

from shark.display.board import WINDOW, Board, Chart, HeatMap
from shark.display.figures import table_board
from shark.display.picture import Picture
from shark.display.style import DEEP_SAND, LOST, SAND, VISITED, tint
from shark.grid import Cell, Offset, inside
from shark.kit.limits import Limit
from shark.kit.views import evenly
from shark.tornado import rules
from shark.tornado.kit.frames import held
from shark.tornado.kit.mask import Mask
from shark.tornado.kit.runs import TornadoRun
from shark.tornado.rules import HEADING_NAMES, HEADINGS, MASK, RULES, Rules

DRAWN_SIZE = Limit("N", 1, WINDOW + 2)
WEST_TABLE = [*(offset for offset, _ in MASK.shares), MASK.alpha]


def path_board(title: str, cells: Sequence[Cell], n: int) -> Board:
    """A path, with the step on which it reaches each cell."""
    DRAWN_SIZE.check(n, "to draw every number")
    trail = [(row, col) for row, col in cells]
    strays = [cell for cell in trail if not inside(cell, n)]
    span = range(-1, n + 1) if strays else range(n)
    steps = {cell: step for step, cell in enumerate(trail)}
    marks = {"tornado": trail[-1:], "off the grid": strays}
    return Board(title, span, span, steps, marks={**marks}, trail=trail, n=n)


def path(*sizes: int, rules: Rules = RULES) -> Picture:
    """The path for each N."""
    boards = [path_board(f"N = {n}", rules.path(n), n) for n in sizes]
    return Picture(*boards, title="The step on which the tornado reaches each cell")


def legs(n: int) -> Picture:
    """Each cell shows the length of the leg that enters it."""
    board = path_board("The last leg is marked", rules.spiral(n), n)
    lengths = [length for length in rules.leg_lengths(n) for _ in range(length)]
    board.values = dict(zip(board.trail[1:], lengths))
    board.marks = {"look here": board.trail[1 - n :]}
    return Picture(board, title="The length of the leg that enters each cell")


def growth(n: int, count: int = 6) -> Picture:
    """The cells visited so far, after each of the first legs."""
    cells, boards, done = rules.spiral(n), [], 0
    for leg, length in enumerate(rules.leg_lengths(n)[:count]):
        done += length
        visited = cells[: done + 1]
        height, width = np.ptp(visited[:-1], axis=0) + 1
        title = f"{HEADING_NAMES[leg % 4]} {length}\nthe rectangle is {height} × {width}"
        boards.append(path_board(title, visited, n))
        boards[-1].fills = dict.fromkeys(visited[:-1], VISITED)
        boards[-1].marks["changed"] = visited[-length - 1 : -1]
    return Picture(*boards, title="Each leg adds one side to the rectangle behind the tornado")


def offsets_board(title: str, values: Mapping[Offset, object], reach: int = 2) -> Board:
    """Values around (0, 0). The row and column numbers are dr and dc."""
    span = range(-reach, reach + 1)
    return Board(title, span, span, values)


def mask_board(heading: int, book: Rules = RULES) -> Board:
    def at(offset: Offset) -> Offset:
        dr, dc = book.face(offset, heading)
        return dr, dc

    mask: Mask = book.mask
    x = (-HEADINGS[heading][0], -HEADINGS[heading][1])
    values = {x: "x", (0, 0): "y", at(mask.alpha): "α"}
    values |= {at(offset): f"{percent}%" for offset, percent in mask.shares}
    board = offsets_board(f"{heading}: {HEADING_NAMES[heading]}", values, max(mask.reach, 2))
    board.fills = {at(offset): tint(percent, 14, SAND) for offset, percent in mask.shares}
    board.fills |= {at(mask.alpha): SAND[-1]}
    board.trail, board.marks = [x, (0, 0)], {"tornado": [(0, 0)]}
    return board


def masks(*headings: int, rules: Rules = RULES, title: str = "Where the sand of y goes") -> Picture:
    """The mask for each heading, by default all four."""
    boards = [mask_board(heading, rules) for heading in headings or range(4)]
    return Picture(*boards, title=title, columns=4)


def follow(offset: Offset, turns: int = 3) -> Picture:
    """One entry of the mask through its quarter turns, as a walk from y in two parts."""
    dr, dc = offset
    route = [(0, c * int(np.sign(dc))) for c in range(abs(dc) + 1)]
    route += [(r * int(np.sign(dr)), dc) for r in range(abs(dr) + 1)]
    boards = []
    for heading in range(turns + 1):
        board = mask_board(heading)
        target = rules.face(offset, heading)
        board.title = f"{HEADING_NAMES[heading]}: (dr, dc) = {target}"
        board.arrows, board.marks["look here"] = (
            [[rules.face(at, heading) for at in route]],
            [target],
        )
        boards.append(board)
    return Picture(*boards, title="One entry, followed as the mask turns left", columns=4)


def table(heading: int) -> Picture:
    """One row of the offset tables, beside the cells that its entries point at."""
    offsets = [rules.face(offset, heading) for offset in WEST_TABLE]
    board = mask_board(heading)
    board.title = f"Heading {HEADING_NAMES[heading]}. #j is entry j"
    board.notes = {offset: f"#{entry}" for entry, offset in enumerate(offsets)}
    rows = [*zip(*offsets), [*(percent for _, percent in MASK.shares), "α"]]
    title = f"dsx[{heading}][j], dsy[{heading}][j] and the share, for each j"
    strip = table_board(title, rows, row_names=["dsx", "dsy", "%"])
    strip.fills = {(2, entry): board.fills[offset] for entry, offset in enumerate(offsets)}
    return Picture(board, strip, title="Each column of the table is one cell of the mask")


def numbered_masks() -> Picture:
    """Where each entry of the offset tables points, for all four headings."""
    boards = [mask_board(heading) for heading in range(4)]
    for heading, board in enumerate(boards):
        entries = {rules.face(at, heading): f"#{j}" for j, at in enumerate(WEST_TABLE)}
        board.values = {**board.values, **entries}
    return Picture(
        *boards, title="An entry keeps its number, and its share, as it turns", columns=4
    )


def matrices(title: str, **named: Any) -> Picture:
    """Small matrices side by side, with the first one's top right value marked in each."""
    followed = next(iter(named.values()))[0][-1]
    boards = [table_board(name.replace("_", " "), list(rows)) for name, rows in named.items()]
    for board in boards:
        board.marks["look here"] = [at for at, value in board.values.items() if value == followed]
    return Picture(*boards, title=title)


def one_step(run: TornadoRun, number: int) -> Picture:
    """One step as before, shares and after, on the cells around y."""
    Limit("the step", 1, len(run) - 1).check(number, "in this run")
    before, after = run[number - 1 : number + 1]
    step, reach = after.step, after.border
    rows, cols = (range(place - reach, place + reach + 1) for place in step.y)
    if run.n <= 5:  # there is room for the whole grid
        rows, cols = (range(min(span.start, 0), max(span.stop, run.n)) for span in (rows, cols))
    fallen = [each.cell for each in step.landings if not each.inside]

    def board(title: str, amount: Callable[[Cell], int], tornado: Cell, **more: Any) -> Board:
        near = [(r, c) for r in rows for c in cols if inside((r, c), run.n) or (r, c) in fallen]
        values = {cell: amount(cell) for cell in near}
        fills = {cell: tint(value, step.sand, SAND) for cell, value in values.items()}
        marks = {"tornado": [tornado], "off the grid": fallen}
        return Board(title, rows, cols, values, fills, marks={**marks}, n=run.n, **more)

    amounts = {each.cell: each.amount for each in step.landings}
    labels = {e.cell: "α" if e.percent is None else f"{e.percent}%" for e in step.landings}
    shares = board(
        f"The shares of {step.sand}", lambda at: amounts.get(at, 0), step.y, notes=labels
    )
    shares.values = amounts
    went = f"{HEADING_NAMES[step.heading]} from x = {step.x} to y = {step.y}"
    part = f", on part of a {run.n}×{run.n} grid" * (run.n > 5)
    return Picture(
        board("Before", lambda at: held(before, at), step.x, trail=[step.x, step.y]),
        shares,
        board(f"After: {step.lost} fell off", lambda at: held(after, at), step.y),
        title=f"Step {number}: {went}{part}",
    )


def heat(run: TornadoRun) -> Picture:
    """The whole grid, before and after."""
    most = float(run.grid.max())
    maps = [HeatMap(t, run[i].grid, most, DEEP_SAND) for i, t in [(0, "Before"), (-1, "After")]]
    return Picture(*maps, title="The sand on the grid")


def losses(run: TornadoRun) -> Picture:
    """Where the sand left, clockwise from the top left corner, and when."""
    n, last = run.n, run[-1]
    border, outside = last.border, last.board.copy()
    outside[border:-border, border:-border] = 0
    # Count each fallen grain at the nearest cell of the edge.
    rows, cols = (np.clip(index - border, 0, n - 1) for index in outside.nonzero())
    place = np.where(rows <= cols, rows + cols, 4 * (n - 1) - rows - cols)
    along = np.bincount(place, outside[outside.nonzero()].astype(float), 4 * (n - 1))
    numbers = sorted({*evenly(range(len(run)), 12), *evenly(range(len(run))[-12 * n :], 25)})
    lost = [state.lost for state in run.states(numbers)]
    where = {"fell here": (range(len(along)), along, LOST)}
    return Picture(
        Chart("Where", "cells along the edge: top, right, bottom, left", "sand", where),
        Chart("When", "step", "sand", {"lost so far": (numbers, lost, LOST)}),
        title="The sand that left the grid",
    )


def ahead_and_side() -> Picture:
    """The mask in the tornado's own terms, which are the same for every heading."""
    boards = [mask_board(heading) for heading in range(4)]
    for heading, board in enumerate(boards):
        ahead, side = HEADINGS[heading], HEADINGS[(heading + 1) % 4]
        board.notes = {ahead: "ahead", side: "side"}
    return Picture(
        *boards, title="Ahead and sideways, the mask is the same for every heading", columns=4
    )


def flat(n: int) -> Picture:
    """Where each cell of a bordered grid is, when the rows are laid end to end."""
    span = range(DRAWN_SIZE.check(n, "to draw every number") + 4)
    places = {(row, col): row * len(span) + col for row in span for col in span}
    border = [(row, col) for row, col in places if not inside((row - 2, col - 2), n)]
    marks = {"off the grid": border, "tornado": [(len(span) // 2, len(span) // 2)]}
    return Picture(
        Board("", span, span, places, marks={**marks}), title="Each cell's index in the list"
    )

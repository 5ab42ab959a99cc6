"""The rain's figures. Each returns a picture or, given `ax`, draws its one board there."""

from collections.abc import Callable, Collection, Mapping
from typing import Any

import numpy as np
from matplotlib.axes import Axes

from shark.display.board import WINDOW, Board, amounts_board
from shark.display.figures import cell_on, table_board
from shark.display.picture import Picture, drawn
from shark.display.plots import Chart
from shark.display.style import CLOUD, CLOUD_FILL, COPY_FILL, DEEP_WATER, WATER
from shark.grid import ARROWS, DIAGONALS, Cell, Offset, cells, inside
from shark.kit.limits import InputError, Limit, pair
from shark.rain.kit.inputs import MOVE, checked
from shark.rain.kit.runs import RainRun
from shark.rain.rules import BOJ, wrap

DRAWN_SIZE = Limit("N", 2, WINDOW)


def water_board(title: str, water: Any, marks: Mapping[str, Collection[Cell]]) -> Board:
    DRAWN_SIZE.check(len(water), "to draw every number")
    board = amounts_board(title, np.array(water), WATER, most=8)
    board.marks = dict(marks)
    return board


def compass_board(title: str, directions: Mapping[int, Offset]) -> Board:
    if not isinstance(directions, Mapping):
        raise InputError(f"{title} must be a table like rain.BOJ: {{d: (dr, dc)}}")
    numbers: dict[Offset, str] = {}
    for d, offset in directions.items():
        cell = pair(offset, Limit("each of dr and dc", -6, 6), f"to draw direction {d}")
        numbers[cell] = f"{numbers[cell]},{d}" if cell in numbers else str(d)
    reach = int(np.abs([(1, 1), *numbers]).max())
    span = range(-reach, reach + 1)
    return Board(title, span, span, numbers, arrows=[[(0, 0), offset] for offset in numbers])


def compass(*, ax: Axes | None = None, **named: Mapping[int, Offset]) -> Picture | Axes:
    """The direction numbers. The row and column numbers are dr and dc."""
    boards = [compass_board(name, directions) for name, directions in named.items()]
    return drawn(*boards, title="The direction numbers", ax=ax)


def tiled(cloud: Cell, d: int, s: int, n: int = 4) -> Picture:
    """A cloud's walk over copies of the grid, beside the same walk on the one real grid."""
    n = DRAWN_SIZE.check(n, "to draw every number")
    cloud = cell_on(n, n, cloud, "the cloud")
    dr, dc = BOJ[MOVE[0].check(d, "tiled")]
    s = Limit("s", 0, 12).check(s, "to draw every step")
    walk = [(cloud[0] + dr * step, cloud[1] + dc * step) for step in range(s + 1)]
    wrapped = [(wrap(row, n), wrap(col, n)) for row, col in walk]

    def whole_tiles(start: int, end: int) -> range:
        return range(min(start, end) // n * n, (max(start, end) // n + 1) * n)

    def board(title: str, route: list[Cell], rows: range, cols: range) -> Board:
        steps: dict[Cell, str] = {}
        for step, cell in enumerate(route):
            steps[cell] = f"{steps[cell]},{step}" if cell in steps else str(step)
        marks = {"cloud was here": route[:1], "cloud": route[-1:]}
        return Board(title, rows, cols, steps, marks={**marks}, n=n, tiled=True)

    rows, cols = whole_tiles(cloud[0], walk[-1][0]), whole_tiles(cloud[1], walk[-1][1])
    plane = board(f"On copies of the grid\nit ends at {walk[-1]}", walk, rows, cols)
    plane.arrows = [walk]
    plane.fills = {(r, c): COPY_FILL for r in rows for c in cols if not inside((r, c), n)}
    real = board(f"On the real grid\nit ends at {wrapped[-1]}", wrapped, range(n), range(n))
    return Picture(plane, real, title=f"From {cloud}, {s} steps {ARROWS[dr, dc]}, with N = {n}")


def remainders(
    n: int, *, ax: Axes | None = None, **named: Callable[[int, int], int]
) -> Picture | Axes:
    """What each function makes of the positions around 0. Results off the grid are marked."""
    n = DRAWN_SIZE.check(n, "to draw every number")
    positions = range(-n - 2, n + 2)
    boards = []
    for name, function in named.items():
        if not callable(function):
            raise InputError(f"{name} must be a function of (position, n)")
        results = {(0, position): function(position, n) for position in positions}
        marks = {"off the grid": [at for at, result in results.items() if result not in range(n)]}
        title = name.replace("_", " ")
        boards.append(Board(title, range(1), positions, results, marks={**marks}, row_names=[""]))
    title = f"Each position (grey) and its result, N = {n}"
    return drawn(*boards, title=title, columns=1, ax=ax)


def diagonals(water: Any, *centres: Cell, ax: Axes | None = None) -> Picture | Axes:
    """The diagonal neighbours that the copy looks at, for each of some cells."""
    water, _ = checked(water, [])
    n, boards = len(water), []
    for centre in centres:
        row, col = cell_on(n, n, centre, "the cell")
        near = [(row + dr, col + dc) for dr, dc in DIAGONALS]
        wet = [(r, c) for r, c in near if inside((r, c), n) and water[r][c] > 0]
        marks = {
            "look here": [(row, col)],
            "off the grid": [at for at in near if not inside(at, n)],
        }
        board = water_board(f"{(row, col)} gains {len(wet)}", water, marks)
        if marks["off the grid"]:
            board.rows = board.cols = range(-1, n + 1)
        board.arrows = [[cell, (row, col)] for cell in wet]
        boards.append(board)
    return drawn(*boards, title="One arrow for each wet diagonal neighbour", ax=ax)


def list_and_flags(run: RainRun, move: int, *phases: int) -> Picture:
    """The two records that a program keeps, a row for each phase. Phase 0 is before the move."""
    DRAWN_SIZE.check(_a_run(run).n, "to draw every number")
    boards = []
    for phase in phases or [0]:
        state = run.after(move, phase) if phase else run[run.numbers_of_move(move)[0]]
        listed = cells(state.clouds)
        flagged = state.barred if phase >= 3 else state.clouds
        marks = {"cloud": listed, "barred": cells(state.barred) if phase else []}
        sky = water_board(state.title if phase else f"Before move {move}", state.water, marks)
        rows = [[f"{r},{c}" for r, c in listed[i : i + 4]] for i in range(0, len(listed), 4)]
        as_list = table_board(f"The list: {len(listed)} cells", rows, first=None)
        as_list.cols = range(4)
        as_flags = table_board("The flags", flagged.astype(int).tolist())
        as_flags.fills = dict.fromkeys(cells(flagged), CLOUD_FILL)
        boards += [sky, as_list, as_flags]
    return Picture(*boards, title="The sky, and the two records of it")


def totals(run: RainRun) -> Picture:
    """The water and the number of clouds after each move."""
    numbers = range(0, len(_a_run(run)), 5)
    moves, water, clouds = zip(*[(s.move, s.total, s.clouds.sum()) for s in run.states(numbers)])
    return Picture(
        Chart("Total water", moves, {"total": water}, "move", "water", colour=DEEP_WATER),
        Chart("Clouds in the sky", moves, {"count": clouds}, "move", "clouds", colour=CLOUD),
        title=f"A whole run: N = {run.n}, M = {len(run.moves)}",
    )


def _a_run(run: RainRun) -> RainRun:
    if not isinstance(run, RainRun):
        raise InputError(f"expected rain.run(grid, moves), not {run!r:.40}")
    return run

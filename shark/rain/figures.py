"""The rain's figures. Each returns a picture or, given `ax`, draws its one board there."""

from collections.abc import Callable, Mapping
from typing import Any

from matplotlib.axes import Axes

from shark.grid import ARROWS, DIAGONALS, Cell, Offset, cells, inside
from shark.rain.problem import DIRECTION
from shark.rain.problem import run as run_of
from shark.rain.rules import BOJ, World, wrap
from sharkkit.core import InputError, Limit, Run, cell_on, pair, require_run, tr, tr_later, tr_n
from sharkkit.draw.board import Board, compass_board, drawn_size, step_numbers, table_board
from sharkkit.draw.colours import CLOUD, CLOUD_FILL, COPY_FILL, DEEP_WATER
from sharkkit.draw.picture import Picture, drawn
from sharkkit.draw.plots import Chart
from sharkkit.spells.rain.runs import water_board

STEP = Limit(tr_later("each of dr and dc"), -6, 6)


def compass(*, ax: Axes | None = None, **named: Mapping[int, Offset]) -> Picture | Axes:
    """The direction numbers. The row and column numbers are dr and dc."""
    boards = []
    for name, directions in named.items():
        if not isinstance(directions, Mapping):
            raise InputError("{name} must be a table like rain.BOJ: {{d: (dr, dc)}}", name=name)
        steps = {d: pair(directions[d], STEP, tr("to draw direction {d}", d=d)) for d in directions}
        boards.append(compass_board(name, steps))
    return drawn(*boards, title=tr("The direction numbers"), ax=ax)


def tiled(cloud: Cell, d: int, s: int, n: int = 4) -> Picture:
    """A cloud's walk over copies of the grid, beside the same walk on the one real grid."""
    n = drawn_size(n)
    cloud = cell_on(n, n, cloud, tr("the cloud"))
    dr, dc = BOJ[DIRECTION.limit({}).check(d, "tiled")]
    s = Limit("s", 0, 12).check(s, tr("to draw every step"))
    walk = [(cloud[0] + dr * step, cloud[1] + dc * step) for step in range(s + 1)]
    wrapped = [(wrap(row, n), wrap(col, n)) for row, col in walk]

    def whole_tiles(start: int, end: int) -> range:
        return range(min(start, end) // n * n, (max(start, end) // n + 1) * n)

    def board(title: str, route: list[Cell], rows: range, cols: range) -> Board:
        marks = {"cloud was here": route[:1], "cloud": route[-1:]}
        return Board(title, rows, cols, step_numbers(route), marks={**marks}, n=n, tiled=True)

    rows, cols = whole_tiles(cloud[0], walk[-1][0]), whole_tiles(cloud[1], walk[-1][1])
    title = tr("On copies of the grid\nit ends at {cell}", cell=walk[-1])
    plane = board(title, walk, rows, cols)
    plane.arrows = [walk]
    plane.fills = {(r, c): COPY_FILL for r in rows for c in cols if not inside((r, c), n)}
    title = tr("On the real grid\nit ends at {cell}", cell=wrapped[-1])
    real = board(title, wrapped, range(n), range(n))
    title = tr_n(
        "From {cell}, {count} step {arrow}, with N = {n}",
        "From {cell}, {count} steps {arrow}, with N = {n}",
        s,
        cell=cloud,
        arrow=ARROWS[dr, dc],
        n=n,
    )
    return Picture(plane, real, title=title)


def remainders(
    n: int, *, ax: Axes | None = None, **named: Callable[[int, int], int]
) -> Picture | Axes:
    """What each function makes of the positions around 0. Results off the grid are marked."""
    n = drawn_size(n)
    positions = range(-n - 2, n + 2)
    boards = []
    for name, function in named.items():
        if not callable(function):
            raise InputError("{name} must be a function of (position, n)", name=name)
        results = {(0, position): function(position, n) for position in positions}
        marks = {"off the grid": [at for at, result in results.items() if result not in range(n)]}
        title = name.replace("_", " ")
        boards.append(Board(title, range(1), positions, results, marks={**marks}, row_names=[""]))
    title = tr("Each position (grey) and its result, N = {n}", n=n)
    return drawn(*boards, title=title, columns=1, ax=ax)


def diagonals(water: Any, *centres: Cell, ax: Axes | None = None) -> Picture | Axes:
    """The diagonal neighbours that the copy looks at, for each of some cells."""
    water = run_of(water, []).grid
    n, boards = len(water), []
    for centre in centres:
        row, col = cell_on(n, n, centre, tr("the cell"))
        near = [(row + dr, col + dc) for dr, dc in DIAGONALS]
        wet = [(r, c) for r, c in near if inside((r, c), n) and water[r][c] > 0]
        title = tr("{cell} gains {amount}", cell=(row, col), amount=len(wet))
        board = water_board(title, water, {"look here": [(row, col)]})
        board.mark_strays(near)
        board.arrows = [[cell, (row, col)] for cell in wet]
        boards.append(board)
    return drawn(*boards, title=tr("One arrow for each wet diagonal neighbour"), ax=ax)


def list_and_flags(run: Run[World], move: int, *phases: int) -> Picture:
    """The two records that a program keeps, a row for each phase. Phase 0 is before the move."""
    require_run(run, "rain")
    drawn_size(run.n)
    boards = []
    for phase in phases or [0]:
        state = run.after(move, phase) if phase else run[run.numbers_of_move(move)[0]]
        listed = cells(state.clouds)
        flagged = state.barred if phase >= 3 else state.clouds
        marks = {"cloud": listed, "barred": cells(state.barred) if phase else []}
        title = state.title if phase else tr("Before move {move}", move=move)
        sky = water_board(title, state.water, marks)
        rows = [[f"{r},{c}" for r, c in listed[i : i + 4]] for i in range(0, len(listed), 4)]
        title = tr_n("The list: {count} cell", "The list: {count} cells", len(listed))
        as_list = table_board(title, rows, first=None)
        as_list.cols = range(4)
        as_flags = table_board(tr("The flags"), flagged.astype(int).tolist())
        as_flags.fills = dict.fromkeys(cells(flagged), CLOUD_FILL)
        boards += [sky, as_list, as_flags]
    return Picture(*boards, title=tr("The sky, and the two records of it"))


def totals(run: Run[World]) -> Picture:
    """The water and the number of clouds after each move."""
    require_run(run, "rain")
    numbers = range(0, len(run), 5)
    moves, water, clouds = zip(*[(s.move, s.total, s.clouds.sum()) for s in run.states(numbers)])
    water_chart = Chart(tr("Total water"), moves, {tr("total"): water}, tr("move"), tr("water"))
    sky = Chart(tr("Clouds in the sky"), moves, {tr("count"): clouds}, tr("move"), tr("clouds"))
    water_chart.colour, sky.colour = DEEP_WATER, CLOUD
    title = tr("A whole run: N = {n}, M = {m}", n=run.n, m=len(run.moves))
    return Picture(water_chart, sky, title=title)

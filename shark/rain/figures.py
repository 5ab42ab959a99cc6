"""The rain's figures. Each takes data or rules and returns a picture."""

from collections.abc import Collection, Mapping
from typing import Any

from shark.display.board import WINDOW, Board, Chart, amounts_board
from shark.display.figures import table_board
from shark.display.picture import Picture
from shark.display.style import CLOUD, CLOUD_FILL, COPY_FILL, DEEP_WATER, WATER
from shark.grid import ARROWS, DIAGONALS, Cell, Offset, cells, inside
from shark.kit.limits import Limit
from shark.rain.kit.inputs import MOVE
from shark.rain.kit.runs import RainRun
from shark.rain.rules import BOJ, wrap

DRAWN_SIZE = Limit("N", 2, WINDOW)


def water_board(title: str, water: Any, marks: Mapping[str, Collection[Cell]]) -> Board:
    DRAWN_SIZE.check(len(water), "to draw every number")
    return amounts_board(title, water, WATER, most=8, marks=dict(marks))


def compass_board(title: str, directions: Mapping[int, Offset]) -> Board:
    numbers = {offset: d for d, offset in directions.items()}
    arrows = [[(0, 0), offset] for offset in numbers]
    return Board(title, range(-1, 2), range(-1, 2), numbers, arrows=arrows)


def compass(**named: Mapping[int, Offset]) -> Picture:
    """The direction numbers. The row and column numbers are dr and dc."""
    boards = [compass_board(name, directions) for name, directions in named.items()]
    return Picture(*boards, title="The direction numbers")


def tiled(cloud: Cell, d: int, s: int, n: int = 4) -> Picture:
    """A cloud's walk over copies of the grid, beside the same walk on the one real grid."""
    DRAWN_SIZE.check(n, "to draw every number")
    dr, dc = BOJ[MOVE[0].check(d, "tiled")]
    Limit("s", 0, 12).check(s, "to draw every step")
    walk = [(cloud[0] + dr * step, cloud[1] + dc * step) for step in range(s + 1)]
    wrapped = [(wrap(row, n), wrap(col, n)) for row, col in walk]
    rows, cols = (range(min(0, *z) // n * n, (max(0, *z) // n + 1) * n) for z in zip(*walk))

    def board(title: str, route: list[Cell], rows: range, cols: range) -> Board:
        steps: dict[Cell, str] = {}
        for step, cell in enumerate(route):
            steps[cell] = f"{steps[cell]},{step}" if cell in steps else str(step)
        marks = {"cloud was here": route[:1], "cloud": route[-1:]}
        return Board(title, rows, cols, steps, marks={**marks}, n=n, tiled=True)

    plane = board(f"On copies of the grid\nit ends at {walk[-1]}", walk, rows, cols)
    plane.arrows = [walk]
    plane.fills = {(r, c): COPY_FILL for r in rows for c in cols if not inside((r, c), n)}
    real = board(f"On the real grid\nit ends at {wrapped[-1]}", wrapped, range(n), range(n))
    return Picture(plane, real, title=f"From {cloud}, {s} steps {ARROWS[dr, dc]}, with N = {n}")


def remainders(n: int, **named: Any) -> Picture:
    """What each function makes of the positions around 0. Results off the grid are marked."""
    positions = range(-n - 2, n + 2)
    boards = []
    for name, function in named.items():
        results = {(0, position): function(position, n) for position in positions}
        marks = {"off the grid": [at for at, result in results.items() if not 0 <= result < n]}
        title = name.replace("_", " ")
        boards.append(Board(title, range(1), positions, results, marks={**marks}, row_names=[""]))
    return Picture(*boards, title=f"Each position (grey) and its result, N = {n}", columns=1)


def diagonals(water: Any, *centres: Cell) -> Picture:
    """The diagonal neighbours that the copy looks at, for each of some cells."""
    n, boards = len(water), []
    for row, col in centres:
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
    return Picture(*boards, title="One arrow for each wet diagonal neighbour")


def list_and_flags(run: RainRun, move: int, *phases: int) -> Picture:
    """The two records that a program keeps, a row for each phase. Phase 0 is before the move."""
    DRAWN_SIZE.check(run.n, "to draw every number")
    boards = []
    for phase in phases:
        state = run.after(move, phase) if phase else run[5 * (move - 1)]
        listed = cells(state.clouds)
        flagged = state.barred if phase >= 3 else state.clouds
        marks = {"cloud": listed, "barred": cells(state.barred) if phase else []}
        sky = water_board(state.title if phase else f"Before move {move}", state.water, marks)
        rows = [[f"{r},{c}" for r, c in listed[i : i + 4]] for i in range(0, len(listed), 4)]
        as_list = table_board(f"The list: {len(listed)} cells", rows, first=None)
        as_flags = table_board("The flags", flagged.astype(int).tolist())
        as_flags.fills = dict.fromkeys(cells(flagged), CLOUD_FILL)
        boards += [sky, as_list, as_flags]
    return Picture(*boards, title="The sky, and the two records of it")


def totals(run: RainRun) -> Picture:
    """The water and the number of clouds after each move."""
    counts = [(s.move, s.total, s.clouds.sum()) for s in run.states(range(0, len(run), 5))]
    moves, water, clouds = zip(*counts)
    return Picture(
        Chart("Total water", "move", "water", {"total": (moves, water, DEEP_WATER)}),
        Chart("Clouds in the sky", "move", "clouds", {"count": (moves, clouds, CLOUD)}),
        title=f"A whole run: N = {run.n}, M = {len(run.moves)}",
    )

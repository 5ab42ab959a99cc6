"""The blizzard's figures. Each returns a picture."""

from collections.abc import Iterable
from itertools import accumulate, product

from shark.blizzard import plain
from shark.blizzard.problem import DISTANCE
from shark.blizzard.rules import STEPS, World
from shark.grid import ARROWS
from sharkkit.core import InputError, Limit, Run, State, require_run, tr, tr_later
from sharkkit.draw.board import drawn_size
from sharkkit.draw.colours import ICE
from sharkkit.draw.picture import Picture
from sharkkit.draw.views import MOST_PANELS
from sharkkit.spells.blizzard.runs import LENGTH, LineBoard, as_line, grid_board, lines_board


def numbering(n: int) -> Picture:
    """The spiral's cells, as the statement numbers them and as a list does."""
    titles = {1: tr("The statement counts from 1"), 0: tr("Our list counts from 0")}
    boards = [_numbered(title, n, first) for first, title in titles.items()]
    for board in boards:
        board.trail = plain.spiral(n)
    return Picture(*boards, title=tr("One corridor, from the shark to the top left"))


def aim(n: int, s: int) -> Picture:
    """The indexes that a cast of distance s hits, in each direction."""
    boards = []
    for d, (dr, dc) in STEPS.items():
        board = _numbered("", n, first=0)
        distances = range(1, DISTANCE.limit({"N": n}).check(s, "aim") + 1)
        hit = [(n // 2 + dr * k, n // 2 + dc * k) for k in distances]
        board.title = f"d = {d}: {ARROWS[dr, dc]}\n{[board.values[cell] for cell in hit]}"
        board.fills, board.arrows = dict.fromkeys(hit, ICE[2]), [[(n // 2, n // 2), *hit]]
        boards.append(board)
    return Picture(*boards, title=tr("The indexes that a cast hits, with s = {s}", s=s), columns=4)


def closing(line: object) -> Picture:
    """Where each marble goes when a line closes up."""
    before = as_line(line, tr("the line")).tolist()
    board = lines_board([(before, {}), (plain.close_up(before), {})])
    board.row_names = [tr("With gaps"), "", tr("Closed up")]
    kept = [i for i, marble in enumerate(before) if marble != 0]
    board.arrows = [[(0, old), (2, new)] for new, old in enumerate(kept)]
    return Picture(board, title=tr("Each marble slides one cell for each gap before it"))


def runs(line: object) -> Picture:
    """A line, cut into its runs. Under each run's first marble stands its length."""
    marbles = as_line(line, tr("the line")).tolist()
    board = lines_board([(marbles, {})])
    starts = _cut_into_runs(board, marbles)
    lengths = {(1, i): length for i, (length, _) in zip(starts, plain.find_runs(marbles))}
    board.values, board.rows = {**board.values, **lengths}, range(2)
    board.row_names = [tr("Marble"), tr("Length")]
    return Picture(board, title=tr("A thick line stands between two runs"))


def pairs(line: object, room: int) -> Picture:
    """Each run of a line, and the pair that it becomes."""
    before, room = as_line(line, tr("the line")).tolist(), LENGTH.check(room, "room")
    after = plain.transform(before, 2 * len(before))
    lost = {"off the grid": range(room, len(after))}
    board = lines_board([(before, {}), (after, lost)])
    board.row_names = [tr("Runs"), "", tr("Pairs")]
    starts = _cut_into_runs(board, before)
    board.walls = [*board.walls, *(((2, i - 1), (2, i)) for i in range(2, len(after), 2))]
    board.arrows = [[(0, start), (2, 2 * run)] for run, start in enumerate(starts)]
    return Picture(board, title=tr("Each run becomes (length, number)"))


def lines(run: Run[World], numbers: Iterable[int] | None = None, title: str = "") -> Picture:
    """The line in some states of a run, one under another. By default, in all of them."""
    require_run(run, "blizzard")
    states = list(run.states(range(len(run)) if numbers is None else numbers))
    Limit(tr_later("the number of states"), 1, MOST_PANELS).check(len(states), "lines")
    headings = [state.scored_title for state in states]
    return Picture(_headed(states, headings), title=title or tr("The line after each step"))


def parting(right: Run[World], wrong: Run[World], title: str = "") -> Picture:
    """The last line on which two runs agree, and what each makes of it."""
    require_run(right, "blizzard")
    number = right.first_difference(wrong)
    if not number:
        raise InputError("parting needs two runs that start alike, and then differ")
    before, ours, theirs = right[number - 1], right[number], wrong[number]
    named = tr("RIGHT. {title}", title=ours.title), tr("WRONG. {title}", title=theirs.title)
    board = _headed([before, ours, theirs], [before.title, *named])
    board.title = tr(
        "Final scores: right {right}, wrong {wrong}", right=right.answer, wrong=wrong.answer
    )
    if ours.phase == theirs.phase:
        differing = [i for i in board.cols if board.values.get((2, i)) != board.values.get((4, i))]
        board.marks["differs"] = [at for at in product([2, 4], differing) if board.has(at)]
    return Picture(board, title=title or tr("Where the two runs first differ"))


def _headed(states: list[State[World]], headings: list[str]) -> LineBoard:
    """The line of each state, under its heading."""
    rows = []
    for state in states:
        line, room = state.world.line.tolist(), state.world.n**2 - 1
        rows.append((line, {**state.marks, "off the grid": range(room, len(line))}))
    board = lines_board(rows)
    board.headings, board.first = headings, None
    board.rows, board.cols = range(-1, board.rows.stop), range(max(len(board.cols), 7))
    return board


def _numbered(title: str, n: int, first: int) -> LineBoard:
    n = drawn_size(n, least=3, odd=True)
    board = grid_board(title, range(first, first + n * n - 1), n)
    board.fills, board.first = {}, None
    return board


def _cut_into_runs(board: LineBoard, line: list[int]) -> list[int]:
    """Put walls between the runs of the top row, and return the index at which each starts."""
    starts = [0, *accumulate(length for length, _ in plain.find_runs(line))][:-1]
    board.walls = [((0, start - 1), (0, start)) for start in starts]
    return starts

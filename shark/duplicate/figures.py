"""The duplicate's figures. Cells count from 0."""

from itertools import product

from shark.duplicate.plain import DC, DR, Counts, Fish, Rows, best_path, eat, paths, per_cell, swim
from shark.duplicate.rules import N, World
from shark.grid import ARROWS, Cell
from sharkkit.core import InputError, Limit, Run, cell_on, cells_on, require_run, tr, tr_later
from sharkkit.draw.board import Board, offsets_board
from sharkkit.draw.colours import COPY_FILL, FISH
from sharkkit.draw.picture import Picture
from sharkkit.spells.duplicate.runs import (
    DuplicateState,
    as_counts,
    as_smell,
    fish_key,
    sea,
    short,
    smell_marks,
    spelled,
)

STEPS = {d: (DR[d], DC[d]) for d in range(1, 9)}


def compass() -> Picture:
    """The direction numbers, and the way that a blocked fish turns through them."""
    board = offsets_board("", {step: d for d, step in STEPS.items()}, 1, first=None, roomy=True)
    board.pointers = [(step, step) for step in STEPS.values()]
    board.arrows = [[STEPS[d] for d in (8, 7, 6, 5, 4, 3, 2, 1, 8)]]
    return Picture(board, title=tr("Anticlockwise, d goes down"))


def tries(*fish: Fish, shark: Cell, smell: Rows) -> Picture:
    """For each fish, the directions that it tries, written on the cells that they lead to."""
    shark, smell = cell_on(N, N, shark, tr("the shark")), as_smell(smell, "smell")
    boards = []
    for each in fish:
        row, col, d = fish_key(each, tr("a fish"))
        r, c, new_d = swim(row, col, d, shark, smell)
        stuck = (r, c) == (row, col)
        tried = [(d - 1 - turn) % 8 + 1 for turn in range(8 if stuck else (d - new_d) % 8 + 1)]
        ends = {(row + DR[k], col + DC[k]): k for k in tried}
        if stuck:
            title = tr("d = {d}: it stays, with d = {new}", d=d, new=new_d)
        else:
            title = tr("d = {d}: it moves, with d = {new}", d=d, new=new_d)
        board = sea(title, {(row, col, d): 1}, shark, smell, [(row, col), (r, c)])
        board.mark_strays(ends, border=True)
        board.values = ends
        board.marks["blocked"] = [cell for cell in ends if cell != (r, c)]
        boards.append(board)
    return Picture(*boards, title=tr("The directions that one fish tries"))


def waiting(run: Run[World], move: int) -> Picture:
    """A round's grid and, under it, the copies that wait."""
    require_run(run, "duplicate")
    states = run.states(run.numbers_of_move(move)[1:])
    shown = [state for state in states if state.phase != "fade"]
    grids = [state.board(state.shark, 0, None) for state in shown]
    copies = []
    for state, grid in zip(shown, grids):
        count = short(sum(state.copies.values()))
        board = sea(tr("Copies waiting: {count}", count=count), state.copies)
        board.marks["copies wait"] = grid.marks.pop("copies wait")
        board.fills = dict.fromkeys(board.fills, COPY_FILL)
        grid.roomy = False  # four boards stand in a row
        copies.append(board)
    return Picture(*grids, *copies, title=tr("The grid changes, and the copies do not"), columns=4)


def all_paths(fish: Counts, shark: Cell) -> Picture:
    """The 64 paths in dictionary order, each with what it would eat."""
    fish, shark = as_counts(fish, "fish"), cell_on(N, N, shark, tr("the shark"))
    crowd = per_cell(fish)
    meals = {spelled(shark, p): sum(crowd[r][c] for r, c in set(p)) for p in paths(shark, 3)}
    words = {divmod(i, 16): " ".join(word) for i, word in enumerate(product("↑←↓→", repeat=3))}
    board = Board("", range(4), range(16), notes=words, first=None)
    board.values = {at: short(meals[word]) for at, word in words.items() if word in meals}
    board.fills = {at: FISH for at, word in words.items() if meals.get(word) == max(meals.values())}
    board.walls = [((row, col - 1), (row, col)) for row in range(4) for col in (4, 8, 12)]
    board.title = tr("The shark takes {steps}", steps=spelled(shark, best_path(fish, shark)))
    board.marks["off the grid"] = [at for at, word in words.items() if word not in meals]
    return Picture(board, title=tr("All 64 paths in dictionary order, and what each eats"))


def walk(fish: Counts, shark: Cell, path: list[Cell], smell: Rows | None = None) -> Picture:
    """The shark's start and each of its steps, with what it has eaten so far."""
    fish, shark = as_counts(fish, "fish"), cell_on(N, N, shark, tr("the shark"))
    path = cells_on(path, "path", N)
    Limit(tr_later("the number of steps"), 1, 7).check(len(path), tr("to draw every step"))
    smell = [[0] * N] * N if smell is None else as_smell(smell, "smell")
    boards = [sea(tr("Start"), fish, shark, smell)]
    for step, cell in enumerate(path, 1):
        meal = per_cell(fish)[cell[0]][cell[1]]
        fish, smell = eat(fish, smell, [cell])
        title = tr("Step {step} eats {meal}", step=step, meal=short(meal))
        boards.append(sea(title, fish, cell, smell, [shark, *path[:step]]))
    title = tr("The path {steps}, step by step", steps=spelled(shark, path))
    return Picture(*boards, title=title, columns=4)


def smell_age(run: Run[World], *cells: Cell) -> Picture:
    """For each cell, its timer through the first rounds. A column is a round."""
    require_run(run, "duplicate")
    rounds = range(min(Limit("S", 1, 1000).check(run.S, tr("to draw a timer")), 6))
    names = {"swim": tr("fish move"), "eat": tr("shark eats"), "fade": tr("smells fade")}
    states = [state for state in run[: 5 * len(rounds) + 1] if state.phase in names]
    boards = []
    for cell in cells:
        row, col = cell_on(N, N, cell, tr("the cell"))
        timers = {(i % 3, i // 3): state.smell[row][col] for i, state in enumerate(states)}
        title = tr("Cell {cell}, by round", cell=(row, col))
        board = Board(title, range(3), rounds, timers, first=1, roomy=True)
        board.row_names, board.marks = list(names.values()), smell_marks(timers)
        board.marks["blocked"] = [at for at, timer in timers.items() if at[0] == 0 and timer]
        boards.append(board)
    return Picture(*boards, title=tr("A smell's timer: read down each round"))


def counters(state: DuplicateState) -> Picture:
    """All 128 counters: a grid for each direction."""
    if not isinstance(state, DuplicateState):
        fault = tr_later("expected one state of a run, such as run[-1], not {state!r:.40}")
        raise InputError(fault, state=state)
    boards = []
    for d, step in STEPS.items():
        board = sea(f"d = {d} {ARROWS[step]}", {k: n for k, n in state.fish.items() if k[2] == d})
        board.pointers, board.first = [], None
        boards.append(board)
    title = tr("{total} fish in 128 counters", total=short(state.total))
    return Picture(*boards, title=title, columns=4)

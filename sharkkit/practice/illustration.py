"""A wrong result, drawn beside the right one."""

from collections.abc import Callable
from itertools import pairwise

from shark.grid import Cell
from sharkkit.draw import grids
from sharkkit.draw.board import WINDOW, Board
from sharkkit.draw.picture import Picture
from sharkkit.practice.attempts import Arguments
from sharkkit.practice.forms import is_grid, same
from sharkkit.translation import tr, tr_later

Draw = Callable[..., object]  # given a result and the arguments: a grid or a Board


def illustrate(
    draw: Draw | None, arguments: Arguments, right: object, got: object
) -> list[str | Picture]:
    """What to show under a wrong result."""
    parts: list[str | Picture] = []
    if is_grid(right) and is_grid(got):
        if _size(got) != _size(right):
            fault = tr_later("Your grid is {got}, but should be {right}.")
            parts.append(tr(fault, got=_size(got), right=_size(right)))
    elif isinstance(right, list) and isinstance(got, list) and len(got) != len(right):
        fault = tr_later("Your list has length {got}, but should have {right}.")
        parts.append(tr(fault, got=len(got), right=len(right)))
    pair = _drawn(draw, arguments, right, got) if draw else _differing_grids(right, got)
    if pair:
        ours, yours = pair
        ours.title = tr("Right: {title}", title=ours.title) if ours.title else tr("Right")
        yours.title = tr("Yours: {title}", title=yours.title) if yours.title else tr("Yours")
        _mark_differences(ours, yours)
        if not yours.marks["differs"] and _lines(ours) == _lines(yours):
            pair = [ours]  # the fault does not show on a board
        parts.append(Picture(*pair, title=tr("The smallest call that goes wrong")))
    return parts


def _size(grid: list[list[object]]) -> str:
    return f"{len(grid)}×{len(grid[0])}"


def _drawn(draw: Draw, arguments: Arguments, right: object, got: object) -> list[Board]:
    ours = draw(right, *arguments)
    try:
        yours = draw(got, *arguments)
        if isinstance(ours, Board) and isinstance(yours, Board):
            return [ours, yours]
        grids.as_grid(yours, "yours")
    except (LookupError, ValueError, TypeError):  # it is too far from right to be drawn
        return []
    return _boards(ours, yours)


def _differing_grids(right: object, got: object) -> list[Board]:
    """The results, if they are grids, or else the first grids in them that differ."""
    parts = zip(right, got) if isinstance(right, tuple) and isinstance(got, tuple) else None
    for ours, yours in parts or [(right, got)]:
        if _can_be_drawn(ours) and _can_be_drawn(yours) and not same(ours, yours):
            return _boards(ours, yours)
    return []


def _can_be_drawn(value: object) -> bool:
    """A grid, whose rows may be strings such as "#.#"."""
    if isinstance(value, list) and len(value) > 1 and all(isinstance(row, str) for row in value):
        return is_grid([list(row) for row in value])
    return is_grid(value)


def _boards(ours: object, yours: object) -> list[Board]:
    """Two grids. Big ones are shown around their first difference."""
    states = grids.states_of([ours, yours])
    most = float(states[0].amounts.max())
    boards = [state.board(states[1].cell, most, differing=[]) for state in states]
    for board in boards:
        board.title = ""
    return boards


def _lines(board: Board) -> set[tuple[Cell, Cell]]:
    return {step for line in [board.trail, *board.arrows] for step in pairwise(line)}


def _mark_differences(ours: Board, yours: Board) -> None:
    """Mark them on the reader's board, and widen both boards to show missing and extra entries."""
    differing = {at for at, _ in ours.texts().items() ^ yours.texts().items()}
    differing |= ours.values.keys() ^ yours.values.keys()
    differing |= {at for at, _ in set(ours.pointers) ^ set(yours.pointers)}
    for name in {*ours.marks, *yours.marks}:
        differing |= set(ours.marks.get(name, ())) ^ set(yours.marks.get(name, ()))
    yours.marks["differs"] = differing
    near = [(row, col) for row, col in differing if max(abs(row), abs(col)) <= WINDOW]
    rows = [*ours.rows, *yours.rows, *(row for row, _ in near)]
    cols = [*ours.cols, *yours.cols, *(col for _, col in near)]
    ours.rows = yours.rows = range(min(rows), max(rows) + 1)
    ours.cols = yours.cols = range(min(cols), max(cols) + 1)

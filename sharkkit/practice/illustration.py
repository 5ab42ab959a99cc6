"""A wrong result, drawn beside the right one."""

from itertools import pairwise

from shark.grid import Cell
from sharkkit.draw.board import WINDOW, Board
from sharkkit.draw.grids import states_of
from sharkkit.draw.picture import Picture
from sharkkit.practice.attempts import Arguments, Function
from sharkkit.practice.forms import is_table, same
from sharkkit.translation import tr, tr_later


def illustrate(
    draw: Function | None, arguments: Arguments, right: object, got: object
) -> list[str | Picture]:
    """What to show under a wrong result. `draw` makes a grid or a Board of a result."""
    parts: list[str | Picture] = []
    if isinstance(right, list) and isinstance(got, list) and _size(got) != _size(right):
        fault = tr_later("Yours has size {got}, but should have {right}.")
        parts.append(tr(fault, got=_size(got), right=_size(right)))
    try:
        pair = [draw(each, *arguments) for each in (right, got)] if draw else _grids(right, got)
        ours, yours = _boards(*pair)
    except (LookupError, ValueError, TypeError):  # it has no grid, or is too far from right
        return parts
    ours.title = tr("Right: {title}", title=ours.title) if ours.title else tr("Right")
    yours.title = tr("Yours: {title}", title=yours.title) if yours.title else tr("Yours")
    _mark_differences(ours, yours)
    shown = [ours, yours] if yours.marks["differs"] or _steps(ours) != _steps(yours) else [ours]
    return [*parts, Picture(*shown, title=tr("The smallest call that goes wrong"))]


def _size(items: list[object]) -> str:
    return f"{len(items)}×{len(items[0])}" if is_table(items) else str(len(items))


def _grids(right: object, got: object) -> list[object]:
    """The results, if they are grids, or else the first grids in them that differ."""
    parts = zip(right, got) if isinstance(right, tuple) and isinstance(got, tuple) else None
    for ours, yours in parts or [(right, got)]:
        if _is_grid(ours) and _is_grid(yours) and not same(ours, yours):
            return [ours, yours]
    raise LookupError


def _is_grid(value: object) -> bool:
    """Its rows may be strings, such as "#.#"."""
    if isinstance(value, list) and len(value) > 1 and all(isinstance(row, str) for row in value):
        return is_table([list(row) for row in value])
    return is_table(value)


def _boards(right: object, got: object) -> list[Board]:
    """Big grids are shown around their first difference."""
    if isinstance(right, Board) and isinstance(got, Board):
        return [right, got]
    ours, yours = states_of([("", right), ("", got)])
    return [state.board(yours.cell, float(ours.amounts.max()), []) for state in (ours, yours)]


def _steps(board: Board) -> set[tuple[Cell, Cell]]:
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

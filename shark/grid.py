"""Cells, directions and flags. Row 0 is the top; column 0 is the left."""

from typing import Any, TypeAlias

import numpy as np

Cell: TypeAlias = tuple[int, int]  # (row, column)
Offset: TypeAlias = tuple[int, int]  # (rows down, columns right), written (dr, dc)
Grid: TypeAlias = np.ndarray[Any, Any]

ARROWS = {
    (0, -1): "←", (-1, -1): "↖", (-1, 0): "↑", (-1, 1): "↗",
    (0, 1): "→", (1, 1): "↘", (1, 0): "↓", (1, -1): "↙",
}  # fmt: skip
DIAGONALS = [(dr, dc) for dr, dc in ARROWS if dr and dc]


def inside(cell: Cell, n: int) -> bool:
    """Is this cell on an n×n grid?"""
    row, col = cell
    return 0 <= row < n and 0 <= col < n


def cells(flags: Grid) -> list[Cell]:
    """The cells whose flag is set, in reading order."""
    return [(row, col) for row, col in np.argwhere(flags).tolist()]


def flags(marked: list[Cell], n: int) -> Grid:
    """An n×n grid that is True on the marked cells."""
    grid = np.zeros((n, n), bool)
    for row, col in marked:
        grid[row, col] = True
    return grid


def frozen(grid: Any) -> Any:
    """Make an array read-only. Anything else stays as it is."""
    if isinstance(grid, np.ndarray):
        grid.flags.writeable = False
    return grid

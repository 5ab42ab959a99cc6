"""The world after one phase. A world is a NamedTuple, a dataclass, a dict, or one bare grid."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from numbers import Real
from typing import Any, Generic, TypeGuard, TypeVar

import numpy as np

from shark.grid import Grid
from sharkkit.translation import tr

World = TypeVar("World")


def parts_of(world: object) -> dict[str, object]:
    """A world's grids, cells and numbers, by name."""
    if isinstance(world, Mapping):
        return {str(name): part for name, part in world.items()}
    if isinstance(world, tuple):
        names = getattr(world, "_fields", [f"[{place}]" for place in range(len(world))])
        return dict(zip(names, world))
    return dict(vars(world)) if hasattr(world, "__dict__") else {"grid": world}


def is_grid(value: object) -> TypeGuard[list[list[object]]]:
    """Rows of one length. A list of tuples is a list of things, such as cells."""
    if isinstance(value, np.ndarray):
        return value.ndim == 2 and value.size > 0
    if not (isinstance(value, list) and all(isinstance(row, list) and row for row in value)):
        return False
    return len({len(row) for row in value}) == 1


@dataclass(frozen=True, eq=False)
class State(Generic[World]):
    """The world's parts are its own too, as in `state.ice`."""

    spell: str  # the problem's name
    number: int
    move: int  # the turn, counted from 1; 0 for the start
    phase: str | int
    world: World = field(repr=False)
    before: World = field(repr=False)  # the world of the state before
    draw: Callable[[World], object] | None = field(repr=False)  # from the declaration

    def __getattr__(self, name: str) -> Any:
        if "world" not in vars(self) or name not in (parts := parts_of(self.world)):
            raise AttributeError(f"this state has no {name!r}")
        return parts[name]

    @property
    def amounts(self) -> Grid:
        """The world's first grid, with a number for each cell. Empty if it has none."""
        for part in parts_of(self.world).values():
            if isinstance(part, np.ndarray) and part.ndim == 2 and part.dtype.kind in "iuf":
                return part
            if is_grid(part) and all(isinstance(cell, Real) for row in part for cell in row):
                return np.array(part)
        return np.empty((0, 0), int)

    @property
    def title(self) -> str:
        if self.number == 0:
            return tr("Start")
        return tr("Turn {turn}: {phase}", turn=self.move, phase=self.phase)

    @property
    def caption(self) -> str:
        """The title, and each part that is short enough to say."""
        parts = {
            name: str(part) for name, part in parts_of(self.world).items() if not is_grid(part)
        }
        said = [
            f"{name}: {text}." for name, text in parts.items() if len(text) <= 30 and text != "()"
        ]
        return " ".join([f"{self.title}.", *said])

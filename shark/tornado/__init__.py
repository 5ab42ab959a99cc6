"""The tornado (토네이도), BOJ 20057."""

from shark.tornado.legs import solve
from shark.tornado.rules import RULES, Rules
from sharkkit.spells.tornado.guards import read_mask
from sharkkit.spells.tornado.inputs import load, random_grid, read, write
from sharkkit.spells.tornado.runs import TornadoRun as run

__all__ = [
    "RULES", "Rules",
    "load", "random_grid", "read", "read_mask", "run", "solve", "solve_text", "write",
]  # fmt: skip


def solve_text(text: str) -> int:
    """The answer to a pasted input."""
    return solve(read(text))

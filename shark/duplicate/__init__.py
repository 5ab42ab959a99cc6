"""The duplicate (복제), BOJ 23290."""

from shark.duplicate.rules import RULES, Rules
from sharkkit.spells.duplicate.inputs import load, random_input, read, write
from sharkkit.spells.duplicate.runs import DuplicateRun as run
from sharkkit.spells.duplicate.runs import solve

__all__ = [
    "RULES", "Rules",
    "load", "random_input", "read", "run", "solve", "solve_text", "write",
]  # fmt: skip


def solve_text(text: str) -> int:
    """The answer to a pasted input."""
    return solve(*read(text))

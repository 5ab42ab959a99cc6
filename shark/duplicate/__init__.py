"""The duplicate (복제), BOJ 23290."""

from shark.duplicate.kit.inputs import load, random_input, read, write
from shark.duplicate.kit.runs import DuplicateRun as run
from shark.duplicate.kit.runs import solve
from shark.duplicate.rules import RULES, Rules

__all__ = [
    "RULES", "Rules",
    "load", "random_input", "read", "run", "solve", "solve_text", "write",
]  # fmt: skip


def solve_text(text: str) -> int:
    """The answer to a pasted input."""
    return solve(*read(text))

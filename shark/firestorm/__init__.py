"""The firestorm (파이어스톰), BOJ 20058."""

from shark.firestorm.rules import RULES, Rules
from sharkkit.spells.firestorm.inputs import load, random_input, read, write
from sharkkit.spells.firestorm.runs import FirestormRun as run
from sharkkit.spells.firestorm.runs import solve

__all__ = [
    "RULES", "Rules",
    "load", "random_input", "read", "run", "solve", "solve_text", "write",
]  # fmt: skip


def solve_text(text: str) -> tuple[int, int]:
    """The two answers to a pasted input."""
    return solve(*read(text))

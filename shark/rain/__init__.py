"""The rain (비바라기), BOJ 21610."""

from shark.rain.rules import BOJ, CODETREE, RULES, Rules
from sharkkit.spells.rain.inputs import load, random_input, read, write
from sharkkit.spells.rain.runs import DIRECTIONS, solve
from sharkkit.spells.rain.runs import RainRun as run

__all__ = [
    "BOJ", "CODETREE", "DIRECTIONS", "RULES", "Rules",
    "load", "random_input", "read", "run", "solve", "solve_text", "write",
]  # fmt: skip


def solve_text(text: str, directions: str = "boj") -> int:
    """The answer to a pasted input."""
    return solve(*read(text), directions)

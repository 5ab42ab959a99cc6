"""The fireball (파이어볼), BOJ 20056."""

from shark.fireball.rules import RULES, Rules
from sharkkit.spells.fireball.inputs import convoy, load, random_input, read, write
from sharkkit.spells.fireball.runs import FireballRun as run
from sharkkit.spells.fireball.runs import solve

__all__ = [
    "RULES", "Rules",
    "convoy", "load", "random_input", "read", "run", "solve", "solve_text", "write",
]  # fmt: skip


def solve_text(text: str) -> int:
    """The answer to a pasted input."""
    return solve(*read(text))

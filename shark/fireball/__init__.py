"""The fireball (파이어볼), BOJ 20056."""

from shark.fireball.kit.inputs import convoy, load, random_input, read, write
from shark.fireball.kit.runs import FireballRun as run
from shark.fireball.kit.runs import solve
from shark.fireball.rules import RULES, Rules

__all__ = [
    "RULES", "Rules",
    "convoy", "load", "random_input", "read", "run", "solve", "solve_text", "write",
]  # fmt: skip


def solve_text(text: str) -> int:
    """The answer to a pasted input."""
    return solve(*read(text))

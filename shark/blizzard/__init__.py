"""The blizzard (블리자드), BOJ 21611."""

from shark.blizzard.rules import RULES, Rules
from sharkkit.spells.blizzard.inputs import coil, load, random_input, read, write
from sharkkit.spells.blizzard.runs import BlizzardRun as run
from sharkkit.spells.blizzard.runs import solve

__all__ = [
    "RULES", "Rules",
    "coil", "load", "random_input", "read", "run", "solve", "solve_text", "write",
]  # fmt: skip


def solve_text(text: str) -> int:
    """The answer to a pasted input."""
    return solve(*read(text))

"""The blizzard (블리자드), BOJ 21611."""

from shark import front_door

__all__ = [
    "PROBLEM", "RULES", "Rules", "load", "read", "run", "solve", "solve_text", "write",
    "coil", "random_input",
]  # fmt: skip
__getattr__, __dir__ = front_door(__name__, dict.fromkeys(__all__, "shark.blizzard.problem"))

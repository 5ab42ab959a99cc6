"""The fireball (파이어볼), BOJ 20056."""

from shark import front_door

__all__ = [
    "PROBLEM", "RULES", "Rules", "load", "read", "run", "solve", "solve_text", "write",
    "convoy", "random_input",
]  # fmt: skip
__getattr__, __dir__ = front_door(__name__, dict.fromkeys(__all__, "shark.fireball.problem"))

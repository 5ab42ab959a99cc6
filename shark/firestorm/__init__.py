"""The firestorm (파이어스톰), BOJ 20058."""

from shark import front_door

__all__ = [
    "PROBLEM", "RULES", "Rules", "load", "read", "run", "solve", "solve_text", "write",
    "random_input",
]  # fmt: skip
__getattr__, __dir__ = front_door(__name__, dict.fromkeys(__all__, "shark.firestorm.problem"))

"""The rain (비바라기), BOJ 21610."""

from shark import front_door

__all__ = [
    "PROBLEM", "RULES", "Rules", "load", "read", "run", "solve", "solve_text", "write",
    "BOJ", "CODETREE", "random_input",
]  # fmt: skip
__getattr__, __dir__ = front_door(__name__, dict.fromkeys(__all__, "shark.rain.problem"))

"""The tornado (토네이도), BOJ 20057."""

from shark import front_door

__all__ = [
    "PROBLEM", "RULES", "Rules", "load", "read", "run", "solve", "solve_text", "write",
    "random_grid", "read_mask",
]  # fmt: skip
__getattr__, __dir__ = front_door(__name__, dict.fromkeys(__all__, "shark.tornado.problem"))

"""The tornado (토네이도), BOJ 20057."""

from shark import SPELL_NAMES, front_door

__all__ = [*SPELL_NAMES, "random_grid", "read_mask"]
__getattr__, __dir__ = front_door(__name__, dict.fromkeys(__all__, "shark.tornado.problem"))

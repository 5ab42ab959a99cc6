"""The duplicate (복제), BOJ 23290."""

from shark import SPELL_NAMES, front_door

__all__ = [*SPELL_NAMES, "random_input"]
__getattr__, __dir__ = front_door(__name__, dict.fromkeys(__all__, "shark.duplicate.problem"))

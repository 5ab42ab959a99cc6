"""The rain (비바라기), BOJ 21610."""

from shark import SPELL_NAMES, front_door

__all__ = [*SPELL_NAMES, "BOJ", "CODETREE", "random_input"]
__getattr__, __dir__ = front_door(__name__, dict.fromkeys(__all__, "shark.rain.problem"))

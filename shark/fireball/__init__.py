"""The fireball (파이어볼), BOJ 20056."""

from shark import SPELL_NAMES, front_door

__all__ = [*SPELL_NAMES, "convoy", "random_input"]
__getattr__, __dir__ = front_door(__name__, dict.fromkeys(__all__, "shark.fireball.problem"))

"""The blizzard (블리자드), BOJ 21611."""

from shark import SPELL_NAMES, front_door

__all__ = [*SPELL_NAMES, "coil", "random_input"]
__getattr__, __dir__ = front_door(__name__, dict.fromkeys(__all__, "shark.blizzard.problem"))

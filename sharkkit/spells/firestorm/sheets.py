"""Sheets of ice that show more than a random one does."""

from random import Random

# Lumps that meet at a bare cell, which a search in reading order reaches before any of them.
AROUND_A_BARE_CELL = [
    [[0, 5, 5, 0], [5, 0, 0, 0], [5, 0, 0, 0], [0, 0, 0, 0]],
    [[0, 0, 4, 4], [0, 4, 0, 4], [4, 4, 0, 0], [0, 0, 0, 0]],
    [[0, 3, 0, 3], [3, 0, 3, 0], [0, 3, 0, 3], [3, 0, 3, 0]],
]


def holed_case(n: int, levels: list[int], random: Random) -> tuple[list[list[int]], list[int]]:
    """Holes among ice that lasts, so that a wrong turn leaves other lumps and another total."""
    amounts = [0, 0, 0, 1, 2, 3, 5, 7, 8, 9]
    return [random.choices(amounts, k=2**n) for _ in range(2**n)], levels

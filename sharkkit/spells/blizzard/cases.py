"""Inputs with a line of any length."""

from shark.blizzard.plain import unroll
from shark.blizzard.problem import random_input
from shark.blizzard.rules import Cast
from sharkkit.spells.blizzard.lines import laid_out


def random_case(
    n: int, m: int, seed: int, marbles: int | None = None
) -> tuple[list[list[int]], list[Cast]]:
    grid, casts = random_input(n, m, seed)
    return laid_out(unroll(grid.tolist())[:marbles], n), casts

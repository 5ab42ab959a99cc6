"""The rules of the fireball (BOJ 20056), one function a phase, and the loop that applies them.

The fireballs are one table, with a line (r, c, m, s, d) for each: its row, column, mass, speed
and direction. `balls.T` gives the five columns.
Edit a rule here, and every run follows it. `check` judges only by the rules as they came.
"""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from shark.fireball import plain
from shark.grid import Grid

DR, DC = np.array(plain.DR), np.array(plain.DC)
MASS = 2  # its column in the table


class World(NamedTuple):
    n: int
    balls: Grid  # in no special order, with cells counted from 0


def move(balls: Grid, n: int) -> Grid:
    """Phase 1. Every fireball goes s cells in direction d. Rows and columns wrap around."""
    r, c, m, s, d = balls.T
    return np.array([(r + DR[d] * s) % n, (c + DC[d] * s) % n, m, s, d]).T


def collide(balls: Grid, n: int) -> Grid:
    """Phase 2. Two or more fireballs on a cell merge, and split into four pieces on that cell."""
    r, c, m, s, d = balls.T
    cell = r * n + c  # one number for each cell

    def add_up(amounts: Grid | int) -> Grid:
        totals = np.zeros(n * n, np.int64)  # one for each cell
        np.add.at(totals, cell, amounts)
        return totals

    landed = add_up(1)
    alone = landed[cell] == 1
    if alone.all():
        return balls

    crowded = np.flatnonzero(landed >= 2)
    row, col = divmod(crowded, n)
    count, mass, speed, odd = np.array([landed, add_up(m), add_up(s), add_up(d % 2)])[:, crowded]
    alike = (odd == 0) | (odd == count)  # all even, or all odd
    pieces = [
        [row, col, mass // 5, speed // count, np.where(alike, straight, diagonal)]
        for straight, diagonal in [(0, 1), (2, 3), (4, 5), (6, 7)]
    ]
    return np.vstack([balls[alone], np.hstack(pieces).T])


def vanish(balls: Grid) -> Grid:
    """Phase 3. Pieces of mass 0 are removed."""
    return balls.compress(balls[:, MASS] > 0, axis=0)


@dataclass(frozen=True)
class Rules:
    """The whole rule book. Replace any rule, as in `Rules(vanish=lambda balls: balls)`."""

    move: Callable[[Grid, int], Grid] = move
    collide: Callable[[Grid, int], Grid] = collide
    vanish: Callable[[Grid], Grid] = vanish


RULES = Rules()


def phases(
    n: int, fireballs: list[plain.Ball], k: int, rules: Rules
) -> Iterator[tuple[int, str, World]]:
    """(turn, phase, world) at the start, and after each of every turn's three phases."""
    balls = np.array(fireballs, np.int64).reshape(-1, 5)
    balls = balls - (1, 1, 0, 0, 0)  # the input counts rows and columns from 1
    yield 0, "start", World(n, balls)
    for turn in range(1, k + 1):
        balls = rules.move(balls, n)
        yield turn, "move", World(n, balls)
        balls = rules.collide(balls, n)
        yield turn, "collide", World(n, balls)
        balls = rules.vanish(balls)
        yield turn, "vanish", World(n, balls)

"""The fireball's exercises. Together they make the solution in plain.py."""

from collections.abc import Sequence
from itertools import product

from shark.fireball import plain
from shark.fireball.plain import Ball
from shark.fireball.problem import random_input
from shark.fireball.rules import Rules
from sharkkit.draw.board import Board
from sharkkit.practice.whole_solution import WholeSolution
from sharkkit.spells.fireball.marking import MARKING
from sharkkit.spells.fireball.runs import balls_board, listed
from sharkkit.translation import tr_later

__all__ = ["collide", "group", "move", "solve", "split"]

N = 4
WATCHED = [random_input(N, 6, 3, seed, most=30) for seed in range(6)]
solve = WholeSolution(plain.solve, MARKING)
part = solve.parts(WATCHED, [random_input(N, 16, 8, seed) for seed in range(3)])
WANTS = tr_later("It should give a list of fireballs, each (r, c, m, s, d).")

LONE = [[(1, 2, m, 3, 5)] for m in (7, 1)]
MEETINGS: list[Sequence[int]] = [(0, 2), (1, 3), (0, 1), (4, 4), (2, 4, 6), (1, 3, 7), range(5)]
MEETINGS += [*product([2, 5], repeat=3), *product([6, 3], repeat=4)]  # every order of odd and even
CROWDS = [
    [(1, 2, mass + 2 * i, speed + i, d) for i, d in enumerate(directions)]
    for directions, (mass, speed) in product(MEETINGS, [(8, 1), (1, 6)])
]
SKIES = [[], *LONE, *CROWDS[:4], CROWDS[0][:1] * 2]
SKIES += [plain.move(random_input(N, m, 1, m, most=20)[1], N) for m in range(2, 17)]


def _draw(result: list[Ball], *arguments: object) -> Board:
    return balls_board("", result, N)


_moves = [
    ([(r, c, 7, s, d)], n)
    for (n, s), (r, c), d in product([(4, 1), (4, 2), (5, 13)], [(1, 2), (0, 3)], range(8))
]
move = part(
    plain.move,
    [*_moves, *((balls, N) for balls in SKIES)],
    wants=WANTS,
    sort=sorted,
    draw=lambda result, balls, n: balls_board("", result, n),
    plug=lambda mine: Rules(move=lambda balls, n: mine(listed(balls), n)),
)

group = part(
    plain.group,
    [(balls,) for balls in SKIES],
    wants=tr_later("It should give a dict from each cell (r, c) to a list of whole fireballs."),
    sort=lambda cells: {cell: sorted(here) for cell, here in cells.items()},
)

split = part(plain.split, [(crowd,) for crowd in CROWDS], wants=WANTS, sort=sorted, draw=_draw)

collide = part(
    plain.collide,
    [(balls,) for balls in SKIES],
    wants=WANTS,
    sort=sorted,
    draw=_draw,
    plug=lambda mine: Rules(collide=lambda balls, n: mine(listed(balls))),
)

"""The fireball's known mistakes. Each is the true rule book with a phase replaced."""

from collections.abc import Callable
from functools import partial
from itertools import product
from math import fmod

import numpy as np

from shark.fireball.plain import DC, DR, Ball, group, move, split
from shark.grid import Grid, inside
from sharkkit.judge.mistakes import Form, Mistake, replacing
from sharkkit.spells.fireball.runs import listed

Balls = list[Ball]
Phase = Callable[[Balls, int], Balls]


def wrong(
    move: Phase = move,
    crowd: Phase = lambda here, n: split(here),
    lone: Phase = lambda here, n: here,
) -> Form:
    """A run in which `crowd` deals with a cell of two or more, and `lone` with a cell of one."""

    def collide(balls: Balls, n: int) -> Balls:
        after = []
        for here in group(balls).values():
            after += lone(here, n) if len(here) == 1 else crowd(here, n)
        return after

    def on_tables(phase: Phase, balls: Grid, n: int) -> Grid:
        return np.array(phase(listed(balls), n), np.int64).reshape(-1, 5)

    return replacing(move=partial(on_tables, move), collide=partial(on_tables, collide))


def wrapping(wrap: Callable[[int, int], int]) -> Form:
    """A move in which `wrap(position, n)` stands for position % n."""

    def moved(n: int, r: int, c: int, m: int, s: int, d: int) -> Ball:
        return wrap(r + DR[d] * s, n), wrap(c + DC[d] * s, n), m, s, d

    return wrong(move=lambda balls, n: [moved(n, *ball) for ball in balls])


def c_remainder(position: int, n: int, is_index: bool = False) -> int:
    """fmod is the % of Java and C++. Adding N once is not enough."""
    remainder = int(fmod(position + n, n))
    if remainder < 0 and is_index:
        raise IndexError
    return remainder


def move_and_drop_the_strays(balls: Balls, n: int) -> Balls:
    moved = [(r + DR[d] * s, c + DC[d] * s, m, s, d) for r, c, m, s, d in balls]
    return [ball for ball in moved if inside(ball[:2], n)]


def move_within_one_grid(balls: Balls, n: int) -> Balls:
    cells = group(balls)
    for cell in product(range(n), range(n)):
        for ball in move(cells.pop(cell, []), n):
            cells.setdefault(ball[:2], []).append(ball)
    return [ball for here in cells.values() for ball in here]


def straight_if(test: Callable[[int, int], bool]) -> Form:
    """`test` gets the number of odd directions in a crowd, and the number of all."""

    def pieces(crowd: Balls, n: int) -> Balls:
        first = 0 if test(sum(d % 2 for *_, d in crowd), len(crowd)) else 1
        return [(*piece[:4], d) for piece, d in zip(split(crowd), range(first, 8, 2))]

    return wrong(crowd=pieces)


def split_the_speed_in_four(crowd: Balls, n: int) -> Balls:
    speed = sum(s for _, _, _, s, _ in crowd) // 4
    return [(r, c, m, speed, d) for r, c, m, _, d in split(crowd)]


def split_onto_the_neighbours(crowd: Balls, n: int) -> Balls:
    return [((r + DR[d]) % n, (c + DC[d]) % n, m, s, d) for r, c, m, s, d in split(crowd)]


def unpacked(balls: Balls, n: int) -> Balls:
    """The key r*N + c of column N is also that of column 0 in the next row."""
    return [((r + 1) % n if c == n - 1 else r, c, m, s, d) for r, c, m, s, d in balls]


mistake = partial(Mistake, lesson="12_fireball")
MISTAKES = [
    mistake(
        "negative-remainder",
        "A fast fireball that leaves by the top or the left gets a negative row or column, or"
        " abs() hides the minus.\n"
        "In Java and C++ adding N once is not enough: write (a % n + n) % n.",
        wrapping(c_remainder),
        wrapping(partial(c_remainder, is_index=True)),
        wrapping(lambda position, n: abs(position) % n),
    ),
    mistake(
        "speed-stored-mod-n",
        "A fireball keeps s % N as its speed, so a merge averages the wrong numbers.\n"
        "Use s % N only for the move, and keep the true speed.",
        wrong(move=lambda balls, n: [(r, c, m, s % n, d) for r, c, m, s, d in move(balls, n)]),
    ),
    mistake(
        "parity-of-sum",
        "The pieces go straight when the sum of the directions is even.\n"
        "They must go straight when the directions are all even or all odd: count the odd ones.",
        straight_if(lambda odd, count: odd % 2 == 0),
    ),
    mistake(
        "only-even-is-alike",
        "The pieces go diagonally when all the directions were odd.\n"
        "All odd counts just as all even does: the pieces get 0, 2, 4 and 6.",
        straight_if(lambda odd, count: odd == 0),
    ),
    mistake(
        "weightless-balls-kept",
        "Pieces of mass 0 stay on the grid, and later make other fireballs split.\n"
        "Remove them in the turn that makes them.",
        replacing(vanish=lambda balls: balls),
    ),
    mistake(
        "cell-key-off-by-one",
        "A cell is packed as r * N + c, counting from 1, so column N unpacks into the next row.\n"
        "Subtract 1 from the row and the column as you read them.",
        wrong(crowd=lambda crowd, n: unpacked(split(crowd), n)),
        wrong(crowd=lambda crowd, n: unpacked(split(crowd), n), lone=unpacked),
    ),
    mistake(
        "row-zero-lost",
        "Cells count from 1, but % N gives row or column 0, where the loops never look.\n"
        "Subtract 1 from the row and the column as you read them, and loop from 0.",
        wrong(move=lambda balls, n: [ball for ball in move(balls, n) if n - 1 not in ball[:2]]),
    ),
    mistake(
        "moves-in-place",
        "A fireball that lands on a cell that the loop has yet to visit is moved again.\n"
        "Read from the old grid, and put each fireball into a new one.",
        wrong(move=move_within_one_grid),
    ),
    mistake(
        "parity-swapped",
        "The two sets of directions are swapped.\n"
        "All even or all odd gives 0, 2, 4 and 6, and a mixture gives 1, 3, 5 and 7.",
        straight_if(lambda odd, count: 0 < odd < count),
    ),
    mistake(
        "lone-ball-splits",
        "A fireball that lands alone is split into four.\n"
        "Only a cell with two or more splits, and a lone fireball stays as it is.",
        wrong(lone=lambda here, n: split(here)),
    ),
    mistake(
        "lone-ball-dropped",
        "A fireball that lands alone is lost.\n"
        "Carry it into the next turn's list, as well as the pieces.",
        wrong(lone=lambda balls, n: []),
    ),
    mistake(
        "pieces-move-at-once",
        "The four pieces are put on other cells.\n"
        "They stay on the cell where they were made, and first move in the next turn.",
        wrong(crowd=split_onto_the_neighbours),
        wrong(crowd=lambda crowd, n: move(split(crowd), n)),
    ),
    mistake(
        "speed-over-four",
        "The total speed is divided by 4.\nDivide it by the number of fireballs that landed.",
        wrong(crowd=split_the_speed_in_four),
    ),
    mistake(
        "falls-off-edge",
        "A fireball that passes an edge leaves the grid.\n"
        "It must come back on the other side: take the row % N and the column % N.",
        wrong(move=move_and_drop_the_strays),
        wrapping(lambda position, n: position),
    ),
]

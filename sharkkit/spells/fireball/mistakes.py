"""The fireball's known mistakes. Each is the true rule book with a phase replaced."""

from collections.abc import Callable
from functools import partial
from math import fmod

import numpy as np

from shark.fireball.plain import DC, DR, Ball, group, move, split
from shark.fireball.rules import Rules
from shark.grid import Grid, inside
from sharkkit.judge.mistakes import Form, Mistake, replacing
from sharkkit.spells.fireball.drawing import listed

Balls = list[Ball]
Phase = Callable[[Balls, int], Balls]


def move_with_c_remainder(balls: Balls, n: int) -> Balls:
    """fmod is the % of Java and C++. Adding N once is not enough."""
    return [
        (int(fmod(r + DR[d] * s + n, n)), int(fmod(c + DC[d] * s + n, n)), m, s, d)
        for r, c, m, s, d in balls
    ]


def move_to_a_negative_index(balls: Balls, n: int) -> Balls:
    moved = move_with_c_remainder(balls, n)
    if not all(inside(ball[:2], n) for ball in moved):
        raise IndexError("a negative row or column")  # not shown
    return moved


def move_with_abs(balls: Balls, n: int) -> Balls:
    return [(abs(r + DR[d] * s) % n, abs(c + DC[d] * s) % n, m, s, d) for r, c, m, s, d in balls]


def move_and_store_the_remainder(balls: Balls, n: int) -> Balls:
    return [(r, c, m, s % n, d) for r, c, m, s, d in move(balls, n)]


def move_off_the_edge(balls: Balls, n: int) -> Balls:
    return [(r + DR[d] * s, c + DC[d] * s, m, s, d) for r, c, m, s, d in balls]


def move_and_drop_the_strays(balls: Balls, n: int) -> Balls:
    return [ball for ball in move_off_the_edge(balls, n) if inside(ball[:2], n)]


def move_into_row_zero(balls: Balls, n: int) -> Balls:
    """Counted from 1, % turns row N into row 0, which a loop from 1 to N never visits."""
    return [ball for ball in move(balls, n) if n - 1 not in ball[:2]]


def move_within_one_grid(balls: Balls, n: int) -> Balls:
    cells = group(balls)
    for r in range(n):
        for c in range(n):
            for ball in move(cells.pop((r, c), []), n):
                cells.setdefault(ball[:2], []).append(ball)
    return [ball for here in cells.values() for ball in here]


def pieces_heading(crowd: Balls, straight: bool) -> Balls:
    directions = [0, 2, 4, 6] if straight else [1, 3, 5, 7]
    return [(*piece[:4], d) for piece, d in zip(split(crowd), directions)]


def split_by_the_sum(crowd: Balls, n: int) -> Balls:
    return pieces_heading(crowd, straight=sum(d for *_, d in crowd) % 2 == 0)


def split_straight_if_all_even(crowd: Balls, n: int) -> Balls:
    return pieces_heading(crowd, straight=all(d % 2 == 0 for *_, d in crowd))


def split_straight_if_mixed(crowd: Balls, n: int) -> Balls:
    return pieces_heading(crowd, straight=len({d % 2 for *_, d in crowd}) == 2)


def split_the_speed_in_four(crowd: Balls, n: int) -> Balls:
    speed = sum(s for _, _, _, s, _ in crowd) // 4
    return [(r, c, m, speed, d) for r, c, m, _, d in split(crowd)]


def split_onto_the_neighbours(crowd: Balls, n: int) -> Balls:
    return [((r + DR[d]) % n, (c + DC[d]) % n, m, s, d) for r, c, m, s, d in split(crowd)]


def true_split(crowd: Balls, n: int) -> Balls:
    return split(crowd)


def stay(balls: Balls, n: int) -> Balls:
    return balls


def unpacked(balls: Balls, n: int) -> Balls:
    """The key r*N + c of column N is also that of column 0 in the next row."""
    return [((r + 1) % n if c == n - 1 else r, c, m, s, d) for r, c, m, s, d in balls]


def split_and_unpack(crowd: Balls, n: int) -> Balls:
    return unpacked(split(crowd), n)


def wrong(
    move: Phase = move, crowd: Phase = true_split, lone: Phase = stay, vanish: bool = True
) -> Form:
    """A run in which `crowd` deals with a cell of two or more, and `lone` with a cell of one."""

    def collide(balls: Balls, n: int) -> Balls:
        after = []
        for here in group(balls).values():
            after += lone(here, n) if len(here) == 1 else crowd(here, n)
        return after

    def on_tables(phase: Phase) -> Callable[[Grid, int], Grid]:
        return lambda balls, n: np.array(phase(listed(balls), n), np.int64).reshape(-1, 5)

    last = Rules.vanish if vanish else np.copy
    return replacing(move=on_tables(move), collide=on_tables(collide), vanish=last)


mistake = partial(Mistake, lesson="12_fireball")
MISTAKES = [
    mistake(
        "negative-remainder",
        "A fast fireball that leaves by the top or the left gets a negative row or column, or"
        " abs() hides the minus.\n"
        "In Java and C++ adding N once is not enough: write (a % n + n) % n.",
        wrong(move=move_with_c_remainder),
        wrong(move=move_to_a_negative_index),
        wrong(move=move_with_abs),
    ),
    mistake(
        "speed-stored-mod-n",
        "A fireball keeps s % N as its speed, so a merge averages the wrong numbers.\n"
        "Use s % N only for the move, and keep the true speed.",
        wrong(move=move_and_store_the_remainder),
    ),
    mistake(
        "parity-of-sum",
        "The pieces go straight when the sum of the directions is even.\n"
        "They must go straight when the directions are all even or all odd: count the odd ones.",
        wrong(crowd=split_by_the_sum),
    ),
    mistake(
        "only-even-is-alike",
        "The pieces go diagonally when all the directions were odd.\n"
        "All odd counts just as all even does: the pieces get 0, 2, 4 and 6.",
        wrong(crowd=split_straight_if_all_even),
    ),
    mistake(
        "weightless-balls-kept",
        "Pieces of mass 0 stay on the grid, and later make other fireballs split.\n"
        "Remove them in the turn that makes them.",
        wrong(vanish=False),
    ),
    mistake(
        "cell-key-off-by-one",
        "A cell is packed as r * N + c, counting from 1, so column N unpacks into the next row.\n"
        "Subtract 1 from the row and the column as you read them.",
        wrong(crowd=split_and_unpack),
        wrong(crowd=split_and_unpack, lone=unpacked),
    ),
    mistake(
        "row-zero-lost",
        "Cells count from 1, but % N gives row or column 0, where the loops never look.\n"
        "Subtract 1 from the row and the column as you read them, and loop from 0.",
        wrong(move=move_into_row_zero),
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
        wrong(crowd=split_straight_if_mixed),
    ),
    mistake(
        "lone-ball-splits",
        "A fireball that lands alone is split into four.\n"
        "Only a cell with two or more splits, and a lone fireball stays as it is.",
        wrong(lone=true_split),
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
        wrong(move=move_off_the_edge),
    ),
]

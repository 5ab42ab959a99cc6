"""The tornado's known mistakes. Each is the true rule book with a rule replaced."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from itertools import takewhile

import numpy as np

from shark.grid import Cell, Offset
from shark.tornado.plain import HEADINGS, leg_lengths, spiral, walk
from shark.tornado.rules import MASK, World, face
from sharkkit.core import Case, Problem
from sharkkit.judge.mistakes import Form, Mistake, replacing

Face = Callable[[Offset, int], Offset]


def by_difference(problem: Problem[World], case: Case) -> Problem[World]:
    """Some programs count nothing as they go, and print the sand before less the sand after."""
    return replace(problem, answer=lambda world: int(np.array(case).sum() - world.grid.sum()))


def both_counts(**wrong: object) -> list[Form]:
    """Where sand is made or destroyed, the two ways to count it give two answers."""
    return [replacing(**wrong), Form(replacing(**wrong).spoil, by_difference)]


def unturned(offset: Offset, heading: int) -> Offset:
    return offset


def turned_right(offset: Offset, heading: int) -> Offset:
    return face(offset, -heading % 4)


def centred_on_x(offset: Offset, heading: int) -> Offset:
    (dr, dc), (step_r, step_c) = face(offset, heading), HEADINGS[heading]
    return dr - step_r, dc - step_c


def shares_only(wrong: Face) -> Face:
    """Many programs find α from the heading, and so only the shares go astray."""
    return lambda offset, heading: (face if offset == MASK.alpha else wrong)(offset, heading)


def overwrite(held: int, amount: int) -> int:
    return amount


def off_the_first_lines(cell: Cell, n: int) -> bool:
    return 0 < cell[0] < n and 0 < cell[1] < n


def until_the_first_lines(n: int) -> list[Cell]:
    return list(takewhile(lambda cell: off_the_first_lines(cell, n), spiral(n)))


def clockwise(n: int) -> list[Cell]:
    return [(n - 1 - row, col) for row, col in spiral(n)]


def clockwise_to_the_top_left(n: int) -> list[Cell]:
    path = clockwise(n)
    return path[: path.index((0, 0)) + 1]


SPIRAL, MASK_LESSON = "01_tornado_spiral", "02_tornado_mask"
mistake = partial(Mistake, lesson="03_tornado_sand")
MISTAKES = [
    mistake(
        "alpha-55-percent",
        "The program gives α 55%, rounded down, so the grains that rounding leaves over vanish.\n"
        "α must get all the rest: the pile minus the nine shares.",
        *both_counts(alpha=lambda sand, landed, fell: sand * 55 // 100),
    ),
    mistake(
        "alpha-keeps-lost",
        "The shares that fell off the grid stay in α too, so that sand is used twice.\n"
        "Subtract all nine shares from α, wherever they land.",
        *both_counts(alpha=lambda sand, landed, fell: sand - landed),
    ),
    mistake(
        "alpha-keeps-landed",
        "Only the shares that fell off the grid are subtracted from α, so the rest are used"
        " twice.\nSubtract all nine shares from α, wherever they land.",
        *both_counts(alpha=lambda sand, landed, fell: sand - fell),
    ),
    mistake(
        "alpha-loss-uncounted",
        "An α that falls off the grid is not added to the answer.\n"
        "α needs the same bounds check as the nine shares.",
        replacing(count_lost=lambda shares_fell, alpha_fell: shares_fell),
    ),
    mistake(
        "shares-rounded",
        "The shares are rounded to the nearest number.\n"
        "Round each one down: sand * percent // 100.",
        replacing(share=lambda sand, percent: (sand * percent + 50) // 100),
        replacing(share=lambda sand, percent: round(sand * percent / 100)),
        replacing(share=lambda sand, percent: round(sand * (percent / 100))),
    ),
    mistake(
        "divides-first",
        "The program divides by 100 first, and integer division throws the remainder away.\n"
        "Multiply first: sand * percent // 100, with / in Java and C++.",
        replacing(share=lambda sand, percent: sand // 100 * percent),
    ),
    mistake(
        "mask-not-turned",
        "The west mask is used for every heading.\nThe mask must turn with the tornado.",
        replacing(face=unturned),
        replacing(face=shares_only(unturned)),
        lesson=MASK_LESSON,
    ),
    mistake(
        "mask-turned-clockwise",
        "The mask turns right while the tornado turns left, so south and north are swapped.\n"
        "A left turn takes (dr, dc) to (-dc, dr).",
        replacing(face=turned_right),
        replacing(face=shares_only(turned_right)),
        lesson=MASK_LESSON,
    ),
    mistake(
        "scatters-old-cell",
        "The program scatters the sand of x, the cell that the tornado leaves.\n"
        "Move first, and scatter the sand of y, the cell that it reaches.",
        replacing(scattered_cell=lambda x, y: x),
        replacing(scattered_cell=lambda x, y: x, face=centred_on_x),
    ),
    mistake(
        "overwrites",
        "Sand that lands replaces what the cell held.\nIt must add to it: write += and not =.",
        # By difference, overwritten shares give all the sand, as many other slips do.
        replacing(land=overwrite, land_alpha=overwrite),
        replacing(land=overwrite),
        *both_counts(land_alpha=overwrite),
    ),
    mistake(
        "first-line-outside",
        "Sand that lands on row 0 or column 0 is counted as outside.\n"
        "Both are on the grid: test >= 0 and not > 0.",
        replacing(inside=off_the_first_lines),
        replacing(inside=lambda cell, n: 0 < cell[0] < n and 0 <= cell[1] < n),
        replacing(inside=lambda cell, n: 0 <= cell[0] < n and 0 < cell[1] < n),
        replacing(inside=off_the_first_lines, path=until_the_first_lines),
    ),
    mistake(
        "negative-index-wraps",
        "The bounds check has no lower limit, so Python's grid[-1] puts sand on the far side.\n"
        "Test 0 <= row < n and 0 <= col < n.",
        replacing(inside=lambda cell, n: cell[0] < n and cell[1] < n),
    ),
    mistake(
        "spiral-clockwise",
        "The tornado goes west, north, east, south.\n"
        "It must go west, south, east, north, and south means row + 1.",
        *(
            replacing(path=path, face=turn)
            for turn in (face, turned_right, shares_only(turned_right))
            for path in (clockwise, clockwise_to_the_top_left)
        ),
        lesson=SPIRAL,
    ),
    mistake(
        "last-leg-missing",
        "The tornado stops at the top right corner.\n"
        "One more leg, of N-1 steps, takes it along the top row to the top left.",
        replacing(path=lambda n: walk(n, leg_lengths(n)[:-1])),
        lesson=SPIRAL,
    ),
]

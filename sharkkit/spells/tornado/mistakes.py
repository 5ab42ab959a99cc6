"""The tornado's known mistakes. Each is the true rule book with a rule replaced."""

from collections.abc import Callable
from functools import partial
from itertools import takewhile

from shark.grid import Cell, Offset
from shark.tornado.plain import HEADINGS, leg_lengths, spiral, walk
from shark.tornado.rules import MASK, Rules, face
from sharkkit.core.translation import tr_later
from sharkkit.judge.problem import Mistake
from sharkkit.spells.tornado.runs import TornadoRun

Face = Callable[[Offset, int], Offset]


class AnswerByDifference(TornadoRun):
    """Some programs count nothing as they go, and print the sand before less the sand after."""

    @property
    def answer(self) -> int:
        return int(self.grid.sum()) - int(self[-1].grid.sum())


def mistake(id: str, lesson: str, explanation: str, *books: Rules) -> Mistake:
    runs = [partial(run, rules=book) for run in (TornadoRun, AnswerByDifference) for book in books]
    return Mistake(id, lesson, explanation, runs)


def unturned(offset: Offset, heading: int) -> Offset:
    return offset


def turned_right(offset: Offset, heading: int) -> Offset:
    return face(offset, -heading % 4)


def centred_on_x(offset: Offset, heading: int) -> Offset:
    (dr, dc), (step_r, step_c) = face(offset, heading), HEADINGS[heading]
    return dr - step_r, dc - step_c


def shares_only(wrong: Face) -> Face:
    """Many programs find α from the heading, and so only the shares go astray."""

    def turn(offset: Offset, heading: int) -> Offset:
        return face(offset, heading) if offset == MASK.alpha else wrong(offset, heading)

    return turn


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


SPIRAL, MASK_LESSON, SAND = "01_tornado_spiral", "02_tornado_mask", "03_tornado_sand"
MISTAKES = [
    mistake(
        "alpha-55-percent",
        SAND,
        tr_later(
            "The program gives α 55%, rounded down, so the grains that rounding leaves over "
            "vanish.\nα must get all the rest: the pile minus the nine shares."
        ),
        Rules(alpha=lambda sand, landed, fell: sand * 55 // 100),
    ),
    mistake(
        "alpha-keeps-lost",
        SAND,
        tr_later(
            "The shares that fell off the grid stay in α too, so that sand is used twice.\n"
            "Subtract all nine shares from α, wherever they land."
        ),
        Rules(alpha=lambda sand, landed, fell: sand - landed),
    ),
    mistake(
        "alpha-keeps-landed",
        SAND,
        tr_later(
            "Only the shares that fell off the grid are subtracted from α, so the rest are "
            "used twice.\nSubtract all nine shares from α, wherever they land."
        ),
        Rules(alpha=lambda sand, landed, fell: sand - fell),
    ),
    Mistake(
        "alpha-loss-uncounted",
        SAND,
        tr_later(
            "An α that falls off the grid is not added to the answer.\n"
            "α needs the same bounds check as the nine shares."
        ),
        [partial(TornadoRun, rules=Rules(count_lost=lambda shares_fell, alpha_fell: shares_fell))],
    ),
    mistake(
        "shares-rounded",
        SAND,
        tr_later(
            "The shares are rounded to the nearest number.\n"
            "Round each one down: sand * percent // 100."
        ),
        Rules(share=lambda sand, percent: (sand * percent + 50) // 100),
        Rules(share=lambda sand, percent: round(sand * percent / 100)),
        Rules(share=lambda sand, percent: round(sand * (percent / 100))),
        Rules(share=lambda sand, percent: int(sand * (percent / 100) + 0.5)),
    ),
    mistake(
        "divides-first",
        SAND,
        tr_later(
            "The program divides by 100 first, and integer division throws the remainder away.\n"
            "Multiply first: sand * percent // 100, with / in Java and C++."
        ),
        Rules(share=lambda sand, percent: sand // 100 * percent),
    ),
    mistake(
        "mask-not-turned",
        MASK_LESSON,
        tr_later("The west mask is used for every heading.\nThe mask must turn with the tornado."),
        Rules(face=unturned),
        Rules(face=shares_only(unturned)),
    ),
    mistake(
        "mask-turned-clockwise",
        MASK_LESSON,
        tr_later(
            "The mask turns right while the tornado turns left, so south and north are swapped.\n"
            "A left turn takes (dr, dc) to (-dc, dr)."
        ),
        Rules(face=turned_right),
        Rules(face=shares_only(turned_right)),
    ),
    mistake(
        "scatters-old-cell",
        SAND,
        tr_later(
            "The program scatters the sand of x, the cell that the tornado leaves.\n"
            "Move first, and scatter the sand of y, the cell that it reaches."
        ),
        Rules(scattered_cell=lambda x, y: x),
        Rules(scattered_cell=lambda x, y: x, face=centred_on_x),
    ),
    Mistake(
        "overwrites",
        SAND,
        tr_later(
            "Sand that lands replaces what the cell held.\nIt must add to it: write += and not =."
        ),
        # By difference, overwritten shares give all the sand, as many other slips do.
        [
            partial(TornadoRun, rules=Rules(land=overwrite, land_alpha=overwrite)),
            partial(TornadoRun, rules=Rules(land=overwrite)),
            partial(TornadoRun, rules=Rules(land_alpha=overwrite)),
            partial(AnswerByDifference, rules=Rules(land_alpha=overwrite)),
        ],
    ),
    mistake(
        "first-line-outside",
        SAND,
        tr_later(
            "Sand that lands on row 0 or column 0 is counted as outside.\n"
            "Both are on the grid: test >= 0 and not > 0."
        ),
        Rules(inside=off_the_first_lines),
        Rules(inside=lambda cell, n: 0 < cell[0] < n and 0 <= cell[1] < n),
        Rules(inside=lambda cell, n: 0 <= cell[0] < n and 0 < cell[1] < n),
        Rules(inside=off_the_first_lines, path=until_the_first_lines),
    ),
    mistake(
        "negative-index-wraps",
        SAND,
        tr_later(
            "The bounds check has no lower limit, so Python's grid[-1] puts sand on the far side.\n"
            "Test 0 <= row < n and 0 <= col < n."
        ),
        Rules(inside=lambda cell, n: cell[0] < n and cell[1] < n),
    ),
    mistake(
        "spiral-clockwise",
        SPIRAL,
        tr_later(
            "The tornado goes west, north, east, south.\n"
            "It must go west, south, east, north, and south means row + 1."
        ),
        *(
            Rules(path=path, face=turn)
            for turn in (face, turned_right, shares_only(turned_right))
            for path in (clockwise, clockwise_to_the_top_left)
        ),
    ),
    mistake(
        "last-leg-missing",
        SPIRAL,
        tr_later(
            "The tornado stops at the top right corner.\n"
            "One more leg, of N-1 steps, takes it along the top row to the top left."
        ),
        Rules(path=lambda n: walk(n, leg_lengths(n)[:-1])),
    ),
]

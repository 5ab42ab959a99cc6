"""The blizzard's exercises. Together they make the solution in plain.py."""

from itertools import product

from shark.blizzard import plain
from shark.blizzard.rules import Rules
from sharkkit.draw.board import Board
from sharkkit.practice.whole_solution import WholeSolution
from sharkkit.spells.blizzard.marking import MARKING, RENUMBERED, random_case
from sharkkit.spells.blizzard.runs import DRAWN_LENGTH, laid_out, lines_board
from sharkkit.translation import tr, tr_later

__all__ = ["close_up", "explode", "find_runs", "shatter", "solve", "transform", "unroll"]


def _lines(text: str) -> list[list[int]]:
    """An empty line, and then a line for each word."""
    return [[], *([int(digit) for digit in word] for word in text.split())]


def _drawn(line: list[int], *_: object, title: str = "") -> Board:
    return lines_board([(line[: int(DRAWN_LENGTH.high)], {})], title)


SHORT_RUNS = _lines("1 12 22 112 211 333 1213 111222 12121 33312211 122333122333")
LONG_RUNS = _lines("1111 22221 13333 22222 1222213 11112222 1222211113 33112222113333333")[1:]
WATCHED = [(laid_out(_lines(text)[1], n), casts) for n, text, casts in RENUMBERED]
WATCHED.append(random_case(5, 2, seed=1))
WATCHED.sort(key=lambda case: len(case[0]), reverse=True)  # a 5×5 run shows more
solve = WholeSolution(plain.solve, MARKING)
part = solve.parts(WATCHED, [random_case(n, 6, seed=n) for n in (3, 7, 9)])

unroll = part(
    plain.unroll,
    [
        random_case(n, 1, seed, marbles)[0]
        for n, seed in product([3, 5, 7], [1, 2])
        for marbles in (n * n - 1, n, 0)
    ],
    draw=_drawn,
)

shatter = part(
    plain.shatter,
    [
        ([i % 3 + 1 for i in range(marbles)], plain.index_table(n), d, s)
        for n, marbles in [*product([3], range(8, -1, -1)), (5, 24), (5, 13), (5, 12), (7, 48)]
        for d, s in product(range(1, 5), range(1, n // 2 + 1))
    ],
    keeps="index",
    draw=_drawn,
    plug=lambda mine: Rules(
        shatter=lambda line, index, d, s: (mine(line.tolist(), index.tolist(), d, s), 0)
    ),
)

close_up = part(
    plain.close_up,
    _lines("1 0 01 10 201 001 1002 3000021 030201 11011 0000 2100300002013"),
    draw=_drawn,
    plug=lambda mine: Rules(close_up=lambda line: mine(line.tolist())),
)

find_runs = part(
    plain.find_runs,
    SHORT_RUNS + LONG_RUNS,
    wants=tr_later("It should give a list of (length, marble) pairs."),
    keeps="line",
)

explode = part(
    plain.explode,
    SHORT_RUNS + LONG_RUNS,
    wants=tr_later("It should give a pair: a list of marbles, and the points."),
    draw=lambda result, line: _drawn(result[0], title=tr("{points} points", points=result[1])),
    plug=lambda mine: Rules(explode=lambda line, least: mine(line.tolist())),
)

transform = part(
    plain.transform,
    [(line, room) for room in (8, 24) for line in SHORT_RUNS if len(line) <= room],
    draw=_drawn,
    plug=lambda mine: Rules(transform=lambda line, room: mine(line.tolist(), room)),
)

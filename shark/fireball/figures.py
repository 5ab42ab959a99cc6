"""The fireball's figures. Cells count from 0."""

from collections.abc import Sequence
from itertools import pairwise

from shark.fireball import plain
from shark.fireball.plain import DC, DR, Ball
from sharkkit.core import InputError, Limit, length, tr, tr_later
from sharkkit.draw.board import WINDOW, Board, drawn_size, step_numbers, table_board
from sharkkit.draw.colours import FIRE
from sharkkit.draw.picture import Picture
from sharkkit.spells.fireball.runs import as_balls, balls_board, directions_board, listed

DRAWN_BALLS = Limit(tr_later("the number of fireballs"), 1, WINDOW)
CROWD = Limit(tr_later("the number of directions"), 2, 8)


def compass() -> Picture:
    """The direction numbers. The row and column numbers are dr and dc."""
    straight = directions_board(tr("Even: straight"), [0, 2, 4, 6])
    diagonal = directions_board(tr("Odd: diagonal"), [1, 3, 5, 7])
    return Picture(straight, diagonal, title=tr("The direction numbers"))


def flights(n: int, balls: Sequence[Ball]) -> Picture:
    """The cells that each fireball passes over in one turn, numbered by step."""
    boards = []
    for r, c, m, s, d in _checked(n, balls):
        Limit(tr_later("the speed"), 0, 2 * n - 1).check(s, tr("to draw every step"))
        route = [ball[:2] for ball in plain.move([(r, c, m, step, d) for step in range(s + 1)], n)]
        title = tr(
            "s = {s}, d = {d}\nfrom {start} to {end}", s=s, d=d, start=route[0], end=route[-1]
        )
        board = Board(title, range(n), range(n), step_numbers(route), {route[-1]: FIRE}, n=n)
        board.marks = {"look here": route[-1:]}
        lap = pairwise(route[: n + 1])
        board.arrows = [(a, b) for a, b in lap if b == (a[0] + DR[d], a[1] + DC[d])]
        boards.append(board)
    return Picture(*boards, title=tr("The steps of one move"))


def records(n: int, balls: Sequence[Ball]) -> Picture:
    """Some fireballs on the grid, in a list, and in a dict by cell."""
    balls = _checked(n, balls)
    as_list = _list_board(tr("The list, by fireball"), balls)
    cells = plain.group(balls)
    rows = [[f"{r},{c}", "→", *(m for _, _, m, _, _ in here)] for (r, c), here in cells.items()]
    as_dict = table_board(tr("The dict, by cell\n(only the masses are shown)"), rows, first=None)
    as_dict.fills = {(row, col): FIRE for row, col in as_dict.values if col >= 2}
    title = tr("The same fireballs, three ways")
    return Picture(balls_board(tr("The grid"), balls, n), as_list, as_dict, title=title)


def merging(n: int, crowd: Sequence[Ball]) -> Picture:
    """The fireballs of one cell: as they land, as one, and as four pieces."""
    crowd = _checked(n, crowd)
    if len(plain.group(crowd)) != 1 or len(crowd) < 2:
        raise InputError("give two or more fireballs that are on one cell")
    _, _, masses, speeds, _ = zip(*crowd)
    mass, speed, count = sum(masses), sum(speeds), len(crowd)
    pieces = plain.split(crowd)
    r, c, m, s, _ = pieces[0]
    title = tr("They land\n{count} fireballs on {cell}", count=count, cell=(r, c))
    landed = _list_board(title, crowd)
    title = tr("They merge\ntotals: mass {mass}, speed {speed}", mass=mass, speed=speed)
    merged = balls_board(title, [(r, c, mass, speed, 0)], n)
    merged.pointers = []
    split = tr_later("They split\nmass {mass} // 5 = {m}, speed {speed} // {count} = {s}")
    title = tr(split, mass=mass, m=m, speed=speed, count=count, s=s)
    return Picture(landed, merged, balls_board(title, pieces, n), title=tr("One cell, in phase 2"))


def parities(*crowds: Sequence[int]) -> Picture:
    """For each list of directions that land together, the directions of the pieces."""
    Limit(tr_later("the number of crowds"), 1, 4).check(len(crowds), "parities")
    landed, left = [], []
    for crowd in crowds:
        CROWD.check(length(crowd, tr("each crowd")), "parities")
        directions = [Limit(tr_later("a direction"), 0, 7).check(d, "parities") for d in crowd]
        odd = sum(d % 2 for d in directions)
        pieces = plain.split([(0, 0, 5, 1, d) for d in directions])
        title = tr("Landed: {odd} of {count} odd", odd=odd, count=len(crowd))
        landed.append(directions_board(title, directions))
        left.append(directions_board(tr("The pieces"), [d for *_, d in pieces]))
    for board in landed + left:
        board.first = None
    return Picture(*landed, *left, title=tr("Which way the pieces go"), columns=len(crowds))


def _list_board(title: str, balls: list[Ball]) -> Board:
    board = table_board(title, ["rcmsd", *balls], first=None)
    board.fills = {(row, col): FIRE for row, col in board.values if row >= 1}
    return board


def _checked(n: int, balls: Sequence[Ball]) -> list[Ball]:
    n = drawn_size(n)
    DRAWN_BALLS.check(length(balls, "balls"), tr("to draw them"))
    return listed(as_balls(balls, "balls", n))

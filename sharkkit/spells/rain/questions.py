"""Rain questions for a worksheet."""

from itertools import product
from random import Random

from shark.grid import cells
from shark.rain import plain
from shark.rain.problem import run as run_of
from shark.rain.rules import BOJ
from sharkkit.draw.board import Board
from sharkkit.practice.sheets import Question
from sharkkit.spells.rain.drawing import compass_board, water_board
from sharkkit.translation import tr, tr_later

TITLE = tr_later("The rain")


def _wrapped(random: Random) -> Question:
    d, s = random.choice([2, 4, 6, 8]), random.choice([s for s in range(6, 50) if s % 5])
    clouds = sorted(random.sample(list(product(range(5), range(5))), 3))
    moved = sorted(plain.move_clouds(clouds, d, s, 5))
    skies = [
        Board(title, range(5), range(5), marks={"cloud": sky}, n=5)
        for title, sky in [(tr("The clouds"), clouds), (tr("After the move"), moved)]
    ]
    text = tr(
        "The clouds move with d = {d} and s = {s}. Draw them, and list their (row, column).",
        d=d,
        s=s,
    )
    answer = ", ".join(map(str, moved))
    return Question(text, [compass_board(tr("The directions"), BOJ), skies[0]], skies[1:], answer)


def _one_move(random: Random) -> Question:
    d, s = random.randint(1, 8), random.choice([1, 2, 3, 5, 6, 7])
    grid = [[random.choice([0, 0, 1, 2, 3, 4]) for _ in range(4)] for _ in range(4)]
    run = run_of(grid, [(d, s)])
    titles = {
        0: tr("The water and the clouds"),
        2: tr("After the rain"),
        4: tr("After the copy"),
        5: tr("New clouds"),
    }
    boards = [
        water_board(
            title, state.water, {"cloud": cells(state.clouds), "barred": cells(state.barred)}
        )
        for title, state in zip(titles.values(), run.states(titles))
    ]
    text = tr(
        "Make one whole move with d = {d} and s = {s}. Fill in the water, draw the clouds, and"
        " cross the barred cells. What is the total water at the end?",
        d=d,
        s=s,
    )
    return Question(text, boards[:1], boards[1:], str(run.answer))


QUESTIONS = [_wrapped, _one_move]

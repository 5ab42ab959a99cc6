"""Blizzard questions for a worksheet."""

from random import Random

from shark.blizzard import plain
from shark.blizzard.problem import run as run_of
from shark.blizzard.rules import STEPS
from shark.grid import ARROWS
from sharkkit.practice.sheets import Question
from sharkkit.spells.blizzard.drawing import grid_board
from sharkkit.spells.blizzard.marking import random_case
from sharkkit.translation import tr, tr_later

TITLE = tr_later("The blizzard")


def _one_cast(random: Random) -> Question:
    run = run_of(*random_case(5, 1, random.randrange(2**32)))
    while run.answer == 0:
        run = run_of(*random_case(5, 1, random.randrange(2**32)))
    ((d, s),) = run.casts
    titles = {0: tr("The marbles"), -2: tr("After the last wave")}
    boards = [
        grid_board(title, state.world.line.tolist(), 5, {}, (0, 0))
        for title, state in zip(titles.values(), run.states(titles))
    ]
    text = tr(
        "The shark casts {arrow} with s = {s}, which shatters the marbles up to that"
        " far. Close up towards the shark. Explode every run of four or more, and close up, until"
        " none is left. Fill in the grid. What is the sum of the marbles that exploded?",
        arrow=ARROWS[STEPS[d]],
        s=s,
    )
    return Question(text, boards[:1], boards[1:], str(run.answer))


def _transformed(random: Random) -> Question:
    line: list[int] = []
    while len(after := plain.transform(line, 16)) <= 8:  # until some marbles do not fit
        grid, _ = random_case(3, 1, random.randrange(2**32))
        line = plain.unroll(grid)
    text = tr(
        "Transform these marbles: from the shark outwards, each run becomes its length and then"
        " its number. Fill in the grid. How many of the new marbles do not fit?"
    )
    given = grid_board(tr("The marbles"), line, 3, {}, (0, 0))
    filled = grid_board(tr("After the transform"), after, 3, {}, (0, 0))
    return Question(text, [given], [filled], str(len(after) - 8))


QUESTIONS = [_one_cast, _transformed]

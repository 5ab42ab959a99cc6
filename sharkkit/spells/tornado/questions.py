"""Tornado questions for a worksheet."""

from dataclasses import replace
from random import Random

from shark.tornado import plain
from shark.tornado.problem import run as run_of
from shark.tornado.rules import WEST, spiral
from sharkkit.draw.board import amounts_board
from sharkkit.draw.colours import SAND
from sharkkit.practice.sheets import Question
from sharkkit.spells.tornado.drawing import mask_board, path_board
from sharkkit.translation import tr, tr_later

TITLE = tr_later("The tornado")
ARROWS = "←↓→↑"  # by heading


def _where(random: Random) -> Question:
    path = spiral(7)
    step, other = random.sample(range(3, 48), 2)
    text = tr(
        "The tornado starts at the centre (step 0) and heads west. Draw its path. Which"
        " (row, column) does step {step} reach? Which step reaches {cell}?",
        step=step,
        cell=path[other],
    )
    answer = tr("{cell}; step {step}", cell=path[step], step=other)
    return Question(text, [], [path_board(tr("The path"), path, 7)], answer)


def _turned(random: Random) -> Question:
    heading, sand = random.randint(1, 3), random.randint(101, 999)
    west, turned = mask_board(WEST), mask_board(heading)
    west.title = tr("Heading {arrow}", arrow=ARROWS[WEST])
    turned.title = tr("Heading {arrow}", arrow=ARROWS[heading])
    table, amounts = plain.turn_table(plain.WEST, heading), plain.split(sand)
    landed = replace(turned, title=tr("The sand that lands"), values=dict(zip(table, amounts)))
    text = tr(
        "Turn the mask to head {arrow}. Then scatter a pile of {sand} from y: round each"
        " share down, and give α the rest. How much does α get, and at which (dr, dc)?",
        arrow=ARROWS[heading],
        sand=sand,
    )
    answer = tr("{amount}, at {offset}", amount=amounts[-1], offset=table[-1])
    return Question(text, [west], [turned, landed], answer)


def _two_steps(random: Random) -> Question:
    grid = [[random.choice([0, 0, 5, 10, 20]) for _ in range(3)] for _ in range(3)]
    grid[1][0], grid[1][1], grid[2][0] = random.randint(31, 199), 0, random.randint(11, 99)
    states = run_of(grid)[:3]
    titles = [tr("The sand"), tr("After step 1"), tr("After step 2")]
    boards = [
        amounts_board(title, state.grid, SAND, state.grid.max())
        for title, state in zip(titles, states)
    ]
    text = tr("Take the first two steps. How much sand leaves the grid on each?")
    first, second = states[1].lost, states[2].lost - states[1].lost
    answer = tr("{first} on step 1, and {second} on step 2", first=first, second=second)
    return Question(text, boards[:1], boards[1:], answer)


QUESTIONS = [_where, _turned, _two_steps]

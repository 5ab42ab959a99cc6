"""Tornado questions for a worksheet."""

from random import Random

from shark.display.board import amounts_board
from shark.display.style import SAND
from shark.kit.practice.sheets import Question
from shark.tornado.figures import mask_board, path_board
from shark.tornado.kit.runs import TornadoRun
from shark.tornado.rules import HEADING_NAMES, WEST, spiral


def questions(random: Random) -> list[Question]:
    return [_where(random), _turned(random), _two_steps(random)]


def _where(random: Random) -> Question:
    path, step = spiral(5), random.randint(7, 23)
    text = (
        "The tornado starts at the centre (step 0) and heads west. Write in each cell the step that"
        f" reaches it. Which (row, column) does step {step} reach?"
    )
    return Question(text, [], [path_board("The path", path, 5)], str(path[step]))


def _turned(random: Random) -> Question:
    heading, percent = random.randint(1, 3), random.choice([1, 2, 7, 10])
    west, turned = mask_board(WEST), mask_board(heading)
    west.title, turned.title = "Heading west", f"Heading {HEADING_NAMES[heading]}"
    offsets = sorted(at for at, value in turned.values.items() if value == f"{percent}%")
    text = f"Turn the mask to head {HEADING_NAMES[heading]}. Which two (dr, dc) get {percent}%?"
    return Question(text, [west], [turned], " and ".join(map(str, offsets)))


def _two_steps(random: Random) -> Question:
    grid = [[random.choice([0, 0, 5, 10, 20]) for _ in range(3)] for _ in range(3)]
    grid[1][0], grid[1][1], grid[2][0] = random.randint(31, 199), 0, random.randint(11, 99)
    states = TornadoRun(grid)[:3]
    titles = ["The sand", "After step 1", "After step 2"]
    boards = [
        amounts_board(title, state.grid, SAND, state.grid.max())
        for title, state in zip(titles, states)
    ]
    text = (
        "Take the first two steps. Round each share down, and give α the rest."
        " How much sand leaves the grid on each step?"
    )
    answer = f"{states[1].lost} on step 1, and {states[2].lost - states[1].lost} on step 2"
    return Question(text, boards[:1], boards[1:], answer)

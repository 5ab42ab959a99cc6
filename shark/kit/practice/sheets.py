"""Questions to trace by hand, laid out on A4 pages with an answer key."""

from collections.abc import Sequence
from textwrap import wrap
from typing import NamedTuple

from matplotlib.figure import Figure

from shark.display.board import Board
from shark.display.pen import LETTER_WIDTH, Pen
from shark.display.picture import blank_figure

# In pixels, 100 to an inch.
HEIGHT, WIDTH, MARGIN, CELL, TEXT, LINE = 1169, 827, 55, 36, 13, 20


class Question(NamedTuple):
    text: str
    given: Sequence[Board]
    to_fill: Sequence[Board]  # as answered; the question's page shows them empty
    answer: str


def page(heading: str, questions: Sequence[Question], answered: bool) -> Figure:
    figure = blank_figure(HEIGHT, WIDTH)
    pen, top = Pen(figure, MARGIN), MARGIN + 45.0
    pen.words({(MARGIN, 0): heading}, 18, label="title", align=0, bold=True)
    for number, question in enumerate(questions, 1):
        lines = wrap(
            f"{number}. {question.text}", int((WIDTH - 2 * MARGIN) / TEXT / 0.9 / LETTER_WIDTH)
        )
        lines += [f"Answer: {question.answer if answered else '_' * 30}"]
        spaced = {
            (top + LINE * i + 8 * (line is lines[-1]), 0): line for i, line in enumerate(lines)
        }
        pen.words(spaced, TEXT, label="text", align=0)
        top += LINE * len(lines) + 16
        boards = [*question.given, *(b if answered else _emptied(b) for b in question.to_fill)]
        left = 0.0  # a question's boards stand in one row
        for board in boards:
            _, width = board.size(CELL)
            pen.words({(top, left + width / 2 + 10): board.title}, TEXT - 1, label="title")
            board.draw(pen.at((top + 10, left)), CELL)
            left += width + 12
        top += max(board.size(CELL)[0] for board in boards) + 42
    return figure


def _emptied(board: Board) -> Board:
    return Board(board.title, board.rows, board.cols, n=board.n)

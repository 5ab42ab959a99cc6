"""Questions to trace by hand, laid out on A4 pages with an answer key."""

from collections.abc import Sequence
from typing import NamedTuple

import matplotlib.style
from matplotlib.figure import Figure

from shark.display.board import Board
from shark.display.picture import draw
from shark.display.text import HangulFigure, wrapped

# In inches.
WIDTH, HEIGHT, MARGIN, CELL, LINE = 8.27, 11.69, 0.55, 0.36, 0.19
LINE_LENGTH = 64  # in font sizes


class Question(NamedTuple):
    text: str
    given: Sequence[Board]
    to_fill: Sequence[Board]  # as answered; the question's page shows them empty
    answer: str


@matplotlib.style.context(["default", {"font.size": 9}])  # paper does not grow with the font
def page(heading: str, questions: Sequence[Question], answered: bool) -> Figure:
    figure = HangulFigure((WIDTH, HEIGHT))
    figure.suptitle(heading, x=MARGIN / WIDTH, y=0.96, ha="left", size=14, weight="bold")
    top = HEIGHT - 1
    for number, question in enumerate(questions, 1):
        text = wrapped(f"{number}. {question.text}", LINE_LENGTH)
        text += f"\n\nAnswer: {question.answer if answered else '_' * 30}"
        figure.text(MARGIN / WIDTH, top / HEIGHT, text, va="top", linespacing=1.4)
        top -= LINE * len(text.splitlines()) + 0.5
        boards = [*question.given, *(b if answered else _emptied(b) for b in question.to_fill)]
        left = MARGIN + 0.2  # a question's boards stand in one row
        for board in boards:
            width, height = len(board.cols) * CELL, len(board.rows) * CELL
            place = left / WIDTH, (top - height) / HEIGHT, width / WIDTH, height / HEIGHT
            draw(board, figure.add_axes(place), board.title)
            left += width + 0.4
        top -= max(len(board.rows) for board in boards) * CELL + 0.3
    return figure


def _emptied(board: Board) -> Board:
    return Board(board.title, board.rows, board.cols, n=board.n)

"""Questions to trace by hand, laid out on an A4 page, empty or answered."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

import matplotlib.style
from matplotlib.figure import Figure

from sharkkit.draw.board import Board
from sharkkit.draw.picture import draw
from sharkkit.draw.text import HangulFigure, wrapped
from sharkkit.translation import tr

# In inches.
WIDTH, HEIGHT, MARGIN, HEADING = 8.27, 11.69, 0.55, 0.55
LARGEST_CELL, LINE, ABOVE_BOARDS, BELOW_BOARDS, BESIDE_BOARDS = 0.55, 0.19, 0.5, 0.3, 0.4
LINE_LENGTH = 64  # in font sizes
BLANK = "_" * 30


class Question(NamedTuple):
    text: str
    boards: Sequence[Board]  # as answered
    answer: str
    shown: int = 1  # how many boards are given. The question's page shows the rest empty


@matplotlib.style.context(["default", {"font.size": 9}])  # paper does not grow with the font
def page(heading: str, questions: Sequence[Question], answered: bool) -> Figure:
    figure = HangulFigure((WIDTH, HEIGHT))
    top = HEIGHT - MARGIN
    figure.suptitle(heading, x=MARGIN / WIDTH, y=top / HEIGHT, ha="left", size=14, weight="bold")
    if not answered:
        name = tr("Name: {blank}", blank=BLANK)
        figure.text(1 - MARGIN / WIDTH, (top - 0.15) / HEIGHT, name, ha="right")
    top -= HEADING
    texts = [_text(number, question, answered) for number, question in enumerate(questions, 1)]
    rows = [question.boards if answered else _unanswered(question) for question in questions]
    depths = [LINE * len(text.splitlines()) + ABOVE_BOARDS for text in texts]
    room = top - MARGIN - sum(depths) - BELOW_BOARDS * (len(questions) - 1)
    largest = min(LARGEST_CELL, room / max(sum(map(_cells_down, rows)), 1))
    for text, boards, depth in zip(texts, rows, depths):
        figure.text(MARGIN / WIDTH, top / HEIGHT, text, va="top", linespacing=1.4)
        top -= depth
        top -= _draw_row(figure, boards, top, largest) + BELOW_BOARDS
    return figure


def _text(number: int, question: Question, answered: bool) -> str:
    answer = tr("Answer: {answer}", answer=question.answer if answered else BLANK)
    return f"{wrapped(f'{number}. {question.text}', LINE_LENGTH)}\n\n{wrapped(answer, LINE_LENGTH)}"


def _unanswered(question: Question) -> list[Board]:
    given, to_fill = question.boards[: question.shown], question.boards[question.shown :]
    return [*given, *map(_emptied, to_fill)]


def _emptied(board: Board) -> Board:
    return replace(
        board, values={}, fills={}, notes=None, marks={}, trail=(), arrows=(), pointers=()
    )


def _cells_down(boards: Sequence[Board]) -> int:
    return max((len(board.rows) for board in boards), default=0)


def _draw_row(figure: Figure, boards: Sequence[Board], top: float, largest: float) -> float:
    """Boards side by side, as large as fits. Returns their height."""
    left = MARGIN + 0.2
    room = WIDTH - MARGIN - left - BESIDE_BOARDS * (len(boards) - 1)
    cell = min(largest, room / max(sum(len(board.cols) for board in boards), 1))
    for board in boards:
        width, height = len(board.cols) * cell, len(board.rows) * cell
        place = left / WIDTH, (top - height) / HEIGHT, width / WIDTH, height / HEIGHT
        draw(board, figure.add_axes(place), board.title)
        left += width + BESIDE_BOARDS
    return _cells_down(boards) * cell

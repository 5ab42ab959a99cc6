"""Korean in pictures, players and worksheets, and in the errors that all spells share."""

import re

import matplotlib
import pytest
from matplotlib.backends.backend_agg import FigureCanvasAgg
from matplotlib.figure import Figure

from shark import (
    SPELLS,
    InputError,
    chart,
    compare,
    exercise,
    filmstrip,
    play,
    rain,
    set_language,
    show,
    tornado,
)
from sharkkit.commands import worksheets
from sharkkit.draw.text import width_of, wrapped

SYMBOLS = "굵은 α ← ↖ \N{MINUS SIGN}1"
SHOWER = [[0, 3], [1, 2]], [(1, 1)]


@pytest.fixture(autouse=True)
def korean(english):
    with matplotlib.rc_context({"font.family": "sans-serif"}):
        set_language("ko")
        yield


def english_in(text):
    return re.findall("[A-Za-z]{3,}", text)


@pytest.mark.parametrize("room", [8, 13, 21])
def test_lines_fit_and_words_stay_whole(room):
    text = "first some Latin words 그리고 물복사버그가 일어나는 한글 문장입니다 1 2 3 4 5 6 7"
    lines = wrapped(text, room).splitlines()
    assert " ".join(lines) == text and max(map(width_of, lines)) <= room


def test_only_a_word_longer_than_a_line_is_broken():
    assert wrapped("띄어쓰기없이쓴제목 끝", 5).splitlines() == ["띄어쓰기", "없이쓴제", "목 끝"]


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("family", ["sans-serif", "NanumGothic"])
def test_no_letter_is_a_box(family, caplog):
    matplotlib.rcParams["font.family"] = family
    assert filmstrip({SYMBOLS: [["벽", "α"]]}, title=SYMBOLS).image
    assert play({SYMBOLS: [["벽", "↗"]]}).frames
    assert not caplog.records


@pytest.mark.filterwarnings("error")
def test_a_readers_own_figure_shows_hangul(caplog):
    figure = Figure(layout="constrained")
    left, right = figure.subplots(1, 2)
    show([[1]], ax=left)
    right.plot([-1, 1], label="모래")
    right.set_title(SYMBOLS, weight="bold")
    right.legend()
    FigureCanvasAgg(figure).draw()
    assert not caplog.records


def test_descriptions_and_legends_are_korean():
    changed = rain.run(*SHOWER, rain.Rules(threshold=3))
    for picture in (
        compare(rain.run(*SHOWER), changed),
        show(tornado.run(tornado.random_grid(15)), 1),
        chart("속도", [1, 2], {"집합": [1, 4]}, "크기", "초"),
    ):
        _, about = picture._repr_mimebundle_()
        legend = [text.get_text() for each in picture.figure.legends for text in each.get_texts()]
        assert english_in(" ".join([about["image/png"]["alt"], *legend])) == []


def test_a_player_has_korean_controls():
    page = play([[[0]], [[1]]]).html()
    labels = dict(re.findall(r'"(\w+)": "([^"]*)"', page.split('"labels"')[1]))
    assert labels.keys() == set(re.findall(r"labels\.(\w+)", page))
    assert labels["play"] == "재생" and english_in(" ".join(labels.values())) == []


@pytest.mark.parametrize("spell", SPELLS)
def test_a_worksheets_text_is_korean_and_inside_its_margins(spell):
    (page,) = worksheets.pages(1, [spell], answered=False)
    page.draw_without_rendering()
    assert english_in(" ".join(text.get_text() for text in page.texts)) == []
    assert max(text.get_window_extent().x1 for text in page.texts) < 0.95 * page.bbox.width


def test_an_exercise_speaks_the_language_of_the_moment():
    doubled = exercise(lambda n: 2 * n, [1, 2])
    assert "모두" in repr(doubled.check(doubled.right))
    set_language("en")
    assert "is right on all" in repr(doubled.check(doubled.right))


@pytest.mark.parametrize(
    "call",
    [
        lambda: rain.read("2 1\n0 0\n0\n1 1"),
        lambda: rain.read("2 1\n0 0\n0 0\n9 1"),
        lambda: rain.read("예제\n2 1 5\n0 0\n0 0\n1 1"),
        lambda: rain.read("2 1\n0 0\n0 0"),
        lambda: rain.load("없는 파일"),
        lambda: rain.run(*SHOWER)[6],
        lambda: show([[1]], 6),
    ],
)
def test_errors_are_korean(call):
    with pytest.raises(InputError) as error:
        call()
    assert english_in(str(error.value)) == []

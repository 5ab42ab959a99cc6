"""Where things lie on the page. A few pictures are compared with the images in baseline/."""

from itertools import combinations

import pytest
from helpers import ROOT

from shark import chart, compare, filmstrip, mistake, rain, tornado
from shark.rain import figures as rain_figures
from shark.tornado import figures

STORM = tornado.run(tornado.load(ROOT / "data/tornado/tour.in"))
TOUR = rain.load(ROOT / "data/rain/tour.in")
PICTURES = {
    "one_step": lambda: figures.one_step(STORM, 1),
    "table": lambda: figures.table(1),
    "phases": lambda: filmstrip(rain.run(*TOUR), move=1, title="One move"),
    "compared": lambda: compare(
        rain.run(*TOUR), mistake("old-clouds-reform").run(*TOUR), names=("정답", "오답")
    ),
    "tiles": lambda: rain_figures.tiled((1, 2), 4, 3),
}
MORE = {
    "records": lambda: rain_figures.list_and_flags(rain.run(*TOUR), 1, 3, 5),
    "masks": lambda: figures.follow((-1, -1)),
    "heat": lambda: figures.heat(STORM),
    "window": lambda: filmstrip(tornado.run(tornado.random_grid(201)), [30_000, 30_001]),
    "long title": lambda: filmstrip([[[1]], [[2]]], title="아주 긴 제목 " * 12),
    "chart": lambda: chart("A title", [0, 1], {"a": [0, 5], "b": [1, 2]}, "x", "y"),
}


# The tolerance lets letters differ between machines, and not a board move by half a cell.
@pytest.mark.mpl_image_compare(baseline_dir="baseline", style="default", tolerance=14)
@pytest.mark.parametrize("name", PICTURES)
def test_picture(name):
    return PICTURES[name]().figure


def test_a_readers_title_stands_above_the_column_numbers():
    figure = filmstrip(STORM, [1]).figure
    title = figure.axes[0].set_title("새 제목")
    figure.draw_without_rendering()
    assert title.get_window_extent().y0 > figure.axes[0].xaxis.get_tightbbox().y1


@pytest.mark.parametrize("name", PICTURES | MORE)
def test_nothing_overlaps_and_nothing_is_clipped(name):
    figure = (PICTURES | MORE)[name]().figure
    figure.draw_without_rendering()
    boxes = [part.get_tightbbox() for part in [*figure.axes, *figure.legends, *figure.texts]]
    assert not any(one.overlaps(other) for one, other in combinations(boxes, 2))
    assert all(figure.bbox.contains(*box.min) and figure.bbox.contains(*box.max) for box in boxes)

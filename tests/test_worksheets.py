"""Hand-outs: worksheets, their keys, and GIFs."""

import re
from itertools import combinations
from pathlib import Path

import numpy as np
import pytest
from matplotlib.backends.backend_agg import FigureCanvasAgg
from PIL import Image, ImageSequence

from shark import SPELLS, InputError, play, rain, show, tornado, worksheet
from sharkkit.commands.worksheets import pages, questions
from sharkkit.draw.describe import describe

BLINK = [[[1, 0]], [[0, 1]]]


@pytest.fixture(autouse=True)
def in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def words(page):
    return "\n".join([describe(page), *(text.get_text() for text in page.texts)])


def grid_under(title, page, n):
    rows = page.split(f"{title}\n")[1].splitlines()[:n]
    return [[int(word) for word in row.split()] for row in rows]


def files():
    return sorted(path.name for path in Path().iterdir())


def test_the_key_answers_what_the_sheet_prints():
    sheet, key = ([words(p) for p in pages(1, ["tornado", "rain"], a)] for a in (False, True))
    assert all("Name: ___" in page and "Answer: ___" in page for page in sheet)
    assert not any("___" in page for page in key)
    sand = grid_under("The sand", sheet[0], 3)
    assert f"Answer: {tornado.run(sand)[1].lost} on step 1" in key[0]
    pile = int(re.search(r"a pile of (\d+)", sheet[0])[1])
    step = tornado.run([[0, 0, 0], [pile, 0, 0], [0, 0, 0]])[1].step
    assert f"Answer: {step.landings[-1].amount}, at" in key[0]
    water = grid_under("The water and the clouds", sheet[1], 4)
    move = tuple(map(int, re.search(r"whole move with d = (\d) and s = (\d)", sheet[1]).groups()))
    assert key[1].endswith(f"Answer: {rain.solve(water, [move])}")


@pytest.mark.parametrize("spell", SPELLS)
def test_every_question_differs_from_seed_to_seed(spell):
    sheets = [questions(spell, seed) for seed in range(100)]
    assert repr(sheets[1]) == repr(questions(spell, 1))
    for versions in zip(*sheets, strict=True):
        assert (
            len({repr((question.text, question.boards[: question.shown])) for question in versions})
            >= 90
        )


@pytest.mark.parametrize("spell", SPELLS)
def test_everything_is_on_the_page_and_nothing_overlaps(spell):
    (page,) = pages(2, [spell], answered=True)
    renderer = FigureCanvasAgg(page).get_renderer()
    boxes = [each.get_tightbbox(renderer) for each in [*page.axes, *page.texts]]
    assert all(page.bbox.contains(*box.min) and page.bbox.contains(*box.max) for box in boxes)
    assert not any(one.overlaps(other) for one, other in combinations(boxes, 2))


def test_the_key_is_a_file_of_its_own_and_both_are_announced(capsys):
    assert worksheet(4) == "worksheet-4.pdf"
    assert files() == ["worksheet-4-key.pdf", "worksheet-4.pdf"]
    said = capsys.readouterr().out
    assert all(name in said for name in files())
    assert [Path(name).read_bytes().count(b"/Type /Page ") for name in files()] == [2, 2]


def test_only_a_file_that_nobody_changed_is_replaced():
    assert worksheet(4, spells="rain") == worksheet(4, spells=["rain"]) == "worksheet-4-rain.pdf"
    sheet = Path("worksheet-4-rain.pdf")
    sheet.write_bytes(written_on := sheet.read_bytes() + b"my answers")
    assert worksheet(4, spells="rain") == "worksheet-4-rain-2.pdf"
    assert sheet.read_bytes() == written_on and "worksheet-4-rain-2-key.pdf" in files()


def test_a_named_sheet_gets_a_fresh_key_but_spares_another_file():
    Path("민수-key.pdf").write_bytes(b"mine")
    for seed in 1, 2:
        assert worksheet(seed, "민수.pdf", spells="rain") == "민수.pdf"
    assert files() == ["민수-key-2.pdf", "민수-key.pdf", "민수.pdf"]
    assert b"Answer key 2" in Path("민수-key-2.pdf").read_bytes()
    assert Path("민수-key.pdf").read_bytes() == b"mine"


def gif_frames(player, **options):
    player.save_gif("a.gif", **options)
    with Image.open("a.gif") as gif:
        return [np.array(frame.convert("L"), int) for frame in ImageSequence.Iterator(gif)]


@pytest.mark.filterwarnings("error")  # a letter that no font has is a warning
def test_a_gif_carries_its_captions_in_any_letters():
    player = play(BLINK)
    own = gif_frames(player)
    assert np.array_equal(own, gif_frames(player, captions=[f.caption for f in player.frames]))
    one, other = (
        gif_frames(player, captions=[text, "$x^$"]) for text in ("첫 걸음 α", "끝 걸음 α")
    )
    assert np.array_equal(one[1], other[1])
    rows = np.nonzero(abs(one[0] - other[0]) > 50)[0]  # less is only another palette
    assert len(rows) and rows.min() > len(one[0]) * 2 / 3


@pytest.mark.parametrize("size", [(1920, 1080), (300, 800)])
def test_a_gif_has_the_size_asked_for_and_a_long_caption_fits(size):
    for frame in gif_frames(play(BLINK), size=size, captions=["아주 긴 설명 and more " * 30, ""]):
        assert frame.shape == size[::-1]
        assert min(frame[-1].min(), frame[:, 0].min(), frame[:, -1].min()) > 200


def test_saving_says_what_it_wrote(capsys):
    show(BLINK[0]).save("grid")
    play(BLINK).save_gif("blink.gif", size=(640, 360))
    assert files() == ["blink.gif", "grid.png"]
    assert capsys.readouterr().out.splitlines() == [
        "Wrote the picture grid.png.",
        "Wrote the GIF blink.gif. Frames: 2. Pixels: 640×360.",
    ]


@pytest.mark.parametrize(
    ("call", "words"),
    [
        (lambda: worksheet(1, spells=["rian"]), "some of"),
        (lambda: worksheet(1, spells=[]), "some of"),
        (lambda: worksheet(1, spells=rain), "some of"),
        (lambda: worksheet(1, "rain"), "must end in .pdf"),
        (lambda: worksheet(1, ["rain"]), "a file's name"),
        (lambda: play(BLINK).save_gif("lesson.ipynb"), "must end in .gif"),
        (lambda: play(BLINK).save_gif("a.gif", size=1920), "pair"),
        (lambda: play(BLINK).save_gif("a.gif", size=(16, 9)), "from 200 to 4,000"),
        (lambda: play(BLINK * 17).save_gif("a.gif", size=(4000, 4000)), "too big"),
        (lambda: play(BLINK).save_gif("a.gif", captions="ab"), "each frame: 2 in all"),
    ],
)
def test_a_bad_request_writes_nothing(call, words):
    with pytest.raises(InputError, match=words):
        call()
    assert files() == []


@pytest.mark.parametrize(
    "save",
    [
        lambda grid: show(grid).save("a.png"),
        lambda grid: play(grid).save_gif("a.gif"),
        lambda grid: worksheet(grid[0][0], "a.pdf", spells="rain"),
    ],
)
def test_a_save_says_when_it_replaces_something_else(save, capsys):
    said = []
    for grid in [[1]], [[1]], [[2]]:
        save(grid)
        said.append("was replaced" in capsys.readouterr().out)
    assert said == [False, False, True]

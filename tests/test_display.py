"""Pictures and players: ordinary matplotlib, for any grid, and true."""

import re
import runpy
from base64 import b64decode
from dataclasses import dataclass, replace
from io import BytesIO
from typing import NamedTuple

import matplotlib
import numpy as np
import pytest
from helpers import ROOT
from matplotlib.figure import Figure
from PIL import Image

from shark import (
    Input,
    InputError,
    Int,
    Layers,
    Problem,
    chart,
    compare,
    coordinates,
    filmstrip,
    fireball,
    firestorm,
    mistake,
    play,
    rain,
    show,
    source,
    tornado,
    worksheet,
)
from shark.rain import figures as rain_figures
from shark.tornado import figures, plain
from sharkkit.draw import views

RUN = tornado.run(tornado.random_grid(3))
SHOWER = rain.run(*rain.random_input(4, 2, most=3))
WIDE = [[1, 2, 3], [4, 5, 6]]

pytestmark = pytest.mark.filterwarnings("error")


def texts(ax, label="value"):
    placed = [(text.get_position(), text) for text in ax.texts if text.get_gid() == label]
    return {(round(y), round(x)): text.get_text() for (x, y), text in placed}


def pixels(frame):
    return np.asarray(Image.open(BytesIO(b64decode(frame.png_base64))).convert("RGB"), int)


@pytest.mark.parametrize("grid", [WIDE, np.array(WIDE), tuple(map(tuple, WIDE)), ["123", "456"]])
def test_cell_r_c_is_text_at_x_c_and_y_r(grid):
    (ax,) = show(grid).figure.axes
    assert texts(ax) == {(r, c): str(WIDE[r][c]) for r in range(2) for c in range(3)}
    assert (ax.get_xlim(), ax.get_ylim()) == ((-0.5, 2.5), (1.5, -0.5))


def test_every_view_takes_grids_lists_of_grids_and_states():
    other = [[1, 2, 3], [4, 0.5, None]]
    assert "changed: (1, 1) (1, 2)" in repr(filmstrip([WIDE, other]))
    assert "4 0.5\n  differs: (1, 1) (1, 2)" in repr(compare(WIDE, other))
    assert play([WIDE, WIDE, WIDE], [WIDE, other, WIDE]).opening == 1
    assert len(play(WIDE).frames) == 1 and len(play([[[1]], WIDE]).frames) == 2
    assert repr(show(SHOWER[3])) == repr(show(SHOWER, 3))
    assert repr(filmstrip(SHOWER[2:5])) == repr(filmstrip(SHOWER, [2, 3, 4]))
    assert "Step 2" in repr(compare(RUN[1], RUN[2]))


def test_a_grid_that_changes_in_place_is_drawn_as_it_was():
    def growing(grid):
        for _ in range(3):
            grid[0][0] += 1
            yield grid

    assert [texts(ax)[0, 0] for ax in filmstrip(growing([[0]])).figure.axes] == ["1", "2", "3"]
    assert "Append a copy" in play(list(growing([[0]]))).remark


def test_a_readers_changes_show_and_korean_needs_no_font(caplog, tmp_path):
    picture = compare(WIDE, [["벽", "물", "α"], [4, 5, 6]], names=("정답", "내 코드"))
    before = np.asarray(picture.image)
    picture.figure.axes[0].set_title("첫 번째")
    picture.figure.axes[0].annotate("여기", (1, 0), (2, 1), arrowprops={})
    picture.figure.suptitle("제목")
    assert "첫 번째" in repr(picture) and "여기 at (1, 2)" in repr(picture)
    assert not np.array_equal(picture.image, before)
    picture.figure.set_size_inches(8, 4)
    assert picture.image.size == (1600, 800)
    for ending in "png", "svg", "pdf":
        picture.figure.savefig(tmp_path / f"그림.{ending}")
    assert chart("속도", [1, 2], {"리스트": [1, 2], "집합": [1, 1]}, "크기", "초").html()
    assert play([[["가"]], [["나"]]], [[["가"]], [["다"]]], names=("정답", "오답")).html()
    assert not [record for record in caplog.records if record.levelname == "WARNING"]


def test_the_readers_settings_are_followed_and_never_changed():
    before, usual = dict(matplotlib.rcParams), show(SHOWER)
    assert usual.html() and play(RUN, stop=1).html() and dict(matplotlib.rcParams) == before
    settings = {"font.size": 20, "font.family": "serif", "axes.titlesize": 7}
    with matplotlib.rc_context(settings | {"figure.facecolor": "black"}):
        changed = show(SHOWER)
    ax = changed.figure.axes[0]
    assert ax.title.get_fontsize() == 7 and ax.texts[0].get_fontfamily() == ["serif"]
    assert ax.texts[0].get_fontsize() == 2 * usual.figure.axes[0].texts[0].get_fontsize()
    assert changed.image.convert("RGB").getpixel((0, 0)) == (0, 0, 0)


@pytest.mark.parametrize(
    "draw",
    [
        lambda ax: show(WIDE, ax=ax),
        lambda ax: show(SHOWER, 2, ax=ax),
        lambda ax: figures.path(5, ax=ax),
        lambda ax: figures.legs(5, ax=ax),
        lambda ax: figures.growth(5, 1, ax=ax),
        lambda ax: figures.masks(1, ax=ax),
        lambda ax: figures.follow((0, -2), 0, ax=ax),
        lambda ax: figures.matrices("m", m=WIDE, ax=ax),
        lambda ax: figures.flat(3, ax=ax),
        lambda ax: rain_figures.compass(BOJ=rain.BOJ, ax=ax),
        lambda ax: rain_figures.remainders(3, mine=lambda a, n: a % n, ax=ax),
        lambda ax: rain_figures.diagonals(SHOWER.grid, (0, 0), ax=ax),
    ],
)
def test_one_board_goes_on_the_readers_axes(draw):
    figure = Figure()
    left, right = figure.subplots(1, 2)
    assert draw(right) is right
    assert texts(right) == texts(draw(None).figure.axes[0]) != {}
    assert figure.axes == [left, right] and not left.texts
    right.set_title("한글")
    figure.savefig(BytesIO())


@pytest.mark.parametrize(
    "spoil",
    [
        lambda ax: ax.collections[0].set_facecolor("pink"),
        lambda ax: ax.collections[-1].set_offsets(ax.collections[-1].get_offsets() + 1),
        lambda ax: ax.collections[1].set_visible(False),
        lambda ax: ax.texts[0].set_x(0.3),
        lambda ax: ax.texts[0].remove(),
        lambda ax: ax.invert_yaxis(),
        lambda ax: ax.set_position(ax.figure.axes[0].get_position()),
    ],
)
def test_the_description_is_read_from_the_artists(spoil):
    picture = filmstrip(SHOWER, [1, 2])
    before = repr(picture)
    spoil(picture.figure.axes[1])
    assert repr(picture) != before


def test_a_chart_keeps_every_line_and_labels_fractions():
    lines = {name: [0, 0.5, 1 / (index + 1)] for index, name in enumerate("abcdefg")}
    picture = chart("t", [0, 1, 2], lines, "x", "y")
    picture.figure.draw_without_rendering()
    (ax,) = picture.figure.axes
    assert len({(line.get_color(), line.get_linestyle()) for line in ax.lines}) == 7
    labels = [label.get_text().replace("−", "-") for label in ax.get_yticklabels()]
    assert list(map(float, labels)) == pytest.approx(ax.get_yticks())
    assert len({repr(chart("t", [0, 1, 2], {"a": [0, y, 9]}, "x", "y")) for y in (4, 5)}) == 2


def test_a_heat_map_has_a_true_scale():
    run = tornado.run(tornado.random_grid(41))
    before, after, change = (ax.images[0] for ax in figures.heat(run).figure.axes)
    assert before.get_clim() == after.get_clim() == (0, max(run[-1].grid.max(), run.grid.max()))
    assert np.array_equal(change.get_array(), run[-1].grid - run.grid)
    assert after.get_extent() == [-0.5, 40.5, 40.5, -0.5]


def test_shares_that_land_on_one_cell_are_added_up():
    rules = tornado.Rules(face=lambda offset, heading: (0, -1))
    run = tornado.run([[0, 0, 0], [100, 0, 0], [0, 0, 0]], rules)
    assert texts(show(run, 1).figure.axes[0], "note") == {(1, -1): "α:+100"}
    assert texts(figures.one_step(run, 1).figure.axes[1]) == {(1, -1): "100"}
    assert texts(figures.masks(0, rules=rules).figure.axes[0])[0, -1] == "α+45%"


def test_growth_frames_the_cells_that_a_leg_enters():
    assert "changed: (3, 2) (3, 3)" in repr(figures.growth(5, 3))


def test_a_players_frames_have_every_state_and_no_outside_reference():
    player = play(SHOWER)
    assert [frame.caption for frame in player.frames] == [state.caption for state in SHOWER]
    assert player.html() == play(SHOWER).html()
    assert "http" not in re.sub(r"base64,[\w+/=]+", "", player.html())


def test_a_frame_does_not_depend_on_the_frames_before_it():
    grids = [[[1, 22], [333, 0]], [[333, 1], [0, 22]], [[22, 0], [1, 333]]]
    first, second = play([grids[0], grids[1], grids[2]]), play([grids[1], grids[1], grids[2]])
    ink, same_ink = ((pixels(each.frames[2]).sum(axis=2) < 200).sum() for each in (first, second))
    assert ink == pytest.approx(same_ink, rel=0.1)
    assert first.frames[2].checksum == second.frames[2].checksum
    low, high = (play([[[9, amount]]]).frames[0] for amount in (7, 8))  # one tint, two numbers
    assert low.checksum != high.checksum and not np.array_equal(pixels(low), pixels(high))


def test_two_runs_open_where_they_differ_and_names_stay_text():
    other = rain.run(SHOWER.grid, SHOWER.moves, rain.Rules(threshold=3))
    player = play(SHOWER, other, names=("</script><b>", r"$\x$"))
    assert player.opening == SHOWER.first_difference(other) == 5
    assert player.html().count("</script>") == 1 and "<b>" not in player.html()
    assert "never differ" in repr(play(RUN, RUN, stop=1))


@pytest.mark.parametrize("seed", range(6))
def test_a_crop_says_so_and_shows_the_difference(seed):
    case = rain.random_input(20, 3, seed, most=3)
    right, wrong = rain.run(*case), mistake("copy-wraps").run(*case)
    words = repr(compare(right, wrong))
    assert "part of a 20×20 grid" in words and "differs: " in words
    assert (19, 19) in texts(compare(right, wrong, centre=(19, 19)).figure.axes[1])


def test_a_long_player_of_two_runs_opens_on_cells_that_differ(monkeypatch):
    monkeypatch.setattr(views, "SAMPLED_FRAMES", 7)
    grid = tornado.random_grid(21)
    player = play(tornado.run(grid), mistake("first-line-outside").run(grid))
    opening = player.frames[player.opening]
    assert "first differ" in opening.caption
    frames = player.frames[player.opening - 1], opening
    red = [(abs(pixels(frame) - (0xC0, 0x1D, 0x2E)).sum(axis=2) < 30).sum() for frame in frames]
    assert red[1] > red[0] + 30  # the corners that mark a difference


def test_a_move_is_asked_for_by_its_number():
    assert repr(show(SHOWER, move=1)) == repr(show(SHOWER, 5))
    assert repr(filmstrip(SHOWER, move=2)) == repr(filmstrip(SHOWER, range(5, 11)))
    assert repr(play(SHOWER, move=2)) == repr(play(SHOWER, start=5))
    assert repr(compare(RUN, RUN, move=3)) == repr(compare(RUN, RUN, 3))


def test_a_big_run_gives_an_overview_or_a_readable_window():
    big = tornado.run(tornado.random_grid(499))
    overview, close = play(big), play(big, start=200_000, stop=200_002)
    assert "50 evenly spaced frames of 249,001" in overview.remark
    assert overview.frames[-1].caption.endswith(f"Lost so far: {big.answer}.")
    assert [frame.caption[:11] for frame in close.frames] == [
        f"Step {200_000 + i}" for i in range(3)
    ]
    assert f"tornado: {big[200_000].cell}" in repr(show(big, 200_000))
    assert len(pixels(overview.frames[0])) < 460 > len(pixels(close.frames[0]))


@pytest.mark.parametrize(
    ("call", "words"),
    [
        (lambda: play(RUN, stop=99), "0 to 8"),
        (lambda: play(RUN, start=5, stop=2), "comes after"),
        (lambda: play(RUN, SHOWER), "share a spell"),
        (lambda: play(RUN, RUN, names="ab"), "two names"),
        (lambda: play(SHOWER, move=3), "1 to 2"),
        (lambda: play(SHOWER, move=1, start=2), "not both"),
        (lambda: play([WIDE], move=1), "only a run"),
        (lambda: play(WIDE).save_gif("no/such/folder.gif"), "folder does not exist"),
        (lambda: play(WIDE).save_gif("a.gif", "fast"), "seconds_per_frame"),
        (lambda: filmstrip(RUN, 3), "as a list"),
        (lambda: compare(WIDE, [[1]]), "a size"),
        (lambda: show(None), "expected a run"),
        (lambda: show([]), "expected a run"),
        (lambda: show([1, 2]), "rows of cells"),
        (lambda: show([[1, 2], [3]]), "row 1 has 1"),
        (lambda: show(WIDE, things=[[1]]), "the same size"),
        (lambda: show(WIDE, things=7), "the same size"),
        (lambda: show(WIDE, things={1: (2, 0)}), "not on the 2×3"),
        (lambda: show(WIDE, things={(0, 0): "a"}), "list of .row, column. cells"),
        (lambda: show(WIDE, ids=WIDE), "True or False"),
        (lambda: show(WIDE, paths=(0, 1)), "list of .row, column. cells"),
        (lambda: show(WIDE, outlines=[(0, 1, 2)]), "pair of whole numbers"),
        (lambda: show(WIDE, arrows=[(0, 1)]), "give arrows as"),
        (lambda: show(WIDE, arrows={(0, 1): (0, 2)}), "from -1 to 1"),
        (lambda: show(RUN, ids=True), "rows of cells"),
        (lambda: show(Layers(WIDE), ids=True), "Layers already"),
        (lambda: play(WIDE, first=2), "from 0 to 1"),
        (lambda: show(counting(list, lambda world: 1 / 0)), "draw raised ZeroDivisionError"),
        (lambda: show(counting(list, lambda world: None)), "what draw returns"),
        (lambda: show(counting(len)), "has no grid"),
        (lambda: show(RUN, centre=3), "pair of whole numbers"),
        (lambda: show(RUN, centre=(9, 9)), "not on the 3×3"),
        (lambda: show(RUN, ax=[]), "one matplotlib Axes"),
        (lambda: show(RUN).save("no/such/folder.png"), "folder does not exist"),
        (lambda: show(RUN).save("picture.doc"), "not supported"),
        (lambda: worksheet(1, "no/such/folder.pdf"), "folder does not exist"),
        (lambda: source(3), "functions and file names"),
        (lambda: coordinates(3, (5, 5)), "not on the 3×3"),
        (lambda: chart("t", [1, 2], {"a": [1]}, "x", "y"), "has 1 numbers"),
        (lambda: chart("t", [1, 2], [1, 2], "x", "y"), "by name"),
        (lambda: figures.path(4), "odd"),
        (lambda: figures.path(), "nothing to draw"),
        (lambda: figures.legs(4), "odd"),
        (lambda: figures.growth(6), "odd"),
        (lambda: figures.masks(7), "0 to 3"),
        (lambda: figures.masks(ax=Figure().subplots()), "room for one"),
        (lambda: figures.one_step(SHOWER, 1), "tornado.run"),
        (lambda: rain_figures.totals(RUN), "rain.run"),
        (lambda: rain_figures.tiled((9, 9), 1, 1), "not on the 4×4"),
        (lambda: rain_figures.diagonals(SHOWER.grid, 1, 2), "pair of whole numbers"),
    ],
)
def test_a_bad_request_gets_one_sentence(call, words):
    with pytest.raises(InputError, match=words):
        call()


def test_saving(tmp_path):
    play(RUN, stop=2).save_gif(tmp_path / "run.gif")
    show(RUN).save(tmp_path / "last.png")
    with Image.open(tmp_path / "run.gif") as gif, Image.open(tmp_path / "last.png") as png:
        assert gif.n_frames == 3 and png.width == pytest.approx(2 * show(RUN).width, abs=2)


def test_a_plain_function_is_shown_as_a_reader_types_it():
    shown = source(plain.turn_left).text
    assert shown.startswith("def turn_left(offset):\n") and shown.endswith("return -dc, dr")


def test_a_dict_of_grids_is_drawn_under_its_titles_and_may_count_from_1():
    before, after = filmstrip({"전": ["#9", "  "], "후": ["# ", " 9"]}, first=1).figure.axes
    assert (before.get_title(), after.get_title()) == ("전", "후")
    assert [label.get_text() for label in after.get_xticklabels()] == ["1", "2"]
    wall, pearl, empty, _ = map(tuple, before.collections[0].get_facecolor())
    assert len({wall, pearl, empty}) == 3


@pytest.mark.parametrize("words", [1, 3, 5, 6, 7, 8, 13])
def test_a_long_title_is_never_broken_inside_an_answer(words):
    run = firestorm.run([[9, 9], [9, 9]], [1])
    names = "the" + " long" * words, "a" + " long" * words
    lines = compare(run, run, names=names).figure.get_suptitle().splitlines()
    assert sum(line.count("long (32, 4)") for line in lines) == 2
    assert " ".join(lines).endswith(f"Final answers: {names[0]} (32, 4), {names[1]} (32, 4)")


def test_an_unknown_mistake_is_answered_with_each_id_once():
    with pytest.raises(InputError) as raised:
        mistake("nothing")
    assert str(raised.value).count("negative-remainder") == 1


def colours_at(picture, *points):
    """The colours that are drawn at some (row, col), which may have fractions."""
    image, ax = picture.image.convert("RGB"), picture.figure.axes[0]
    places = 2 * ax.transData.transform([(col, row) for row, col in points])
    return [image.getpixel((round(x), round(image.height - y))) for x, y in places]


def arrows_of(ax):
    """Each arrow, as the (row, col) nearest to its tail and to its tip."""
    ends = [path.vertices[[0, 3], ::-1] for path in ax.collections[-1].get_paths()]
    return [tuple(map(tuple, np.round(pair).astype(int).tolist())) for pair in ends]


def test_each_id_has_its_own_colour_in_every_frame():
    frames = [Layers([ids], ids=True) for ids in ([1, 2, 3, 0], [3, 3, 1, 9])]
    first, second = (ax.collections[0].get_facecolor() for ax in filmstrip(frames).figure.axes)
    assert len({*map(tuple, first), *map(tuple, second)}) == 5 and (first[3] == 1).all()
    assert (first[0] == second[2]).all() and (first[2] == second[0]).all()


def test_things_are_seen_over_what_lies_under_them():
    floor = [[0, 7, "#"], [0, 0, 0]]
    picture = show(floor, things={1: [(0, 0), (0, 1)], 2: (0, 2), 3: (1, 0), 4: (1, 0), 5: None})
    assert repr(picture) == repr(show(floor, things=[[1, 1, 2], [[3, 4], 0, None]]))
    (ax,) = picture.figure.axes
    assert [*texts(ax).values()] == ["1", "1", "2", "3 4", "0", "0"]
    assert texts(ax, "note") == {(0, 1): "7", (0, 2): "#"}
    one, joint, *others = colours_at(
        picture, (0.28, 0), (0.28, 0.5), (0.28, 2), (1.28, -0.2), (1.28, 0.2), (0.44, 1), (0.44, 2)
    )
    assert one == joint and len({one, *others}) == 6


def test_an_outline_goes_round_a_region_and_its_hole():
    ring = {(r, c) for r in range(3) for c in range(3)} - {(1, 1)}
    picture = show([[""] * 4] * 3, outlines=ring)
    outer, inner, *others = colours_at(picture, (1, 2.46), (1, 1.54), (0.5, 2), (1, 3.46))
    assert outer == inner and outer not in others


def test_a_path_may_wrap_round_the_edge():
    (ax,) = show([[0] * 5] * 3, paths=[[(1, 3), (1, 4), (1, 0)], [(0, 0), (2, 2)]]).figure.axes
    assert arrows_of(ax) == [
        ((1, 3), (1, 4)),
        ((1, 4), (1, 5)),
        ((1, -1), (1, 0)),
        ((0, 0), (2, 2)),
    ]


def test_layers_are_copies_and_are_compared():
    grid, place = [[[1], []], [[], []]], [0, 0]
    before = Layers(grid, things={"A": place})
    grid[0][0].append(2)
    place[0] = 1
    after = Layers(grid, things={"A": place}, arrows={(1, 1): (0, 1)})
    assert "differs: (0, 0) (1, 0) (1, 1)" in repr(compare(before, after))
    assert play([before, before], {"a": before, "b": after}).opening == 1
    assert len({frame.checksum for frame in play(iter([before, after, WIDE])).frames}) == 3


def test_every_view_may_count_from_1():
    for picture in show(WIDE, first=1), compare(WIDE, WIDE, first=1), show(SHOWER, first=1):
        assert picture.figure.axes[-1].get_yticklabels()[0].get_text() == "1"
    assert not np.array_equal(*(pixels(play(WIDE, first=n).frames[0]) for n in (0, 1)))


def test_a_boards_own_legend_has_small_keys():
    (ax,) = show(SHOWER, 2).figure.axes
    legend = ax.legend()
    ax.figure.draw_without_rendering()
    assert [text.get_text() for text in legend.get_texts()] == ["cloud", "changed"]
    assert all(5 < key.get_window_extent().width < 30 for key in legend.legend_handles)


class Named(NamedTuple):
    grid: list
    robot: tuple = (0, 1)


@dataclass
class Kept:
    grid: list
    robot: tuple = (0, 1)


def counting(world, draw=None, step=1):
    """A run of a declared problem, whose world is made from a grid that counts up."""

    def phases(turns):
        for turn in range(turns + 1):
            yield turn, "count", world([[turn * step, 5, 6], [7, 8, 9]])

    parts = {"answer": lambda world: 0, "random_case": lambda random: [2], "draw": draw}
    return Problem(input=Input([Int("K", 1, 9)]), phases=phases, **parts).run(2)


@pytest.mark.parametrize("world", [Named, Kept, lambda grid: vars(Kept(grid)), list, np.array])
@pytest.mark.parametrize("drawn", [False, True])
def test_every_view_takes_a_declared_problem(world, drawn):
    def draw(world):
        grid = world["grid"] if isinstance(world, dict) else getattr(world, "grid", world)
        return Layers(grid, things={"R": (0, 1)})

    run, other = (counting(world, draw if drawn else None, step) for step in (1, 2))
    middle = "R" if drawn else "5" if world in (list, np.array) else "robot"
    assert f"2 {middle} 6" in repr(show(run))
    assert repr(filmstrip(run)).count("changed: (0, 0)") == 2
    assert "differs: (0, 0)" in repr(compare(run, other)) and play(run, other).opening == 1


def test_the_mock_exam_shows_its_path_and_its_block():
    whirlpool = runpy.run_path(ROOT / "notebooks/problems/whirlpool.py")["whirlpool"]
    case = whirlpool.load(ROOT / "data/whirlpool/samples/sample-1.in")
    run = whirlpool.run(*case)
    (swim,) = show(run, 1).figure.axes
    assert arrows_of(swim) == [((2, 1), (3, 1)), ((3, 1), (3, 2))] and texts(swim)[3, 2] == "@"
    top, left, outside = colours_at(show(run, 2), (1.54, 1), (4, 0.54), (0.54, 0))
    assert top == left != outside
    assert "shark" in repr(show(replace(whirlpool, draw=None).run(*case)))


def test_one_heavy_frame_leaves_the_others_of_an_overview_visible(monkeypatch):
    monkeypatch.setattr(views, "SAMPLED_FRAMES", 5)
    light = np.eye(20, dtype=int) * 5
    player = play([np.full((20, 20), 1000), *[light] * 300])
    red, _, blue = pixels(player.frames[-1])[:, :250].T  # left of the colour bar
    assert (red - blue > 50).sum() > 1000


@pytest.mark.parametrize(("n", "shown"), [(4, "848 s400\n917 s799"), (20, "Σ1765")])
def test_heavy_fireballs_on_one_cell_can_be_read(n, shown):
    run = fireball.run(n, [(1, 1, 848, 400, 2), (1, 2, 917, 799, 2)], 1)
    assert texts(show(run, 1).figure.axes[0]) == {(0, 0): shown}


def test_a_mistake_that_changes_no_cell_still_shows_what_differs():
    words = repr(mistake("shattered-score"))
    assert "Score: 0" in words and "Score: 1" in words
    assert "differs: (0, 1) (1, 0)" in repr(mistake("search-starts-on-bare-cell"))

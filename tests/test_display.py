import matplotlib
import pytest
from PIL import Image

from shark import InputError, compare, filmstrip, play, rain, show, source, tornado
from shark.display.figures import chart
from shark.display.pen import Words
from shark.tornado import figures

RUN = tornado.run(tornado.random_grid(3))
SHOWER = rain.run(*rain.random_input(4, 2, most=3))


@pytest.mark.parametrize(
    "spoil",
    [
        lambda artist: artist.set_offsets(artist.get_offsets() + 1),
        lambda artist: artist.set_facecolor("pink"),
        lambda artist: artist.set_visible(False),
        lambda artist: artist.remove(),
    ],
)
def test_the_description_is_read_from_every_artist(spoil):
    for index in range(len(show(SHOWER, 2).figure.artists)):
        picture = show(SHOWER, 2)
        spoil(picture.figure.artists[index])
        assert repr(picture) != repr(show(SHOWER, 2))


def test_charts_and_heat_maps_are_described_by_their_data():
    assert len({repr(chart("t", [0, 1, 2], {"a": [0, y, 9]}, "x", "y")) for y in (4, 5)}) == 2
    assert (
        len({repr(figures.heat(tornado.run(tornado.random_grid(99, seed)))) for seed in (1, 2)})
        == 2
    )


def test_pictures_ignore_the_readers_matplotlib_settings():
    def outputs():
        pictures = show(RUN, 3), chart("t", [0, 1], {"a": [0, 5]}, "x", "y")
        return [picture._repr_mimebundle_() for picture in pictures]

    plain = outputs()
    with matplotlib.style.context(["dark_background", {"font.family": "serif", "figure.dpi": 50}]):
        assert outputs() == plain


def test_no_word_is_clipped():
    for picture in filmstrip(SHOWER), compare(RUN, RUN), figures.table(1), show(SHOWER):
        for artist in picture.figure.findobj(Words):
            places = artist.get_offset_transform().transform(artist.get_offsets())
            for path, place in zip(artist.get_paths(), places):
                points = (
                    artist.get_transform().transform(path.vertices[path.codes != path.CLOSEPOLY])
                    + place
                )
                assert (points >= 0).all() and (points <= picture.figure.bbox.size).all()


def test_a_player_has_every_state_and_no_outside_reference():
    player = play(SHOWER)
    assert [frame.caption for frame in player.frames] == [state.caption for state in SHOWER]
    assert player.html() == play(SHOWER).html()
    assert "http" not in player.html().split("data:")[0] + player.html().rsplit("data:")[-1]


def test_two_runs_open_where_they_differ_and_names_stay_text():
    other = rain.run(SHOWER.grid, SHOWER.moves, rain.Rules(threshold=3))
    player = play(SHOWER, other, names=("</script><b>", "$x$"))
    assert player.opening == SHOWER.first_difference(other) == 5
    assert player.html().count("</script>") == 1 and "<b>" not in player.html()
    assert "never differ" in repr(play(RUN, RUN))


def test_a_big_run_gives_an_overview_or_a_readable_window():
    big = tornado.run(tornado.random_grid(499))
    overview = play(big)
    assert "50 evenly spaced frames of 249,001" in overview.remark
    assert overview.frames[-1].caption.endswith(f"Lost so far: {big.answer}.")
    close = play(big, start=200_000, stop=200_002)
    assert [frame.caption[:11] for frame in close.frames] == [
        f"Step {200_000 + i}" for i in range(3)
    ]
    assert f"tornado: {big[200_000].cell}" in repr(show(big, 200_000))


@pytest.mark.parametrize(
    "call",
    [
        lambda: play(RUN, stop=99),
        lambda: play(RUN, start=5, stop=2),
        lambda: play(RUN, SHOWER),
        lambda: play([[0]]),
    ],
)
def test_bad_requests_are_refused(call):
    with pytest.raises(InputError):
        call()


def test_saving(tmp_path):
    play(RUN).save_gif(tmp_path / "run.gif")
    show(RUN).save(tmp_path / "last.png")
    with Image.open(tmp_path / "run.gif") as gif, Image.open(tmp_path / "last.png") as png:
        assert gif.n_frames == 9 and png.width == 2 * show(RUN).width


def test_source_is_live():
    assert "def turn_left" in source(tornado.rules.turn_left)._repr_markdown_()

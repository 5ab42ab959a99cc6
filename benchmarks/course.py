"""What a reader waits for: figures, players, the checker and the notebooks."""

import sys
import time
from collections.abc import Iterator
from functools import partial

import nbformat
from nbclient import NotebookClient
from solving import exam_room
from timing import Job, Row, best, duration, printed, timed, within

from shark import SPELLS, check, filmstrip, mistake, play, rain, show, tornado
from sharkkit.copies.lab import home, visible_files

# As in lesson 06. A process of its own, so that `solve` is sent to the checker as a cell's is.
LENT_PARTS = """
import time
from shark import check
from shark.rain import exercises

move_clouds = exercises.move_clouds.right
rain_and_copy = exercises.rain_and_copy.right
form_clouds = exercises.form_clouds.right

def solve(water, moves):
    n = len(water)
    clouds = [(n - 2, 0), (n - 2, 1), (n - 1, 0), (n - 1, 1)]
    for d, s in moves:
        rained = move_clouds(clouds, d, s, n)
        water, clouds = form_clouds(rain_and_copy(water, rained), rained)
    return sum(map(sum, water))

start = time.perf_counter()
assert check("rain", solve).verdict == "pass"
print(time.perf_counter() - start)
"""


def drawing(seed: int) -> Iterator[Row]:
    grid = tornado.random_grid(7, seed)
    small, big = tornado.run(grid), tornado.run(tornado.random_grid(499, seed))
    wrong = mistake("alpha-55-percent").run(grid)
    shower = rain.run(*rain.random_input(50, 100, seed))
    grids = [state.grid.tolist() for state in small]
    figures: dict[str, Job] = {
        "a 7×7 state": lambda: show(small, 30)._repr_mimebundle_(),
        "a plain 7×7 grid": lambda: show(grids[30])._repr_mimebundle_(),
        "six 7×7 states": lambda: filmstrip(small, range(20, 26))._repr_mimebundle_(),
        "the last state of a tornado, N=499": lambda: show(big)._repr_mimebundle_(),
        "the last state of a rain, N=50, M=100": lambda: show(shower)._repr_mimebundle_(),
    }
    for what, each in best(3, figures).items():
        yield within(f"A figure: {what}", each.seconds, 0.5)
    players: dict[str, Job] = {
        "a 7×7 tornado": lambda: play(small).html(),
        "plain 7×7 grids": lambda: play(grids).html(),
        "two 7×7 tornadoes": lambda: play(small, wrong).html(),
    }
    for what, each in best(3, players).items():
        yield within(f"A player of 49 frames: {what}", each.seconds, 2)


def checking() -> Iterator[Row]:
    seconds = min(float(printed([sys.executable, "-c", LENT_PARTS])) for _ in range(3))
    yield Row('`check("rain", solve)` with the lent parts', duration(seconds))
    for spell in SPELLS:
        for file in exam_room(spell):
            start = time.perf_counter()
            verdict = check(spell, file).verdict
            measured = duration(time.perf_counter() - start) if verdict == "pass" else verdict
            yield Row(f"`check` of exam-room `{file.name}`", measured)


def notebooks() -> Iterator[Row]:
    seconds = {}
    for path in visible_files(home(), "notebooks/**/*.ipynb"):
        client = NotebookClient(nbformat.read(path, as_version=4))
        seconds[path.relative_to(home() / "notebooks").with_suffix("").as_posix()] = timed(
            partial(client.execute, cwd=path.parent)
        ).seconds
    slowest = max(seconds, key=lambda name: seconds[name])
    yield Row(f"The slowest notebook, {slowest}", duration(seconds[slowest]))
    yield Row("All the notebooks of both editions, one at a time", duration(sum(seconds.values())))

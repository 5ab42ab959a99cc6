"""What a reader waits for: figures, players, the checker and the notebooks."""

import sys
from collections.abc import Iterator
from functools import partial
from pathlib import Path

import nbformat
from nbclient import NotebookClient
from solving import LANGUAGE_NAMES, exam_room
from timing import Job, Row, best, duration, printed, span, timed, within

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
    states: dict[str, Job] = {
        "7×7": lambda: show(small, 30)._repr_mimebundle_(),
        "plain": lambda: show(grids[30])._repr_mimebundle_(),
        "largest tornado": lambda: show(big)._repr_mimebundle_(),
        "largest rain": lambda: show(shower)._repr_mimebundle_(),
    }
    yield within("A figure of one state", best(3, states), 0.5)
    strip = best(3, {"six": lambda: filmstrip(small, range(20, 26))._repr_mimebundle_()})
    yield within("A figure of six 7×7 states", strip, 0.5)
    alone = best(3, {"run": lambda: play(small).html(), "plain": lambda: play(grids).html()})
    yield within("A player of 49 frames, 7×7", alone, 2)
    yield within("The same with two runs", best(3, {"two": lambda: play(small, wrong).html()}), 2)


def checking() -> Iterator[Row]:
    seconds = min(float(printed([sys.executable, "-c", LENT_PARTS])) for _ in range(3))
    yield Row("`check` of a rain function in a notebook", duration(seconds))
    spans = []
    for language in LANGUAGE_NAMES.values():
        checks = (partial(require_pass, spell, exam_room(spell)[language]) for spell in SPELLS)
        spans.append(f"{language} {span([timed(each).seconds for each in checks])}")
    yield Row("`check` of a right program, each spell", ", ".join(spans))


def require_pass(spell: str, file: Path) -> None:
    report = check(spell, file)
    if report.verdict != "pass":
        sys.exit(str(report))


def notebooks() -> Row:
    seconds = {}
    for path in visible_files(home(), "notebooks/**/*.ipynb"):
        client = NotebookClient(nbformat.read(path, as_version=4))
        seconds[path.relative_to(home() / "notebooks").with_suffix("").as_posix()] = timed(
            partial(client.execute, cwd=path.parent)
        ).seconds
    slowest = max(seconds, key=lambda name: seconds[name])
    measured = f"{duration(sum(seconds.values()))}; {slowest} {duration(seconds[slowest])}"
    return Row("All the notebooks of both editions; the slowest", measured)

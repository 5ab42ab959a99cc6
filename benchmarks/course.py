"""What a reader waits for: figures, players, exercises, worksheets, the checker, notebooks."""

import json
import subprocess
import sys
from functools import partial
from pathlib import Path
from random import Random
from typing import Any

import nbformat
from matplotlib.animation import FuncAnimation
from nbclient import NotebookClient
from solving import SHARK
from timing import best, call, process, target

import shark
from shark import rain, tornado
from shark.display.picture import Picture
from shark.kit.lab import home
from shark.rain import exercises as rain_exercises
from shark.tornado import exercises as tornado_exercises

FIRST_FIGURE = """
import time, shark
start = time.perf_counter()
shark.show(shark.tornado.run(shark.tornado.random_grid(7, {})))._repr_mimebundle_()
print(time.perf_counter() - start)
"""
# One edit that gives each exam-room program a catalogued mistake, and one that is in no catalogue.
EDITS = {
    "tornado.py": [("2 * n - 1", "2 * n - 2"), ("sand * 7", "sand * 8")],
    "tornado.cpp": [("2 * n - 1", "2 * n - 2"), ("{0, -2, 2}", "{1, -2, 2}")],
    "Tornado.java": [("2 * n - 1", "2 * n - 2"), ("{0, -2, 2}", "{1, -2, 2}")],
    "rain.py": [(" and (r, c) not in rained", ""), ("[nc] > 0", "[nc] > 3")],
    "rain.cpp": [(" && !rained[r][c]", ""), ("[c] > 0", "[c] > 3")],
    "Rain.java": [(" && !rained[r][c]", ""), ("[c] > 0", "[c] > 3")],
}


def jshtml(run: Any) -> str:
    """matplotlib's own player, on our figures at the same resolution."""
    states = list(run)

    def picture(number: int) -> Picture:
        return Picture(run.draw(states[number], states[number].cell), legend=["off the grid"])

    figure = picture(0).figure

    def draw(number: int) -> Any:
        figure.artists[:] = picture(number).figure.artists

    return FuncAnimation(figure, draw, len(states), init_func=list).to_jshtml()


def drawing(random: Random, folder: Path) -> None:
    print("\nDrawing")
    seed = random.randrange(2**32)
    first = process([sys.executable, "-c", FIRST_FIGURE.format(seed)])
    target("the first figure after import shark", float(first.result), "s", most=1.5)
    small, big = (tornado.run(tornado.random_grid(n, seed)) for n in (7, 499))
    shower = rain.run(*rain.random_input(50, 100, seed))
    for what, make in {
        "a 7×7 state": lambda: shark.show(small, 30),
        "a filmstrip of six 7×7 states": lambda: shark.filmstrip(small, range(20, 26)),
        "the last state of N=499": lambda: shark.show(big),
        "the last state of rain at N=50, M=100": lambda: shark.show(shower),
    }.items():
        timed = best(3, job=partial(call, lambda m=make: m()._repr_mimebundle_()))["job"]  # type: ignore[misc]
        target(f"a later figure: {what}", timed.seconds, "s", most=0.3)

    ours, theirs = best(
        3,
        ours=partial(call, lambda: shark.play(small).html()),
        theirs=partial(call, lambda: jshtml(small)),
    ).values()
    print(f"  49 frames of 7×7: {ours.seconds:.2f} s and {len(ours.result) // 1000} kB")
    target("the player, times faster than to_jshtml", theirs.seconds / ours.seconds, "x", least=2)
    target(
        "the player, times smaller than to_jshtml",
        len(theirs.result) / len(ours.result),
        "x",
        least=3,
    )
    code = f"from shark import *; play(tornado.run(tornado.random_grid(499, {seed}))).html()"
    overview = process([sys.executable, "-c", code])
    target("an overview of N=499, whole process", overview.seconds, "s", most=10)
    target("its peak memory", overview.megabytes or 0, "MB", most=300)

    exercises = [
        getattr(m, name) for m in (tornado_exercises, rain_exercises) for name in m.__all__
    ]
    checks = [call(partial(each.check, each.right)) for each in exercises]
    assert all(check.result.status == "pass" for check in checks)
    target("the slowest exercise check", max(check.seconds for check in checks), "s", most=1)
    target(
        "a worksheet", call(lambda: shark.worksheet(seed, folder / "w.pdf")).seconds, "s", most=1
    )


def checking(folder: Path) -> None:
    print("\nshark check, whole process")
    for name, edits in EDITS.items():
        source = (home() / "notebooks/solutions" / name).read_text()
        wrong_limit = 10 if name.endswith("java") else 5
        for what, edit in zip(["right", "a known mistake", "an unknown fault"], [("", ""), *edits]):
            (folder / name).write_text(source.replace(*edit))
            command = [SHARK, "check", Path(name).stem.lower(), str(folder / name), "--json"]
            timed = call(partial(subprocess.run, command, capture_output=True))
            report = json.loads(timed.result.stdout)
            found = f"{report['verdict']} {report['mistake'] or ''}"
            target(
                f"{name}, {what}: {found}",
                timed.seconds,
                "s",
                most=15 if what == "right" else wrong_limit,
            )


def notebooks() -> None:
    print("\nNotebooks")
    slowest = []
    for path in sorted(home().glob("notebooks/*.ipynb")):
        client = NotebookClient(nbformat.read(path, as_version=4))
        slowest.append((call(partial(client.execute, cwd=path.parent)).seconds, path.stem))
    target(
        f"the slowest, {max(slowest)[1]}, with its kernel's start", max(slowest)[0], "s", most=10
    )
    nbval = process([sys.executable, "-m", "pytest", "--nbval", str(home() / "notebooks")])
    target("all of them under nbval", nbval.seconds, "s", most=90)

"""Getting an answer: at the judge's largest size beside other programs, and at our own limits."""

import sys
from collections.abc import Iterator
from functools import partial
from pathlib import Path
from tempfile import mkdtemp

from timing import Job, Row, best, duration, printed

from shark import rain, tornado
from shark.kit.judge.languages import LANGUAGES, Unrunnable, prepare
from shark.kit.lab import home
from shark.kit.reading import file_text

SHARK = str(Path(sys.executable).with_name("shark"))
COMMAND, NUMPY = "`shark solve`", "`import numpy`"
LARGEST = {"tornado": (499, 0), "rain": (50, 100)}  # (N, M)
# Each limit, after an input that is a tenth of the work.
LIMITS = [
    ("tornado", (1581, 0), (5001, 0)),
    ("rain", (1581, 10), (5001, 10)),
    ("rain", (10, 10_000), (10, 100_000)),
]


def label(spell: str, n: int, m: int) -> str:
    return f"Tornado, N={n:,}" if spell == "tornado" else f"Rain, N={n:,}, M={m:,}"


def write_input(spell: str, n: int, m: int, seed: int, folder: Path) -> Path:
    path = folder / f"{spell}-{n}-{m}.in"
    if spell == "tornado":
        path.write_text(tornado.write(tornado.random_grid(n, seed)))
    else:
        path.write_text(rain.write(*rain.random_input(n, m, seed)))
    return path


def function(spell: str, path: Path) -> Job:
    if spell == "tornado":
        return partial(tornado.solve, tornado.load(path))
    return partial(rain.solve, *rain.load(path))


def exam_room(spell: str) -> list[Path]:
    files = sorted(home().glob("notebooks/solutions/*.*"))
    return [file for file in files if file.stem.lower() == spell]


def programs(files: dict[str, Path], stdin: Path) -> dict[str, Job]:
    jobs: dict[str, Job] = {}
    for name, file in files.items():
        scratch = Path(mkdtemp(dir=stdin.parent))
        try:
            program = prepare(file.name, file_text(file), LANGUAGES[file.suffix], scratch)
            jobs[name] = partial(printed, program.command, stdin)
        except Unrunnable as reason:
            print(f"Left out {name}: {reason}", file=sys.stderr)
    return jobs


def largest(spell: str, peers: list[Path], seed: int, folder: Path) -> Iterator[Row]:
    path = write_input(spell, *LARGEST[spell], seed, folder)
    theirs = {f"peer `{file.name}`": file for file in peers}
    ours = {f"exam-room `{file.name}`": file for file in exam_room(spell)}
    jobs: dict[str, Job] = {
        f"`{spell}.solve`": function(spell, path),
        COMMAND: partial(printed, [SHARK, "solve", spell], path),
        **programs(ours | theirs, path),
    }
    if spell == "rain":
        jobs[NUMPY] = partial(printed, [sys.executable, "-c", "import numpy"])
    times = best(9, jobs)
    answers = {name: str(each.result) for name, each in times.items() if name != NUMPY}
    if len(set(answers.values())) > 1:
        sys.exit(f"The answers differ: {answers}")

    size, command = label(spell, *LARGEST[spell]), times[COMMAND].seconds
    for name in answers:
        yield Row(f"{size}: {name}", duration(times[name].seconds))
    if spell == "rain":
        ratio = command / times[NUMPY].seconds
        what = f"{size}: {COMMAND} against {NUMPY}"
        yield Row(what, f"{ratio:.2f}x as long", "at most 1.5x", missed=ratio > 1.5)
        return
    in_python = [name for name, file in theirs.items() if file.suffix == ".py"]
    if not in_python:
        yield Row(f"{size}: {COMMAND} against a Python peer", "no `--peer` given", "at least 8x")
    for name in in_python:
        ratio = times[name].seconds / command
        what = f"{size}: {COMMAND} against {name}"
        yield Row(what, f"{ratio:.1f}x as fast", "at least 8x", missed=ratio < 8)


def limits(seed: int, folder: Path) -> Iterator[Row]:
    """Linear growth takes 10 times as long for 10 times the work, and quadratic growth 100."""
    for spell, tenth, limit in LIMITS:
        paths = [write_input(spell, *size, seed, folder) for size in (tenth, limit)]
        jobs = {path.name: partial(printed, [SHARK, "solve", spell], path) for path in paths}
        small, big = (each.seconds for each in best(2, jobs).values())
        measured = f"{duration(big)}, {big / small:.1f}x a tenth of the work"
        what = f"{label(spell, *limit)}: {COMMAND}"
        yield Row(what, measured, "at most 15x", missed=big / small > 15)

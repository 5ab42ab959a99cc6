"""Getting an answer: at the judge's largest size beside other programs, and at our own limits."""

import re
import sys
from collections.abc import Iterator
from functools import partial
from importlib import import_module
from pathlib import Path
from tempfile import mkdtemp

import numpy as np
from timing import Job, Row, best, duration, printed

import shark
from sharkkit.copies.lab import home
from sharkkit.core.reading import file_text
from sharkkit.judge.run.languages import LANGUAGES, Unrunnable, prepare

SHARK = str(Path(sys.executable).with_name("shark"))
COMMAND, NUMPY, PLAIN = "`shark solve`", "`import numpy`", "`plain.solve`"
# The sizes that each spell's random input takes, by the statement's letters.
LARGEST = {
    "tornado": {"N": 499},
    "rain": {"N": 50, "M": 100},
    "firestorm": {"N": 6, "Q": 1000},
    "fireball": {"N": 50, "M": 2500, "K": 1000},
    "blizzard": {"N": 49, "M": 100},
    "duplicate": {"M": 10, "S": 100},  # with fewer rounds, if the fish would pass a million
}
TIMES_PLAIN = {"firestorm": 20, "fireball": 2, "blizzard": 2, "duplicate": 2}
# Each limit, after an input that is a tenth of the work.
LIMITS = [
    ("tornado", {"N": 1581}, {"N": 5001}),
    ("rain", {"N": 1581, "M": 10}, {"N": 5001, "M": 10}),
    ("rain", {"N": 10, "M": 10_000}, {"N": 10, "M": 100_000}),
    ("firestorm", LARGEST["firestorm"], {"N": 6, "Q": 10_000}),
    ("fireball", LARGEST["fireball"], {"N": 150, "M": 22_500, "K": 1100}),
    ("blizzard", LARGEST["blizzard"], {"N": 49, "M": 1000}),
]


def label(spell: str, sizes: dict[str, int]) -> str:
    return ", ".join([spell.title(), *(f"{name}={size:,}" for name, size in sizes.items())])


def write_input(spell: str, sizes: dict[str, int], seed: int, folder: Path) -> Path:
    module = getattr(shark, spell)
    if spell == "tornado":
        text = module.write(module.random_grid(*sizes.values(), seed))
    else:
        text = module.write(*module.random_input(*sizes.values(), seed))
    path = Path(mkdtemp(dir=folder)) / f"{spell}.in"
    path.write_text(text)
    return path


def functions(spell: str, path: Path) -> dict[str, Job]:
    """`solve` and, where it is the measure, the plain solution, each on the input as read."""
    module = getattr(shark, spell)
    case = [module.load(path)] if spell == "tornado" else module.load(path)
    jobs: dict[str, Job] = {f"`{spell}.solve`": partial(module.solve, *case)}
    if spell in TIMES_PLAIN:
        lists = [part.tolist() if isinstance(part, np.ndarray) else part for part in case]
        jobs[PLAIN] = partial(import_module(f"shark.{spell}.plain").solve, *lists)
    return jobs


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


def numbers_in(result: object) -> tuple[str, ...]:
    return tuple(re.findall(r"\d+", str(result)))


def largest(spell: str, peers: list[Path], seed: int, folder: Path) -> Iterator[Row]:
    path = write_input(spell, LARGEST[spell], seed, folder)
    theirs = {f"peer `{file.name}`": file for file in peers}
    ours = {f"exam-room `{file.name}`": file for file in exam_room(spell)}
    jobs: dict[str, Job] = {
        **functions(spell, path),
        COMMAND: partial(printed, [SHARK, "solve", spell], path),
        **programs(ours | theirs, path),
    }
    if spell == "rain":
        jobs[NUMPY] = partial(printed, [sys.executable, "-c", "import numpy"])
    times = best(3 if spell == "firestorm" else 9, jobs)  # its plain Python takes seconds
    answers = {name: numbers_in(each.result) for name, each in times.items() if name != NUMPY}
    if len(set(answers.values())) > 1:
        sys.exit(f"The answers differ: {answers}")

    size, command = label(spell, LARGEST[spell]), times[COMMAND].seconds
    for name in answers:
        yield Row(f"{size}: {name}", duration(times[name].seconds))
    if least := TIMES_PLAIN.get(spell):
        ratio = times[PLAIN].seconds / times[f"`{spell}.solve`"].seconds
        what = f"{size}: `{spell}.solve` against {PLAIN}"
        yield Row(what, f"{ratio:.1f}x as fast", f"at least {least}x", missed=ratio < least)
        return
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
        paths = [write_input(spell, size, seed, folder) for size in (tenth, limit)]
        jobs = {str(path): partial(printed, [SHARK, "solve", spell], path) for path in paths}
        small, big = (each.seconds for each in best(2, jobs).values())
        measured = f"{duration(big)}, {big / small:.1f}x a tenth of the work"
        what = f"{label(spell, limit)}: {COMMAND}"
        yield Row(what, measured, "at most 15x", missed=big / small > 15)

"""Getting an answer: at the judge's largest size beside other programs, and at our own limits."""

import re
import sys
from functools import partial
from importlib import import_module
from pathlib import Path
from tempfile import mkdtemp

import numpy as np
from timing import Job, Row, Timed, best, duration, printed, span

import shark
from sharkkit.copies.lab import home
from sharkkit.core.files import file_text
from sharkkit.judge.run.languages import LANGUAGES, Unrunnable, prepare

SHARK = str(Path(sys.executable).with_name("shark"))
FUNCTION, COMMAND = "`solve`", "`shark solve`"
NUMPY, PLAIN = "`import numpy`", "`plain.solve`"
LANGUAGE_NAMES = {".py": "Python", ".java": "Java", ".cpp": "C++"}
# The sizes that each spell's random input takes, by the statement's letters.
LARGEST = {
    "tornado": {"N": 499},
    "rain": {"N": 50, "M": 100},
    "firestorm": {"N": 6, "Q": 1000},
    "fireball": {"N": 50, "M": 2500, "K": 1000},
    "blizzard": {"N": 49, "M": 100},
    "duplicate": {"M": 10, "S": 100},  # with fewer rounds, if the fish would pass a million
}
TIMES_PLAIN = {"firestorm": 20, "fireball": 2, "blizzard": 2}
TIMES_PEER, TIMES_NUMPY, MOST_GROWTH = 7, 1.5, 15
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
    jobs: dict[str, Job] = {FUNCTION: partial(module.solve, *case)}
    if spell in TIMES_PLAIN:
        lists = [part.tolist() if isinstance(part, np.ndarray) else part for part in case]
        jobs[PLAIN] = partial(import_module(f"shark.{spell}.plain").solve, *lists)
    return jobs


def exam_room(spell: str) -> dict[str, Path]:
    """The course's programs for a spell, by their languages."""
    folder = home() / "notebooks/solutions"
    return {
        language: folder / f"{spell.title() if suffix == '.java' else spell}{suffix}"
        for suffix, language in LANGUAGE_NAMES.items()
    }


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


def largest(spell: str, peers: list[Path], seed: int, folder: Path) -> Row:
    path = write_input(spell, LARGEST[spell], seed, folder)
    theirs = {f"peer `{file.name}`": file for file in peers}
    jobs: dict[str, Job] = {
        **functions(spell, path),
        COMMAND: partial(printed, [SHARK, "solve", spell], path),
        **programs(exam_room(spell) | theirs, path),
    }
    if spell == "rain":
        jobs[NUMPY] = partial(printed, [sys.executable, "-c", "import numpy"])
    times = best(3 if spell == "firestorm" else 9, jobs)  # its plain Python takes seconds
    answers = {name: numbers_in(each.result) for name, each in times.items() if name != NUMPY}
    if len(set(answers.values())) > 1:
        sys.exit(f"The answers differ: {answers}")

    measured = ", ".join(f"{name} {duration(each.seconds)}" for name, each in times.items())
    python_peers = [name for name, file in theirs.items() if file.suffix == ".py"]
    return Row(label(spell, LARGEST[spell]), measured, *target(spell, times, python_peers))


def target(spell: str, times: dict[str, Timed], python_peers: list[str]) -> tuple[str, bool]:
    """The spell's target in words, with the ratio found, and whether it is missed."""
    if least := TIMES_PLAIN.get(spell):
        ratio = times[PLAIN].seconds / times[FUNCTION].seconds
        return f"{FUNCTION} {least}x as fast as {PLAIN}: {ratio:.1f}x", ratio < least
    if spell == "rain":
        ratio = times[COMMAND].seconds / times[NUMPY].seconds
        return f"{COMMAND} within {TIMES_NUMPY}x of {NUMPY}: {ratio:.2f}x", ratio > TIMES_NUMPY
    if spell == "tornado" and python_peers:
        ratio = min(times[name].seconds for name in python_peers) / times[COMMAND].seconds
        return f"{COMMAND} {TIMES_PEER}x as fast as the peer: {ratio:.1f}x", ratio < TIMES_PEER
    return "", False


def limits(seed: int, folder: Path) -> Row:
    """Linear growth takes 10 times as long for 10 times the work, and quadratic growth 100."""
    seconds, growth = [], 0.0
    for spell, tenth, limit in LIMITS:
        paths = [write_input(spell, size, seed, folder) for size in (tenth, limit)]
        jobs = {str(path): partial(printed, [SHARK, "solve", spell], path) for path in paths}
        small, big = (each.seconds for each in best(2, jobs).values())
        seconds.append(big)
        growth = max(growth, big / small)
    wanted = f"within {MOST_GROWTH}x of a tenth of the work: {growth:.1f}x"
    return Row(f"{COMMAND} at its limits", span(seconds), wanted, growth > MOST_GROWTH)

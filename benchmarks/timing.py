"""Clocks for the benchmark, and the rows of its table."""

import compileall
import subprocess
import time
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from os import devnull
from pathlib import Path
from typing import NamedTuple

ROOT = Path(__file__).parents[1]
Job = Callable[[], object]


class Timed(NamedTuple):
    seconds: float
    result: object


class Row(NamedTuple):
    what: str
    measured: str
    target: str = ""
    missed: bool = False

    def __str__(self) -> str:
        verdict = " **MISSED**" if self.missed else ""
        return f"| {self.what} | {self.measured} | {self.target}{verdict} |"


def byte_compile() -> None:
    """As an installation does, so that no command is timed while it compiles the course."""
    for package in "shark", "sharkkit":
        compileall.compile_dir(ROOT / package, quiet=1)


def print_table(rows: Iterable[Row]) -> int:
    """Gives the exit status, which is 1 if a target is missed."""
    print("| What | Measured | Target |\n|---|---|---|")
    missed = False
    for row in rows:
        print(row, flush=True)
        missed = missed or row.missed
    return int(missed)


def timed(job: Job) -> Timed:
    start = time.perf_counter()
    result = job()
    return Timed(time.perf_counter() - start, result)


def best(rounds: int, jobs: Mapping[str, Job]) -> dict[str, Timed]:
    """The fastest try of each job. The jobs take turns, so that noise falls on all alike."""
    tries = [{name: timed(job) for name, job in jobs.items()} for _ in range(rounds)]
    return {name: min((each[name] for each in tries), key=lambda t: t.seconds) for name in jobs}


def printed(command: Sequence[str], stdin: Path | None = None) -> str:
    with open(stdin or devnull, "rb") as file:
        return subprocess.check_output(command, stdin=file, text=True).strip()


def duration(seconds: float) -> str:
    return f"{seconds * 1000:.3g} ms" if seconds < 0.1 else f"{seconds:.2f} s"


def span(seconds: Collection[float]) -> str:
    """From the shortest to the longest."""
    return " to ".join(dict.fromkeys(map(duration, [min(seconds), max(seconds)])))


def within(what: str, times: Mapping[str, Timed], most: float) -> Row:
    seconds = [each.seconds for each in times.values()]
    return Row(what, span(seconds), f"at most {most:g} s", missed=max(seconds) > most)

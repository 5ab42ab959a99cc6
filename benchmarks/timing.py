"""Clocks for the benchmark, and the rows of its table."""

import subprocess
import time
from collections.abc import Callable, Mapping, Sequence
from os import devnull
from pathlib import Path
from typing import NamedTuple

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


def within(what: str, seconds: float, most: float) -> Row:
    return Row(what, duration(seconds), f"at most {most:g} s", missed=seconds > most)

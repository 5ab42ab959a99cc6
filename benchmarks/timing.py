"""Clocks and scales for the benchmark."""

import json
import subprocess
import sys
import time
from collections.abc import Callable, Sequence
from os import devnull
from pathlib import Path
from typing import Any, NamedTuple

# A child's peak memory starts from its parent's, so a small parent does the weighing.
WEIGH = """
import json, resource, subprocess, sys, time
start = time.perf_counter()
printed = subprocess.run(sys.argv[1:], stdout=subprocess.PIPE, text=True, check=True).stdout
seconds = time.perf_counter() - start
peak = resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss
print(json.dumps([seconds, printed.strip(), peak / (2**20 if sys.platform == "darwin" else 2**10)]))
"""


class Timed(NamedTuple):
    seconds: float
    result: Any
    megabytes: float | None = None


def call(function: Callable[[], Any]) -> Timed:
    start = time.perf_counter()
    result = function()
    return Timed(time.perf_counter() - start, result)


def process(command: Sequence[str], stdin: Path | None = None) -> Timed:
    with open(stdin or devnull, "rb") as file:
        weigh = [sys.executable, "-S", "-c", WEIGH, *command]
        return Timed(*json.loads(subprocess.check_output(weigh, stdin=file)))


def best(rounds: int, **jobs: Callable[[], Timed]) -> dict[str, Timed]:
    """The fastest try of each job. The jobs take turns, so that noise falls on all alike."""
    tries = [{name: job() for name, job in jobs.items()} for _ in range(rounds)]
    return {name: min((each[name] for each in tries), key=lambda t: t.seconds) for name in jobs}


def target(what: str, value: float, unit: str, *, most: float = 0, least: float = 0) -> None:
    met = value <= most if most else value >= least
    goal = f"at most {most:g}" if most else f"at least {least:g}"
    print(f"  {what:62} {value:8.2f} {unit:2}  {goal:14} {'met' if met else 'MISSED'}", flush=True)

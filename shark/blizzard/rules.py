"""The rules of the blizzard (BOJ 21611), one function each, and the loop that applies them.

The marbles are one array, the line, in the spiral's order. A 0 in it is a gap.
Edit a rule here, and every run follows it. `check` judges only by the rules as they came.
"""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from itertools import count
from typing import NamedTuple, TypeAlias

import numpy as np

from shark.blizzard.plain import index_table, unroll
from shark.grid import Grid

Line: TypeAlias = Grid  # with one dimension
Cast: TypeAlias = tuple[int, int]  # (d, s)

STEPS = {1: (-1, 0), 2: (1, 0), 3: (0, -1), 4: (0, 1)}  # ↑ ↓ ← →


class World(NamedTuple):
    line: Line
    score: int
    n: int
    cast: Cast | None = None  # the one under way
    wave: int = 0  # how many waves have exploded in this cast


def shatter(line: Line, index: Grid, d: int, s: int) -> tuple[Line, int]:
    """Step 1. The marbles 1 to s cells from the shark become gaps, and score no points."""
    dr, dc = STEPS[d]
    centre, distances = len(index) // 2, np.arange(1, s + 1)
    hit = index[centre + dr * distances, centre + dc * distances]
    line = line.copy()
    line[hit[hit < len(line)]] = 0
    return line, 0


def close_up(line: Line) -> Line:
    """Step 2, and again after each wave. The marbles keep their order, and the gaps go."""
    return line[line != 0]


def find_runs(line: Line) -> tuple[Line, Line]:
    """The length and the marble of each run. A run ends wherever the next value differs."""
    padded = np.concatenate([[-1], line, [-1]])
    edges = np.flatnonzero(padded[1:] != padded[:-1])
    return np.diff(edges), line[edges[:-1]]


def explode(line: Line, least: int) -> tuple[Line, int]:
    """Step 3, one wave. Every run of four or more becomes gaps. Each marble scores its number."""
    lengths, _ = find_runs(line)
    exploding = np.repeat(lengths >= least, lengths)
    return np.where(exploding, 0, line), int(line[exploding].sum())


def transform(line: Line, room: int) -> Line:
    """Step 4. Each run becomes its length and then its number. Only `room` marbles fit."""
    return np.column_stack(find_runs(line)).ravel()[:room]


@dataclass(frozen=True)
class Rules:
    """The whole rule book. Replace any rule, as in `Rules(least=3)`."""

    shatter: Callable[[Line, Grid, int, int], tuple[Line, int]] = shatter
    close_up: Callable[[Line], Line] = close_up
    least: int = 4  # the shortest run that explodes
    explode: Callable[[Line, int], tuple[Line, int]] = explode
    transform: Callable[[Line, int], Line] = transform


RULES = Rules()


def phases(grid: Grid, casts: Iterable[Cast], rules: Rules) -> Iterator[tuple[int, str, World]]:
    """(move, phase, world) at the start, and after each phase of every cast."""
    n, score = len(grid), 0
    line, index = np.array(unroll(grid.tolist()), int), np.array(index_table(n))
    yield 0, "start", World(line, score, n)
    for move, cast in enumerate(casts, 1):
        line, points = rules.shatter(line, index, *cast)
        score += points
        yield move, "shatter", World(line, score, n, cast)
        for wave in count():
            line = rules.close_up(line)
            yield move, "close_up", World(line, score, n, cast, wave)
            after, points = rules.explode(line, rules.least)
            if np.array_equal(after, line):
                break
            line, score = after, score + points
            yield move, "explode", World(line, score, n, cast, wave + 1)
        line = rules.transform(line, n * n - 1)
        yield move, "transform", World(line, score, n, cast, wave)

"""The rain, declared: its input, its phases and its answer."""

from dataclasses import replace

import numpy as np

from shark.grid import Grid
from shark.rain.rules import BOJ as BOJ
from shark.rain.rules import CODETREE, RULES, Rules, World, phases
from sharkkit.core import MOST, Input, InputError, Int, Problem, Rows, Run, Table, seeded
from sharkkit.spells.rain.runs import RainRun
from sharkkit.translation import tr_later

DIRECTION = Int(tr_later("the direction"), 1, 8)
DISTANCE = Int(tr_later("the distance"), 1, 50, wide=(0, 10**9))
INPUT = Input(
    [Int("N", 2, 50, wide=(2, 5001)), Int("M", 1, 100, wide=(0, 100_000))],
    Table("grid", "N", "N", Int(tr_later("an amount"), 0, 100, wide=(0, 10**9)), array=True),
    Rows("moves", "M", DIRECTION, DISTANCE, each=tr_later("move")),
)


def random_input(
    n: int, m: int, seed: int = 0, most: int = 100
) -> tuple[Grid, list[tuple[int, int]]]:
    """A legal input with amounts from 0 to `most`, the same for a seed on every machine."""
    n, m = INPUT.sizes("random_input", N=n, M=m)
    random = seeded(seed, "random_input")
    grid = random.randint(0, MOST.check(most, "random_input") + 1, (n, n), np.int64)
    return grid, [(d, s) for d, s in random.randint((1, 1), (9, 51), (m, 2), np.int64).tolist()]


PROBLEM: Problem[World] = Problem(
    name=tr_later("rain"),
    input=INPUT,
    rules=RULES,
    phases=phases,
    answer=lambda world: int(world.water.sum()),
    random_case=lambda random: random_input(random.randint(2, 9), 20, random.getrandbits(32), 5),
    time_limit=1,
    run_type=RainRun,
)
MIRRORED = replace(PROBLEM, name="tree-tycoon", rules=Rules(directions=CODETREE))
read, load = PROBLEM.read, PROBLEM.load


def write(grid: object, moves: object) -> str:
    return PROBLEM.write(grid, moves)


def run(grid: object, moves: object, rules: Rules = RULES) -> Run[World]:
    return PROBLEM.run(grid, moves, rules)


def solve(grid: object, moves: object, directions: str = "boj") -> int:
    """The total water after the last move."""
    if directions not in ("boj", "codetree"):
        raise InputError("directions must be 'boj' or 'codetree'. For other rules, use rain.run")
    return (PROBLEM if directions == "boj" else MIRRORED).solve(grid, moves)


def solve_text(text: str, directions: str = "boj") -> int:
    grid, moves = read(text)
    return solve(grid, moves, directions)

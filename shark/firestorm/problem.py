"""The firestorm, declared: its input, its phases and its answer."""

import numpy as np

from shark.firestorm.rules import RULES, Rules, World, answer, phases
from shark.grid import Grid
from sharkkit.core import MOST, Input, Int, Problem, Row, Run, Table, Work, seeded, tr_later
from sharkkit.spells.firestorm.runs import FirestormRun

ICE = Int(tr_later("an amount"), 0, 100, wide=(0, 10**9))
INPUT = Input(
    [Int("N", 2, 6, wide=(1, 8)), Int("Q", 1, 1000, wide=(0, 10_000))],
    Table("grid", lambda N: 2**N, lambda N: 2**N, ICE, array=True),
    Row("levels", Int(tr_later("a level"), 0, "N"), count="Q", each=tr_later("the levels")),
    work=Work("4^N × Q", lambda N, Q: 4**N * Q, most=40_960_000),
)


def random_input(n: int, q: int, seed: int = 0, most: int = 100) -> tuple[Grid, list[int]]:
    """A grid of side 2 ** n with amounts from 0 to `most`, and q levels. The same everywhere."""
    n, q = INPUT.sizes("random_input", N=n, Q=q)
    random = seeded(seed, "random_input")
    grid = random.randint(0, MOST.check(most, "random_input") + 1, (2**n, 2**n), np.int64)
    return grid, random.randint(0, n + 1, q, np.int64).tolist()


PROBLEM: Problem[World] = Problem(
    name=tr_later("firestorm"),
    input=INPUT,
    rules=RULES,
    phases=phases,
    answer=answer,
    random_case=lambda random: random_input(random.randint(2, 3), 8, random.getrandbits(32), 9),
    # BOJ gave Python 5 s, which many programs met only as PyPy.
    time_limit={"cpp": 1, "java": 3, "python": 15},
    run_type=FirestormRun,
)
read, load, solve_text = PROBLEM.read, PROBLEM.load, PROBLEM.solve_text


def write(grid: object, levels: object) -> str:
    return PROBLEM.write(grid, levels)


def run(grid: object, levels: object, rules: Rules = RULES) -> Run[World]:
    return PROBLEM.run(grid, levels, rules)


def solve(grid: object, levels: object) -> tuple[int, int]:
    """The total ice after the last cast, and the number of cells in the largest lump."""
    return PROBLEM.solve(grid, levels)

"""The tornado, declared: its input, its phases and its answer."""

import numpy as np

from shark.grid import Grid
from shark.tornado.rules import RULES, Rules, World, phases
from sharkkit.core import MOST, FileName, Input, Int, Problem, Run, Table, seeded, tr_later
from sharkkit.spells.tornado.runs import TornadoRun
from sharkkit.spells.tornado.runs import read_mask as read_mask

INPUT = Input(
    [Int("N", 3, 499, odd=True, wide=(3, 5001))],
    Table("grid", "N", "N", Int(tr_later("an amount"), 0, 1000, wide=(0, 10**9)), array=True),
)


def random_grid(n: int, seed: int = 0, most: int = 1000) -> Grid:
    """A legal grid with amounts from 0 to `most`, the same for a seed on every machine."""
    (n,), most = INPUT.sizes("random_grid", N=n), MOST.check(most, "random_grid")
    grid = seeded(seed, "random_grid").randint(0, most + 1, (n, n), np.int64)
    grid[n // 2, n // 2] = 0
    return grid


PROBLEM: Problem[World] = Problem(
    name=tr_later("tornado"),
    input=INPUT,
    promises={tr_later("the centre holds 0"): lambda a: a[len(a) // 2][len(a) // 2] == 0},
    rules=RULES,
    phases=phases,
    answer=lambda world: world.lost,
    random_case=lambda random: (random_grid(random.randrange(3, 12, 2), random.getrandbits(32)),),
    run_type=TornadoRun,
)
solve_text = PROBLEM.solve_text


def read(text: str) -> Grid:
    return PROBLEM.read(text)[0]


def load(path: FileName) -> Grid:
    return PROBLEM.load(path)[0]


def write(grid: object) -> str:
    return PROBLEM.write(grid)


def run(grid: object, rules: Rules = RULES) -> Run[World]:
    return PROBLEM.run(grid, rules)


def solve(grid: object) -> int:
    """The sand that leaves the grid."""
    return PROBLEM.solve(grid)

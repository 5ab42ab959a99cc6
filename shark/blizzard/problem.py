"""The blizzard, declared: its input, its phases and its answer."""

import numpy as np

from shark.blizzard.rules import RULES, Cast, Rules, World, phases
from shark.grid import Grid
from sharkkit.core import Input, Int, Limit, Problem, Rows, Run, Table, Work, length, row_of, seeded
from sharkkit.spells.blizzard.runs import BlizzardRun, laid_out, require_one_line
from sharkkit.translation import tr, tr_later

MARBLE = Int(tr_later("a marble"), 0, 3)
DISTANCE = Int(tr_later("the distance"), 1, lambda N: N // 2)
INPUT = Input(
    [Int("N", 3, 49, odd=True, wide=(3, 155)), Int("M", 1, 100, wide=(0, 1000))],
    Table("grid", "N", "N", MARBLE, array=True),
    Rows("casts", "M", Int(tr_later("the direction"), 1, 4), DISTANCE, each=tr_later("cast")),
    work=Work("N² × M", lambda N, M: N * N * M, most=2_401_000),
    require=require_one_line,
)


def random_input(n: int, m: int, seed: int = 0) -> tuple[Grid, list[Cast]]:
    """A full grid of runs of 1 to 3 marbles, and m casts. The same for a seed on every machine."""
    n, m = INPUT.sizes("random_input", N=n, M=m)
    random = seeded(seed, "random_input")
    marbles = random.randint(1, 3, n * n, np.int64).cumsum() % 3 + 1  # never the one before
    line = np.repeat(marbles, random.randint(1, 4, n * n, np.int64).tolist())
    casts = random.randint((1, 1), (5, n // 2 + 1), (m, 2), np.int64)
    return np.array(laid_out(line.tolist(), n)), [(d, s) for d, s in casts.tolist()]


def coil(line: object, n: int) -> list[list[int]]:
    """The grid that holds this line: the opposite of `plain.unroll`."""
    (n,), count = INPUT.sizes("coil", N=n), length(line, tr("the line"))
    Limit(tr_later("the line's length"), 0, n * n - 1).check(count, "coil")
    return laid_out(row_of(line, [MARBLE.limit({})] * count, "line"), n)


PROBLEM: Problem[World] = Problem(
    name=tr_later("blizzard"),
    input=INPUT,
    rules=RULES,
    phases=phases,
    answer=lambda world: world.score,
    random_case=lambda random: random_input(random.randrange(3, 10, 2), 9, random.getrandbits(32)),
    time_limit=1,  # this problem gave no language extra time
    run_type=BlizzardRun,
)
read, load, solve_text = PROBLEM.read, PROBLEM.load, PROBLEM.solve_text


def write(grid: object, casts: object) -> str:
    return PROBLEM.write(grid, casts)


def run(grid: object, casts: object, rules: Rules = RULES) -> Run[World]:
    return PROBLEM.run(grid, casts, rules)


def solve(grid: object, casts: object) -> int:
    """The score after the last cast."""
    return PROBLEM.solve(grid, casts)

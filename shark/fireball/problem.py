"""The fireball, declared: its input, its phases and its answer. Its input counts cells from 1."""

import numpy as np

from shark.fireball.plain import Ball
from shark.fireball.rules import MASS, RULES, Rules, World, phases
from sharkkit.core import Input, Int, Limit, Problem, Rows, Run, Work, seeded, tr_later
from sharkkit.spells.fireball.runs import FireballRun, listed

INPUT = Input(
    [
        Int("N", 4, 50, wide=(2, 150)),
        Int("M", 0, lambda N: N * N),
        Int("K", 1, 1000, wide=(0, 10_000)),
    ],
    Rows(
        "fireballs",
        "M",
        Int(tr_later("the row"), 1, "N"),
        Int(tr_later("the column"), 1, "N"),
        Int(tr_later("the mass"), 1, 1000, wide=(1, 10**6)),
        Int(tr_later("the speed"), 1, 1000, wide=(0, 10**6)),
        Int(tr_later("the direction"), 0, 7),
        each=tr_later("fireball"),
    ),
    order="N fireballs K",  # not shown
    work=Work("N² × K", lambda N, K: N * N * K, most=25_000_000),
)


def random_input(
    n: int, m: int, k: int, seed: int = 0, most: int = 1000
) -> tuple[int, list[Ball], int]:
    """M fireballs on different cells, with masses and speeds from 1 to `most`."""
    n, m, k = INPUT.sizes("random_input", N=n, M=m, K=k)
    most = Limit("`most`", 1, 10**6).check(most, "random_input")
    random = seeded(seed, "random_input")
    rows, cols = divmod(random.permutation(n * n)[:m], n)
    rest = random.randint((1, 1, 0), (most + 1, most + 1, 8), (m, 3), np.int64)
    return n, listed(np.column_stack([rows + 1, cols + 1, rest])), k


def convoy(n: int, k: int) -> tuple[int, list[Ball], int]:
    """A fireball on every cell, all with one speed and direction. No two ever meet."""
    n, k = INPUT.sizes("convoy", N=n, K=k)
    return n, [(r, c, 1000, 999, 3) for r in range(1, n + 1) for c in range(1, n + 1)], k


def start_apart(n: int, fireballs: list[Ball], k: int) -> bool:
    return len({ball[:2] for ball in fireballs}) == len(fireballs)


PROBLEM: Problem[World] = Problem(
    name=tr_later("fireball"),
    input=INPUT,
    promises={tr_later("no two fireballs start on one cell"): start_apart},
    rules=RULES,
    phases=phases,
    answer=lambda world: int(world.balls[:, MASS].sum()),
    random_case=lambda random: random_input(random.randint(4, 9), 16, 9, random.getrandbits(32)),
    run_type=FireballRun,
)
read, load, solve_text = PROBLEM.read, PROBLEM.load, PROBLEM.solve_text


def write(n: object, fireballs: object, k: object) -> str:
    return PROBLEM.write(n, fireballs, k)


def run(n: object, fireballs: object, k: object, rules: Rules = RULES) -> Run[World]:
    return PROBLEM.run(n, fireballs, k, rules)


def solve(n: object, fireballs: object, k: object) -> int:
    """The total mass after k turns. Each fireball is (r, c, m, s, d), as in the input."""
    return PROBLEM.solve(n, fireballs, k)

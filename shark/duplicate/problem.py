"""The duplicate, declared: its input, its phases and its answer. Its input counts cells from 1."""

import numpy as np

from shark.duplicate.plain import Cell, Fish
from shark.duplicate.rules import RULES, N, Rules, World, phases
from sharkkit.core import Input, Int, Limit, Problem, Row, Rows, Run, seeded, tr_later
from sharkkit.spells.duplicate.runs import DuplicateRun, pacman_hint

CELL = Int(tr_later("the row"), 1, N), Int(tr_later("the column"), 1, N)
INPUT = Input(
    [Int("M", 1, 10, wide=(0, 100)), Int("S", 1, 100, wide=(0, 1000))],
    Rows("fish", "M", *CELL, Int(tr_later("the direction"), 1, 8), each=tr_later("fish")),
    Row("shark", *CELL, each=tr_later("the shark's cell")),
    order="fish S shark",  # not shown
    hint=pacman_hint,
)


def total(world: World) -> int:
    return sum(world.fish.values())


def random_input(
    m: int, rounds: int, seed: int = 0, most: int = 1_000_000
) -> tuple[list[Fish], int, Cell]:
    """M random fish and a shark. S is `rounds`, or fewer if the fish would outnumber `most`."""
    m, rounds = INPUT.sizes("random_input", M=m, S=rounds)
    most = Limit("`most`", m, 10**18).check(most, "random_input")
    random = seeded(seed, "random_input")
    rows = random.randint(1, (N + 1, N + 1, 9), (m, 3), np.int64).tolist()
    fish = [(r, c, d) for r, c, d in rows]
    row, col = random.randint(1, N + 1, 2, np.int64).tolist()
    for move, _, world in phases(fish, rounds, (row, col), RULES):
        if total(world) > most:
            return fish, move - 1, (row, col)
    return fish, rounds, (row, col)


PROBLEM: Problem[World] = Problem(
    name=tr_later("duplicate"),
    input=INPUT,
    always={tr_later("there are never over 1,000,000 fish"): lambda world: total(world) <= 10**6},
    rules=RULES,
    phases=phases,
    answer=total,
    random_case=lambda random: random_input(random.randint(1, 10), 9, random.getrandbits(32), 2000),
    time_limit={"cpp": 2, "java": 5, "python": 8},
    run_type=DuplicateRun,
)
read, load, solve_text = PROBLEM.read, PROBLEM.load, PROBLEM.solve_text


def write(fish: object, rounds: object, shark: object) -> str:
    return PROBLEM.write(fish, rounds, shark)


def run(fish: object, rounds: object, shark: object, rules: Rules = RULES) -> Run[World]:
    return PROBLEM.run(fish, rounds, shark, rules)


def solve(fish: object, rounds: object, shark: object) -> int:
    """The exact number of fish at the end, however many."""
    return PROBLEM.solve(fish, rounds, shark)

"""The duplicate's input: M and S, M rows of r, c and d, then the shark's r and c, all from 1."""

from typing import TypeAlias

import numpy as np

from shark.duplicate.plain import Fish
from shark.duplicate.rules import RULES, N, Rules, phases
from shark.grid import Cell
from sharkkit.core.limits import SEED, InputError, Limit, length, pair, table
from sharkkit.core.reading import FileName, Lines, as_text, named_file_text
from sharkkit.core.translation import tr, tr_later

Input: TypeAlias = tuple[list[Fish], int, Cell]  # (the fish, S, the shark)

JUDGE_FISH = 1_000_000  # the statement promises that the grid never holds more
COUNT, ROUNDS = Limit("M", 0, 100), Limit("S", 0, 1000)
CELL = [Limit(tr_later("the row"), 1, N), Limit(tr_later("the column"), 1, N)]
FISH = [*CELL, Limit(tr_later("the direction"), 1, 8)]
CODETREE = tr_later(
    "{where}: this looks like CodeTree's Pac-Man (팩맨), which gives Pac-Man's "
    "cell before the monsters; move that line to the end, and renumber each "
    "direction: 1 2 3 4 5 6 7 8 become 3 2 1 8 7 6 5 4"
)


def read(text: str) -> Input:
    """The fish, S and the shark's cell in a pasted input."""
    lines = Lines(text)
    m, rounds = lines.header(COUNT, ROUNDS)
    try:
        fish = lines.table(m, FISH, tr("fish"))
    except InputError:
        if _is_codetree(text):
            raise InputError(tr(CODETREE, where=lines.where)) from None
        raise
    row, col = lines.row(CELL, tr("the shark's cell"))
    lines.end(tr("the shark's cell"))
    return checked(fish, rounds, (row, col))


def _is_codetree(text: str) -> bool:
    """Is it a whole input, but with the shark's line second?"""
    lines = Lines(text)
    try:
        m, _ = lines.header(COUNT, ROUNDS)
        lines.row(CELL, "")
        lines.table(m, FISH, "")
    except InputError:
        return False
    return True


def load(path: FileName) -> Input:
    """The fish, S and the shark's cell in an input file."""
    return read(named_file_text(path))


def write(fish: object, rounds: object, shark: object) -> str:
    """The fish, S and the shark's cell as the judge's input."""
    listed, count, cell = checked(fish, rounds, shark)
    return as_text([len(listed), count], *listed, cell)


def checked(fish: object, rounds: object, shark: object) -> Input:
    """Lists or arrays as tuples of ints, held to the same limits as a file."""
    COUNT.check(length(fish, "fish"), "fish")
    listed = [(r, c, d) for r, c, d in table(fish, FISH, "fish").tolist()]
    place = Limit(tr_later("a row or a column"), 1, N)
    return listed, ROUNDS.check(rounds, "rounds"), pair(shark, place, "shark")


def random_input(m: int, rounds: int, seed: int = 0, most: int = JUDGE_FISH) -> Input:
    """M random fish and a shark. S is `rounds`, or fewer if the fish would outnumber `most`."""
    m, rounds = COUNT.check(m, "random_input"), ROUNDS.check(rounds, "random_input")
    most = Limit("`most`", m, 10**18).check(most, "random_input")
    random = np.random.RandomState(SEED.check(seed, "random_input"))
    rows = random.randint(1, (N + 1, N + 1, 9), (m, 3), np.int64)
    fish, rounds, shark = checked(rows, rounds, random.randint(1, N + 1, 2, np.int64))
    return fish, rounds_within(most, fish, rounds, shark), shark


def rounds_within(
    most: int, fish: list[Fish], rounds: int, shark: Cell, rules: Rules = RULES
) -> int:
    """How many of the rounds pass before the grid holds more than `most` fish."""
    for move, _, world in phases(fish, rounds, shark, rules):
        if sum(world.fish.values()) > most:
            return move - 1
    return rounds

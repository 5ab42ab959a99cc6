"""The rules of the duplicate (BOJ 23290), one function a phase, and the loop that applies them.

Fish are a dict {(row, col, d): how many}. The counts can double in every round, so they stay
Python's own integers, which never overflow. The rules are those of plain.py.
"""

from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import NamedTuple

from shark.duplicate.plain import Counts, Fish, Rows, add_copies, best_path, eat, fade, move_fish
from shark.grid import Cell

N = 4


class World(NamedTuple):
    fish: Counts
    copies: Counts  # waiting, from phase 1 until phase 5
    smell: Rows  # each cell's timer; 0 for no smell
    shark: Cell
    path: list[Cell]  # the cells that the shark has just stepped into; empty outside phase 3


@dataclass(frozen=True)
class Rules:
    """The whole rule book. Replace any rule, as in `Rules(fade=lambda smell: smell)`."""

    move_fish: Callable[[Counts, Cell, Rows], Counts] = move_fish
    best_path: Callable[[Counts, Cell], list[Cell]] = best_path
    eat: Callable[[Counts, Rows, list[Cell]], tuple[Counts, Rows]] = eat
    fade: Callable[[Rows], Rows] = fade
    add_copies: Callable[[Counts, Counts], Counts] = add_copies


RULES = Rules()


def phases(
    first_fish: list[Fish], rounds: int, start: Cell, rules: Rules
) -> Iterator[tuple[int, str, World]]:
    """(round, phase, world) at the start, and after each of every round's five phases."""
    fish = dict(Counter((r - 1, c - 1, d) for r, c, d in first_fish))  # the input counts from 1
    shark = start[0] - 1, start[1] - 1
    smell = [[0] * N for _ in range(N)]
    yield 0, "start", World(fish, {}, smell, shark, [])
    for move in range(1, rounds + 1):
        copies = dict(fish)
        yield move, "copy", World(fish, copies, smell, shark, [])
        fish = rules.move_fish(fish, shark, smell)
        yield move, "swim", World(fish, copies, smell, shark, [])
        path = rules.best_path(fish, shark)
        fish, smell = rules.eat(fish, smell, path)
        shark = path[-1] if path else shark  # under changed rules, the shark may stay
        yield move, "eat", World(fish, copies, smell, shark, path)
        smell = rules.fade(smell)
        yield move, "fade", World(fish, copies, smell, shark, [])
        fish = rules.add_copies(fish, copies)
        yield move, "appear", World(fish, {}, smell, shark, [])

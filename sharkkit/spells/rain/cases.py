"""Inputs to test a rain program with, all legal for the judge, and ways to simplify one."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from itertools import product
from random import Random

from sharkkit.core.limits import InputError
from sharkkit.core.translation import tr
from sharkkit.judge.problem import Case
from sharkkit.judge.shrinking import crop, smaller_sizes
from sharkkit.spells.rain.inputs import random_input

JUDGE_M, JUDGE_AMOUNT = 100, 100


@dataclass(frozen=True)
class Judge:
    """The limits in which the judges differ. Accepted programs rely on them."""

    sizes: range
    distance: int
    laps: bool  # may a move be longer than the grid is wide?

    def farthest(self, n: int) -> int:
        return self.distance if self.laps else min(n, self.distance)

    def allows(self, case: Case) -> bool:
        grid, moves = case
        return (
            len(grid) in self.sizes
            and 1 <= len(moves) <= JUDGE_M
            and max(map(max, grid)) <= JUDGE_AMOUNT
            and all(1 <= s <= self.farthest(len(grid)) for _, s in moves)
        )

    def fitted(self, case: Case) -> Case:
        """The case, with each distance that is too long wrapped into the limit."""
        grid, moves = case
        return grid, [(d, (s - 1) % self.farthest(len(grid)) + 1) for d, s in moves]

    def require_legal(self, case: Case) -> None:
        if not self.allows(case):
            farthest = self.distance if self.laps else f"min(N, {self.distance})"
            raise InputError(
                tr(
                    "the problem allows N {least} to {most}, M 1 to {moves}, "
                    "amounts to {amount} and s 1 to {farthest}",
                    least=self.sizes[0],
                    most=self.sizes[-1],
                    moves=JUDGE_M,
                    amount=JUDGE_AMOUNT,
                    farthest=farthest,
                )
            )


JUDGES = {
    "boj": Judge(sizes=range(2, 51), distance=50, laps=True),
    "codetree": Judge(sizes=range(3, 16), distance=10, laps=False),
}


def filled(n: int, amount: int) -> list[list[int]]:
    return [[amount] * n for _ in range(n)]


def random_case(n: int, m: int, most: int, seed: int) -> Case:
    grid, moves = random_input(n, m, seed, most)
    return grid.tolist(), moves


@cache
def small_cases(judge: Judge) -> list[Case]:
    """Dry and full grids, each direction alone, long distances, then random runs of every kind."""
    random = Random(21610)
    cases: list[Case] = [(filled(n, amount), [(1, 1)]) for n in (2, 3) for amount in (0, 1, 100)]
    for d in range(1, 9):
        cases.append((random_case(4, 1, 3, seed=d)[0], [(d, 1)]))
        cases.append((random_case(3, 1, 3, seed=d)[0], [(d, judge.distance), (d, 3)]))
        cases.append((filled(3 + d % 3, 0), [(d, 1), (d % 8 + 1, 2), (3, 1), (9 - d, 1)]))
    for n, m, most in product([2, 3, 4, 5, 7], [1, 2, 4, 10], [0, 1, 3, JUDGE_AMOUNT]):
        cases.append(random_case(n, m, most, random.randrange(2**32)))
    cases += [random_case(n, 6, 1, seed=n + 10 * i) for n in (3, 4) for i in range(6)]
    legal = filter(judge.allows, map(judge.fitted, cases))
    return sorted(legal, key=lambda case: (len(case[0]), len(case[1])))


def large_cases(judge: Judge) -> Iterator[Case]:
    largest = judge.sizes[-1]
    sizes = [(2, JUDGE_M), (3, JUDGE_M), (6, JUDGE_M), (10, 30), (20, 50)]
    sizes += [(largest - 1, 10), (largest, JUDGE_M)]
    for (n, m), most in product(sizes, [1, JUDGE_AMOUNT]):
        if n in judge.sizes:
            yield judge.fitted(random_case(n, m, most, seed=n))
    far = judge.farthest(largest)
    moves = [(move % 8 + 1, far - 1 + move % 2) for move in range(JUDGE_M)]
    yield filled(largest, JUDGE_AMOUNT), moves


def smaller_grids(judge: Judge, case: Case) -> Iterator[Case]:
    """One of the grid's corners, first the one where the clouds start."""
    grid, moves = case
    for n in smaller_sizes(len(grid), least=judge.sizes[0], step=1):
        spare = len(grid) - n
        for top, left in product([spare, 0], [0, spare]):
            yield judge.fitted((crop(grid, top, left, n), moves))


def without_laps(case: Case) -> Iterator[Case]:
    """One move made shorter by whole laps, so that it lands where it did."""
    grid, moves = case
    for index, (d, s) in enumerate(moves[:25]):
        if s > len(grid):
            yield grid, [*moves[:index], (d, (s - 1) % len(grid) + 1), *moves[index + 1 :]]

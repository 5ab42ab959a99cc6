"""How a program for the blizzard is marked: the inputs to try, and the state to follow.

Random inputs seldom reach the end of the line or a second wave, so many of these are designed.
"""

from collections.abc import Iterator, Sequence
from itertools import permutations, product
from random import Random
from typing import Any

from shark.blizzard.plain import index_table, spiral, unroll
from shark.blizzard.problem import PROBLEM, random_input
from shark.blizzard.rules import Cast
from shark.grid import flags
from sharkkit.core import Case, tr, tr_later
from sharkkit.judge.follow.guide import AnyState, Guide, Part
from sharkkit.judge.marking import Marking, kept
from sharkkit.judge.shrinking import pieces
from sharkkit.spells.blizzard.mistakes import MISTAKES
from sharkkit.spells.blizzard.runs import laid_out

EXPLODING = tr_later("the closing up and exploding of cast {turn}")
NAMES: dict[str | int, str] = {
    "shatter": tr_later("the shattering of cast {turn}"),
    "close_up": EXPLODING,
    "explode": EXPLODING,
    "transform": tr_later("the transform of cast {turn}"),
}
JUDGE_N, JUDGE_M = 49, 100
UP, DOWN, LEFT, RIGHT = 1, 2, 3, 4

# N, the line and the casts. Each is used with its three numbers exchanged in every way.
RENUMBERED = [
    (3, "11211", [(DOWN, 1)]),  # the only run explodes, and leaves the line empty
    (3, "33311121", [(UP, 1)]),  # the last run explodes, and needs the top left marble
    (5, "123222111323313321", [(DOWN, 2)]),  # two runs in one wave, and then a second wave
    (5, "231232221113332221231", [(RIGHT, 2)]),  # two runs that explode side by side
]
# These are used as they are, since a transform makes marbles out of lengths.
AS_THEY_ARE = [
    (3, "111333", [(UP, 1), (UP, 1)]),  # the line shrinks
    (5, "333111333", [(LEFT, 2), (DOWN, 1)]),
    (5, "21112221121", [(UP, 1), (LEFT, 2)]),  # the last pair explodes
    (5, "111212213213", [(DOWN, 2), (DOWN, 2)]),
    (5, "2233121112223232223123", [(LEFT, 2), (UP, 2)]),  # marbles that do not fit would explode
    (5, "33212221112321333123222", [(DOWN, 1), (UP, 2)]),
    (5, "3321333122312111311331", [(RIGHT, 2), (UP, 2)]),  # the last marble that fits explodes
    (5, "111211122231321112223322", [(DOWN, 1), (UP, 2)]),
    (5, "3213212111222333111222", [(UP, 2)]),  # the last marble is shattered, or it would explode
    (5, "322233323", [(UP, 2), (LEFT, 2), (LEFT, 2)]),  # the same in a later cast
    (3, "31112111", [(RIGHT, 1)]),  # a run of six
]


def random_case(
    n: int, m: int, seed: int, marbles: int | None = None
) -> tuple[list[list[int]], list[Cast]]:
    grid, casts = random_input(n, m, seed)
    return laid_out(unroll(grid.tolist())[:marbles], n), casts


def telling_cases() -> Sequence[Case]:
    """In the first two, marbles of all three numbers explode, and a wave sets off another."""
    runs = [(5, 3, None), (5, 4, 14), (5, 6, None), (7, 4, None), (7, 6, 30)]
    found = [random_case(n, m, seed, marbles) for seed in (1, 2) for n, m, marbles in runs]
    return [random_case(7, 3, seed) for seed in (162, 294)] + found


def story(state: AnyState) -> str:
    if state.phase == "shatter":
        return tr("It goes {arrow} {s}, and leaves gaps.", **state.facts())
    if state.phase == "transform":
        return tr("Each run becomes two marbles: its length, then its number.")
    return tr("The line closes up, and runs of four or more explode, until there is none.")


MARBLES = tr_later("A line of marbles is laid along the spiral, from the shark ← ↓ → ↑.")
LINE = Part(lambda state: state.grid, MARBLES, lambda state: flags(spiral(state.n), state.n))
GUIDE = Guide(
    [LINE, Part(lambda state: state.score)],
    kept(telling_cases),
    NAMES,
    story,
    endings=[tr_later("So the fault is in the score.")],
    path=spiral,
    shades="marbles",
)


def long_chain(n: int) -> tuple[Any, ...]:
    """Pairs that mirror each other around the farthest cell on the left. Each wave takes two."""
    hit = index_table(n)[n // 2][0]
    pairs = [i // 2 % 3 + 1 for i in range(n * n)]  # 1 1 2 2 3 3 1 1 ...
    return laid_out([*reversed(pairs[:hit]), 2, *pairs], n), [(LEFT, n // 2)]


def small_cases() -> list[Case]:
    """Lines of no, one and two marbles, the designed cases, and random lines of every length."""
    cases = [long_chain(7)]
    for line, d in product([[], [1], [2, 3]], [LEFT, DOWN]):
        cases.append((laid_out(line, 3), [(d, 1), (LEFT, 1)]))
    for (n, text, casts), numbers in product(RENUMBERED, permutations([1, 2, 3])):
        cases.append((laid_out([numbers[int(digit) - 1] for digit in text], n), casts))
    cases += [(laid_out(list(map(int, text)), n), casts) for n, text, casts in AS_THEY_ARE]
    random = Random(21611)
    for n, m, _ in product([3, 5, 7], [1, 2, 4, 8], range(3)):
        cases.append(random_case(n, m, random.randrange(2**32)))
        cases.append(random_case(n, m, random.randrange(2**32), random.randint(3, n * n - 2)))
    return sorted(cases, key=lambda case: (len(case[0]), len(case[1])))


def large_cases() -> Iterator[Case]:
    """Every size, and then long runs."""
    for n in range(9, JUDGE_N, 2):
        yield random_case(n, 4, seed=n)
    for n, m in (3, JUDGE_M), (5, JUDGE_M), (7, JUDGE_M), (9, 30), (15, 30), (25, JUDGE_M):
        yield random_case(n, m, seed=n)
    yield laid_out([], JUDGE_N), [(UP, JUDGE_N // 2)]
    yield random_case(JUDGE_N, 20, seed=1, marbles=30)
    yield long_chain(JUDGE_N)
    yield random_case(JUDGE_N, JUDGE_M, seed=2)


def fewer_marbles(case: tuple[Any, ...]) -> Iterator[Case]:
    """Take pieces out of the line, and close it up."""
    grid, casts = case
    line = unroll(grid)
    for piece in pieces(len(line)):
        yield laid_out(line[: piece.start] + line[piece.stop :], len(grid)), casts


MARKING = Marking(
    problem=PROBLEM,
    small_cases=kept(small_cases),
    large_cases=kept(large_cases),
    mistakes=MISTAKES,
    guide=GUIDE,
    simplifiers=[fewer_marbles],
)

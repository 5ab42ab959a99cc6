"""How a program for the firestorm is marked: the inputs to try, and the state to follow."""

from collections.abc import Iterator, Sequence
from itertools import product
from random import Random
from typing import Any

from shark.firestorm.problem import PROBLEM, random_input
from sharkkit.core import Case, tr, tr_later
from sharkkit.judge.follow.guide import AnyState, Guide, Part
from sharkkit.judge.marking import Marking, kept
from sharkkit.spells.firestorm.mistakes import MISTAKES

# Lumps that meet at a bare cell, which a search in reading order reaches before any of them.
AROUND_A_BARE_CELL = [
    [[0, 5, 5, 0], [5, 0, 0, 0], [5, 0, 0, 0], [0, 0, 0, 0]],
    [[0, 0, 4, 4], [0, 4, 0, 4], [4, 4, 0, 0], [0, 0, 0, 0]],
    [[0, 3, 0, 3], [3, 0, 3, 0], [0, 3, 0, 3], [3, 0, 3, 0]],
]


def holed_case(n: int, levels: list[int], random: Random) -> tuple[list[list[int]], list[int]]:
    """Holes among ice that lasts, so that a wrong turn leaves other lumps and another total."""
    amounts = [0, 0, 0, 1, 2, 3, 5, 7, 8, 9]
    return [random.choices(amounts, k=2**n) for _ in range(2**n)], levels


def telling_cases() -> Sequence[Case]:
    random = Random(20058)
    runs = [(2, [1, 2]), (2, [2, 1]), (2, [1, 0, 2]), (2, [2, 0, 1]), (3, [2, 3]), (3, [1, 0, 2])]
    return [holed_case(n, levels, random) for n, levels in runs]


def story(state: AnyState) -> str:
    if state.phase == "melt":
        return tr("Each icy cell with fewer than three icy neighbours loses 1.")
    told = tr_later("The level is {level}, so each {size}×{size} block turns clockwise.")
    return tr(told, level=state.level, size=2**state.level)


GUIDE = Guide(
    [Part(lambda state: state.ice)],
    kept(telling_cases),
    {"turn": tr_later("the turn of cast {turn}"), "melt": tr_later("the melt of cast {turn}")},
    story,
    endings=[
        tr_later("The first number is wrong, so the fault is in adding up the ice."),
        tr_later("Only the second number is wrong, so the fault is in the search for lumps."),
    ],
    shades="ice",
)


def small_cases() -> list[Case]:
    """Even sheets, each level alone, designed lumps, then random runs of every kind."""
    random = Random(20058)
    cases: list[tuple[Any, ...]] = [holed_case(2, [level], random) for level in (1, 2, 0)]
    for amount, levels in product([1, 100, 0], [[0], [2, 1, 1]]):
        cases.append(([[amount] * 4 for _ in range(4)], levels))
    cases += [(grid, [0]) for grid in AROUND_A_BARE_CELL]
    for n, q, _ in product([2, 3], [1, 2, 3, 5], range(5)):
        cases.append(holed_case(n, random.choices(range(n + 1), k=q), random))
    for n, q, most in product([2, 3], [1, 4, 10], [2, 5, 100]):
        cases.append(random_input(n, q, random.randrange(2**32), most))
    cases += [holed_case(4, [level, 2], random) for level in (3, 4)]
    return sorted(cases, key=lambda case: (len(case[0]), len(case[1])))


def large_cases() -> Iterator[Case]:
    """A plain Python program takes seconds on the last, so only that one has the full size."""
    yield random_input(2, 1000, seed=1)
    yield random_input(4, 100, seed=2)
    yield holed_case(5, [5, 4, 3, 2], Random(3))
    yield holed_case(6, [6, 5, 4, 1, 0], Random(4))
    yield [[100] * 64 for _ in range(64)], [6]  # a recursive search goes 4,096 calls deep
    yield random_input(6, 1000, seed=0)


def lone_cell_as_no_lump(answer: tuple[int, int]) -> list[tuple[int, int]]:
    """The statement does not say whether one cell is a lump, and accepted programs differ."""
    total, largest = answer
    return [(total, 0)] if largest == 1 else []


MARKING = Marking(
    problem=PROBLEM,
    small_cases=kept(small_cases),
    large_cases=kept(large_cases),
    mistakes=MISTAKES,
    guide=GUIDE,
    also_right=lone_cell_as_no_lump,
)

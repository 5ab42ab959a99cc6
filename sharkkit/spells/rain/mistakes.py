"""The rain's known mistakes. Each is the true rule book with a rule replaced."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from functools import partial
from itertools import product
from typing import Any

import numpy as np

from shark.grid import ARROWS, DIAGONALS, Cell, Grid, Offset, cells, flags, inside
from shark.rain.rules import Rules, first_clouds, form_clouds, wet_diagonals, wrap
from sharkkit.core.translation import tr_later
from sharkkit.judge.problem import Mistake, Variant
from sharkkit.spells.rain.runs import RainRun

Formed = tuple[Grid, Grid]
Visit = Callable[[list[Cell]], Iterable[Cell]]
Arrivals = list[list[Cell]]  # where the clouds arrived, in each move so far


def form_unless_stopped(water: Grid, barred: Grid, threshold: int) -> Formed:
    """If it rained nowhere the sky was empty, and the program has already left its loop."""
    if not barred.any():
        return water, flags([], len(water))
    return form_clouds(water, barred, threshold)


def form_above_threshold(water: Grid, barred: Grid, threshold: int) -> Formed:
    clouds = (water > threshold) & ~barred
    return water - clouds * threshold, clouds


def bar_in_shared_rows(barred_before: Grid, started: Grid, reached: Grid) -> Grid:
    n = len(reached)
    barred = [[False] * n] * n
    for row, col in cells(reached):
        barred[row][col] = True
    return np.array(barred)


def bar_in_shared_rows_until_read(barred_before: Grid, started: Grid, reached: Grid) -> Grid:
    """Some programs clear each flag as phase 5 reads it, and so only the top row sees one."""
    return flags([(0, col) for _, col in cells(reached)], len(reached))


def copy_from_eight_neighbours(water: Grid, rained: Grid) -> Grid:
    for row, col in cells(rained):
        for dr, dc in ARROWS:
            r, c = row + dr, col + dc
            if inside((r, c), len(water)) and water[r, c] > 0:
                water[row, col] += 1
    return water


def copy_across_every_edge(water: Grid, rained: Grid) -> Grid:
    n = len(water)
    for row, col in cells(rained):
        for dr, dc in DIAGONALS:
            if water[(row + dr) % n, (col + dc) % n] > 0:
                water[row, col] += 1
    return water


def copy_with_no_lower_limit(water: Grid, rained: Grid) -> Grid:
    n = len(water)
    for row, col in cells(rained):
        for dr, dc in DIAGONALS:
            r, c = row + dr, col + dc
            if r < n and c < n and water[r, c] > 0:  # to Python, row -1 is the last row
                water[row, col] += 1
    return water


def copy_to_wet_neighbours(water: Grid, rained: Grid) -> Grid:
    return water + wet_diagonals(rained) * (water > 0)


def copy_to_all_neighbours(water: Grid, rained: Grid) -> Grid:
    return water + wet_diagonals(rained)


def count_to_wet_neighbours(water: Grid, rained: Grid) -> Grid:
    for row, col in cells(rained):
        around = [(row + dr, col + dc) for dr, dc in DIAGONALS]
        wet = [cell for cell in around if inside(cell, len(water)) and water[cell] > 0]
        for cell in wet:
            water[cell] += len(wet)
    return water


class OneLoop(RainRun):
    """Rain and copy cloud by cloud, so that the order of the program's list of clouds matters."""

    def __init__(
        self, grid: object, moves: object, rules: Rules, first_order: list[int], visit: Visit
    ) -> None:
        super().__init__(grid, moves, rules)
        self.first_order, self.visit = first_order, visit

    def _rules_for_a_pass(self) -> Rules:
        n = self.n
        clouds = [first_clouds(n)[index] for index in self.first_order]  # the program's list

        def move(sky: Grid, direction: Offset, s: int) -> Grid:
            dr, dc = direction
            clouds[:] = [((row + dr * s) % n, (col + dc * s) % n) for row, col in clouds]
            return flags(clouds, n)

        def rain_and_copy(water: Grid, rained: Grid) -> Grid:
            water = water - rained  # this program has no loop that only rains
            for row, col in self.visit(clouds):
                water[row, col] += 1
                for dr, dc in DIAGONALS:
                    if inside((row + dr, col + dc), n) and water[row + dr, col + dc] > 0:
                        water[row, col] += 1
            return water

        def form(water: Grid, barred: Grid, threshold: int) -> Formed:
            water, formed = form_clouds(water, barred, threshold)
            clouds[:] = cells(formed)
            return water, formed

        return replace(self._rules, move_clouds=move, copy_water=rain_and_copy, form_clouds=form)


def latest(arrivals: Arrivals) -> list[Cell]:
    return arrivals[-1]


def latest_once(arrivals: Arrivals) -> set[Cell]:
    return set(arrivals[-1])


def every(arrivals: Arrivals) -> list[Cell]:
    return [cell for arrived in arrivals for cell in arrived]


def every_once(arrivals: Arrivals) -> set[Cell]:
    return set(every(arrivals))


@dataclass(frozen=True)
class Lists:
    """How a program uses its lists of clouds. As they stand, these are right."""

    wrap: Callable[[int, int], int] = wrap
    rains: Callable[[Arrivals], Iterable[Cell]] = latest
    copies: Callable[[Arrivals], Iterable[Cell]] = latest
    bars: Callable[[Arrivals], list[Cell]] = latest
    keeps: Callable[[list[Cell], Arrivals], list[Cell]] = lambda started, arrivals: []


class ListRun(RainRun):
    """Clouds in a list, which can hold a cell twice. A grid of flags cannot."""

    def __init__(self, grid: object, moves: object, rules: Rules, lists: Lists) -> None:
        super().__init__(grid, moves, rules)
        self.lists = lists

    def _rules_for_a_pass(self) -> Rules:
        n, lists = self.n, self.lists
        clouds = first_clouds(n)
        arrivals: Arrivals = []

        def move(sky: Grid, direction: Offset, s: int) -> Grid:
            dr, dc = direction
            moved = [(lists.wrap(r + dr * s, n), lists.wrap(c + dc * s, n)) for r, c in clouds]
            arrivals.append(moved)
            return flags(moved, n)

        def rain(water: Grid, sky: Grid) -> Grid:
            water = water.copy()
            for cell in lists.rains(arrivals):
                water[cell] += 1
            return water

        def bar(barred_before: Grid, started: Grid, reached: Grid) -> Grid:
            return flags(lists.bars(arrivals), n)

        def copy(water: Grid, rained: Grid) -> Grid:
            water, wet = water.copy(), wet_diagonals(water)
            for cell in lists.copies(arrivals):
                water[cell] += wet[cell]
            return water

        def form(water: Grid, barred: Grid, threshold: int) -> Formed:
            water, formed = form_clouds(water, barred, threshold)
            clouds[:] = lists.keeps(clouds, arrivals) + cells(formed)
            return water, flags(clouds, n)

        return replace(
            self._rules, move_clouds=move, rain_on=rain, bar=bar, copy_water=copy, form_clouds=form
        )


def with_repeats(lists: Lists) -> list[Lists]:
    """A cell that is listed twice rains and copies twice, unless a set or flags hold it."""
    return [
        lists,
        replace(lists, copies=latest_once),
        replace(lists, rains=latest_once, copies=latest_once),
    ]


NOT_EMPTIED = [
    Lists(keeps=lambda started, arrivals: arrivals[-1]),  # one list, moved in place
    *with_repeats(Lists(keeps=lambda started, arrivals: started)),
    # The list of new clouds is made once, before the loop. It never held the first four.
    *with_repeats(Lists(keeps=lambda started, arrivals: started if len(arrivals) > 1 else [])),
    # The list of moved clouds is made once, before the loop.
    *(Lists(rains=r, copies=every, bars=b) for r, b in product([latest, every], repeat=2)),
    Lists(rains=every_once, copies=every_once, bars=every),
]
WITH_ABS = [
    *with_repeats(Lists(wrap=lambda position, n: abs(position) % n)),
    *with_repeats(Lists(wrap=lambda position, n: abs(position + n) % n)),
]


def keep_four(pay: bool, restart: bool) -> Callable[[Grid, Grid, int], Formed]:
    """The new clouds never reach the next move, whether or not they were paid for."""

    def form(water: Grid, barred: Grid, threshold: int) -> Formed:
        if pay:
            water, _ = form_clouds(water, barred, threshold)
        if restart:
            return water, flags(first_clouds(len(water)), len(water))
        return water, barred  # the four go on from where they rained

    return form


def mistakes(true: Rules) -> list[Mistake]:
    """The catalogue, as changes to `true`, which has the direction numbers in use."""

    def mistake(id: str, lesson: str, explanation: str, *changes: dict[str, Any]) -> Mistake:
        runs = [partial(RainRun, rules=replace(true, **change)) for change in changes]
        return Mistake(id, lesson, explanation, runs)

    def listed(forms: list[Lists]) -> list[Variant]:
        return [partial(ListRun, rules=true, lists=lists) for lists in forms]

    wraparound, turn, clouds = "04_rain_wraparound", "05_rain_turn", "06_rain_clouds"
    orders = [[0, 1, 2, 3], [2, 3, 0, 1], [0, 2, 1, 3]]  # of the first four clouds
    visits: list[Visit] = [list, reversed, set]
    loops: list[tuple[Visit, list[int]]] = [*product(visits, orders), (sorted, orders[0])]
    return [
        mistake(
            "stops-without-clouds",
            clouds,
            tr_later(
                "The program stops once no cloud is left.\n"
                "An empty sky can cloud over again, so always run all M moves."
            ),
            {"form_clouds": form_unless_stopped},
        ),
        mistake(
            "copy-eight-neighbours",
            turn,
            tr_later(
                "The water copy counts all eight neighbours.\n"
                "It must count only the four diagonals."
            ),
            {"copy_water": copy_from_eight_neighbours},
        ),
        mistake(
            "copy-to-neighbours",
            turn,
            tr_later(
                "The water copy adds water to the diagonal neighbours.\n"
                "They are only counted: the cell that was rained on is the one that gains."
            ),
            {"copy_water": copy_to_wet_neighbours},
            {"copy_water": copy_to_all_neighbours},
        ),
        mistake(
            "count-to-neighbours",
            turn,
            tr_later(
                "The water copy counts the wet diagonal neighbours, "
                "and adds that count to each one.\n"
                "Add it once, to the cell that was rained on."
            ),
            {"copy_water": count_to_wet_neighbours},
        ),
        mistake(
            "copy-wraps",
            turn,
            tr_later(
                "The water copy looks across the edge of the grid.\n"
                "Only clouds wrap around: for the copy, skip a neighbour that is off the grid."
            ),
            {"copy_water": copy_across_every_edge},
            {"copy_water": copy_with_no_lower_limit},
        ),
        Mistake(
            "copy-while-raining",
            turn,
            tr_later(
                "One loop both rains and copies, "
                "so one cloud finds a later cloud's cell still dry.\n"
                "Let all the rain fall first, and copy in a second loop."
            ),
            [partial(OneLoop, rules=true, first_order=order, visit=how) for how, order in loops],
        ),
        mistake(
            "more-than-two",
            turn,
            tr_later(
                "A cell that holds exactly 2 forms no cloud.\nTwo is enough: test >= 2 and not > 2."
            ),
            {"form_clouds": form_above_threshold},
        ),
        mistake(
            "rows-shared",
            turn,
            tr_later(
                "A bar covers other rows of its column, "
                "as when [[False] * n] * n repeats one row.\n"
                "Make each row anew: [[False] * n for _ in range(n)]."
            ),
            {"bar": bar_in_shared_rows},
            {"bar": bar_in_shared_rows_until_read},
        ),
        mistake(
            "old-clouds-reform",
            turn,
            tr_later(
                "Cells that were just rained on form new clouds.\n"
                "They are barred in phase 5, so remember them after the clouds vanish."
            ),
            {"bar": lambda before, started, reached: np.zeros_like(reached)},
        ),
        mistake(
            "skips-start-cells",
            turn,
            tr_later(
                "The program bars the cells that the clouds left.\n"
                "It must bar the cells that they reached, where the rain fell."
            ),
            {"bar": lambda before, started, reached: started},
        ),
        mistake(
            "marks-never-cleared",
            clouds,
            tr_later(
                "A cell that once had a cloud stays barred for ever.\n"
                "A bar lasts for one move, so clear the flags before the next."
            ),
            {"bar": lambda before, started, reached: before | reached},
            {"bar": lambda before, started, reached: before | started | reached},
        ),
        mistake(
            "same-clouds-forever",
            clouds,
            tr_later(
                "Every move uses the first four clouds.\n"
                "They vanish in phase 3, and the next move uses the clouds that phase 5 forms."
            ),
            *({"form_clouds": keep_four(p, r)} for p in (True, False) for r in (False, True)),
        ),
        Mistake(
            "clouds-not-emptied",
            clouds,
            tr_later(
                "A list of clouds is never emptied, so old clouds take part in later moves.\n"
                "They vanish in phase 3: start each list afresh in every move."
            ),
            listed(NOT_EMPTIED),
        ),
        Mistake(
            "negative-remainder",
            wraparound,
            tr_later(
                "A cloud that leaves by the top or the left bounces back, "
                "as when abs() hides a minus.\n"
                "It must wrap: a % n in Python, and (a % n + n) % n in Java and C++."
            ),
            listed(WITH_ABS),
        ),
        mistake(
            "directions-mirrored",
            wraparound,
            tr_later(
                "Left and right are swapped: direction 1 is ← for BOJ, and → for CodeTree.\n"
                "Fix the table, or name your judge: BOJ by default, or --directions codetree."
            ),
            {"directions": {d: (dr, -dc) for d, (dr, dc) in true.directions.items()}},
        ),
    ]

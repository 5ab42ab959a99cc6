"""The rain's known mistakes. Each is the true rule book with a rule replaced."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from functools import partial
from itertools import product

import numpy as np

from shark.grid import ARROWS, DIAGONALS, Cell, Grid, Offset, cells, flags, inside
from shark.rain.rules import Rules, first_clouds, form_clouds, wet_diagonals, wrap
from sharkkit.judge.mistakes import Form, Mistake, replacing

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


def in_one_loop(first_order: list[int], visit: Visit, true: Rules) -> Rules:
    """Rain and copy cloud by cloud, so that the order of the program's list of clouds matters."""
    clouds: list[Cell] = []  # the program's list

    def first(n: int) -> list[Cell]:
        clouds.extend(first_clouds(n)[index] for index in first_order)
        return clouds

    def move(sky: Grid, direction: Offset, s: int) -> Grid:
        (dr, dc), n = direction, len(sky)
        clouds[:] = [((row + dr * s) % n, (col + dc * s) % n) for row, col in clouds]
        return flags(clouds, n)

    def rain_and_copy(water: Grid, rained: Grid) -> Grid:
        water = water - rained  # this program has no loop that only rains
        for row, col in visit(clouds):
            water[row, col] += 1
            for dr, dc in DIAGONALS:
                if inside((row + dr, col + dc), len(water)) and water[row + dr, col + dc] > 0:
                    water[row, col] += 1
        return water

    def form(water: Grid, barred: Grid, threshold: int) -> Formed:
        water, formed = form_clouds(water, barred, threshold)
        clouds[:] = cells(formed)
        return water, formed

    return Rules(true.directions, first, move, copy_water=rain_and_copy, form_clouds=form)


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


def with_lists(lists: Lists, true: Rules) -> Rules:
    """Clouds in a list, which can hold a cell twice. A grid of flags cannot."""
    clouds: list[Cell] = []
    arrivals: Arrivals = []

    def first(n: int) -> list[Cell]:
        clouds.extend(first_clouds(n))
        return clouds

    def move(sky: Grid, direction: Offset, s: int) -> Grid:
        (dr, dc), n = direction, len(sky)
        arrivals.append([(lists.wrap(r + dr * s, n), lists.wrap(c + dc * s, n)) for r, c in clouds])
        return flags(arrivals[-1], n)

    def rain(water: Grid, sky: Grid) -> Grid:
        water = water.copy()
        for cell in lists.rains(arrivals):
            water[cell] += 1
        return water

    def bar(barred_before: Grid, started: Grid, reached: Grid) -> Grid:
        return flags(lists.bars(arrivals), len(reached))

    def copy(water: Grid, rained: Grid) -> Grid:
        water, wet = water.copy(), wet_diagonals(water)
        for cell in lists.copies(arrivals):
            water[cell] += wet[cell]
        return water

    def form(water: Grid, barred: Grid, threshold: int) -> Formed:
        water, formed = form_clouds(water, barred, threshold)
        clouds[:] = lists.keeps(clouds, arrivals) + cells(formed)
        return water, flags(clouds, len(water))

    return Rules(true.directions, first, move, rain, bar, copy, form_clouds=form)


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


def mirrored(true: Rules) -> Rules:
    return replace(true, directions={d: (dr, -dc) for d, (dr, dc) in true.directions.items()})


WRAPAROUND, CLOUDS = "04_rain_wraparound", "06_rain_clouds"
mistake = partial(Mistake, lesson="05_rain_turn")
ORDERS = [[0, 1, 2, 3], [2, 3, 0, 1], [0, 2, 1, 3]]  # of the first four clouds
VISITS: list[Visit] = [list, reversed, set]
LOOPS: list[tuple[Visit, list[int]]] = [*product(VISITS, ORDERS), (sorted, ORDERS[0])]
MISTAKES = [
    mistake(
        "stops-without-clouds",
        "The program stops once no cloud is left.\n"
        "An empty sky can cloud over again, so always run all M moves.",
        replacing(form_clouds=form_unless_stopped),
        lesson=CLOUDS,
    ),
    mistake(
        "copy-eight-neighbours",
        "The water copy counts all eight neighbours.\nIt must count only the four diagonals.",
        replacing(copy_water=copy_from_eight_neighbours),
    ),
    mistake(
        "copy-to-neighbours",
        "The water copy adds water to the diagonal neighbours.\n"
        "They are only counted: the cell that was rained on is the one that gains.",
        replacing(copy_water=copy_to_wet_neighbours),
        replacing(copy_water=copy_to_all_neighbours),
    ),
    mistake(
        "count-to-neighbours",
        "The water copy counts the wet diagonal neighbours, and adds that count to each one.\n"
        "Add it once, to the cell that was rained on.",
        replacing(copy_water=count_to_wet_neighbours),
    ),
    mistake(
        "copy-wraps",
        "The water copy looks across the edge of the grid.\n"
        "Only clouds wrap around: for the copy, skip a neighbour that is off the grid.",
        replacing(copy_water=copy_across_every_edge),
        replacing(copy_water=copy_with_no_lower_limit),
    ),
    mistake(
        "copy-while-raining",
        "One loop both rains and copies, so one cloud finds a later cloud's cell still dry.\n"
        "Let all the rain fall first, and copy in a second loop.",
        *(Form(partial(in_one_loop, order, visit)) for visit, order in LOOPS),
    ),
    mistake(
        "more-than-two",
        "A cell that holds exactly 2 forms no cloud.\nTwo is enough: test >= 2 and not > 2.",
        replacing(form_clouds=form_above_threshold),
    ),
    mistake(
        "rows-shared",
        "A bar covers other rows of its column, as when [[False] * n] * n repeats one row.\n"
        "Make each row anew: [[False] * n for _ in range(n)].",
        replacing(bar=bar_in_shared_rows),
        replacing(bar=bar_in_shared_rows_until_read),
    ),
    mistake(
        "old-clouds-reform",
        "Cells that were just rained on form new clouds.\n"
        "They are barred in phase 5, so remember them after the clouds vanish.",
        replacing(bar=lambda before, started, reached: np.zeros_like(reached)),
    ),
    mistake(
        "skips-start-cells",
        "The program bars the cells that the clouds left.\n"
        "It must bar the cells that they reached, where the rain fell.",
        replacing(bar=lambda before, started, reached: started),
    ),
    mistake(
        "marks-never-cleared",
        "A cell that once had a cloud stays barred for ever.\n"
        "A bar lasts for one move, so clear the flags before the next.",
        replacing(bar=lambda before, started, reached: before | reached),
        replacing(bar=lambda before, started, reached: before | started | reached),
        lesson=CLOUDS,
    ),
    mistake(
        "same-clouds-forever",
        "Every move uses the first four clouds.\n"
        "They vanish in phase 3, and the next move uses the clouds that phase 5 forms.",
        *(replacing(form_clouds=keep_four(p, r)) for p in (True, False) for r in (False, True)),
        lesson=CLOUDS,
    ),
    mistake(
        "clouds-not-emptied",
        "A list of clouds is never emptied, so old clouds take part in later moves.\n"
        "They vanish in phase 3: start each list afresh in every move.",
        *(Form(partial(with_lists, lists)) for lists in NOT_EMPTIED),
        lesson=CLOUDS,
    ),
    mistake(
        "negative-remainder",
        "A cloud that leaves by the top or the left bounces back, as when abs() hides a minus.\n"
        "It must wrap: a % n in Python, and (a % n + n) % n in Java and C++.",
        *(Form(partial(with_lists, lists)) for lists in WITH_ABS),
        lesson=WRAPAROUND,
    ),
    mistake(
        "directions-mirrored",
        "Left and right are swapped: direction 1 is ← for BOJ, and → for CodeTree.\n"
        "Fix the table, or check against the other problem: rain, or tree-tycoon.",
        Form(mirrored),
        lesson=WRAPAROUND,
    ),
]

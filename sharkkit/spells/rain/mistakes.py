"""The rain's known mistakes. Each is the true rule book with a rule replaced."""

from collections.abc import Callable, Collection, Iterable
from dataclasses import replace
from functools import partial
from itertools import chain, product
from math import inf

import numpy as np

from shark.grid import ARROWS, DIAGONALS, Cell, Grid, Offset, cells, flags, inside
from shark.rain import plain
from shark.rain.rules import Rules, World, copy_water, form_clouds, wet_diagonals, wrap
from sharkkit.judge.mistakes import Form, Mistake, remembering, replacing

Formed = tuple[Grid, Grid]
Visit = Callable[[list[Cell]], Iterable[Cell]]
RAIN, BAR, COPY = 2, 3, 4  # the phases that use the moved clouds


def form_unless_stopped(water: Grid, barred: Grid, threshold: int) -> Formed:
    """If it rained nowhere the sky was empty, and the program has already left its loop."""
    return form_clouds(water, barred, threshold) if barred.any() else (water, barred)


def form_above_threshold(water: Grid, barred: Grid, threshold: int) -> Formed:
    return form_clouds(water, barred | (water == threshold), threshold)


def form_and_keep_moved(water: Grid, barred: Grid, threshold: int) -> Formed:
    water, formed = form_clouds(water, barred, threshold)
    return water, formed | barred


def form_in_vain(pay: bool, restart: bool, water: Grid, barred: Grid, threshold: int) -> Formed:
    """The first four clouds start again, or go on from where they rained."""
    if pay:
        water, _ = form_clouds(water, barred, threshold)
    return water, flags(plain.first_clouds(len(water)), len(water)) if restart else barred


def bar_columns(rows: slice, barred_before: Grid, started: Grid, reached: Grid) -> Grid:
    """These rows see the flags of all. If phase 5 clears each as it reads, only the top does."""
    barred = np.zeros_like(reached)
    barred[rows] = reached.any(axis=0)
    return barred


def copying(around: Iterable[Offset] = DIAGONALS, before: int = 0, beyond: int = 0) -> Form:
    """It looks around each cell, and wraps so far before the first line and beyond the last."""

    def copy(water: Grid, rained: Grid) -> Grid:
        n, water = len(water), water.copy()
        seen = range(-before, n + beyond)
        for (row, col), (dr, dc) in product(cells(rained), around):
            if row + dr in seen and col + dc in seen and water[(row + dr) % n, (col + dc) % n] > 0:
                water[row, col] += 1
        return water

    return replacing(copy_water=copy)


def count_to_wet_neighbours(water: Grid, rained: Grid) -> Grid:
    water = water.copy()
    for row, col in cells(rained):
        around = [(row + dr, col + dc) for dr, dc in DIAGONALS]
        wet = [cell for cell in around if inside(cell, len(water)) and water[cell] > 0]
        for cell in wet:
            water[cell] += len(wet)
    return water


def rain_and_copy(
    visit: Visit, first_order: list[int], after: dict[int, World], water: Grid, rained: Grid
) -> Grid:
    """Cloud by cloud, so that the order of the program's list of clouds matters."""
    n, ((dr, dc), s) = len(water), after[1].wind
    first = [plain.first_clouds(n)[index] for index in first_order]
    clouds = cells(after[5].clouds) if 5 in after else first
    rows = (water - rained).tolist()  # this program has no loop that only rains
    for row, col in visit([((r + dr * s) % n, (c + dc * s) % n) for r, c in clouds]):
        rows[row][col] += 1 + plain.wet_diagonals(rows, row, col)
    return np.array(rows)


def with_lists(
    true: Rules,
    wrap: Callable[[int, int], int] = wrap,
    emptied: float = inf,  # in how many moves, the first ones, the list of clouds is emptied
    stale: Collection[int] = (),  # the phases that also use the moved clouds of earlier moves
    once: Collection[int] = (),  # those that take a cell once, as from a set or from flags
) -> Rules:
    """Clouds in lists, which can hold a cell twice. With the defaults, this program is right."""
    clouds: list[Cell] = []
    moved: list[list[Cell]] = []  # in each move so far

    def move(sky: Grid, direction: Offset, s: int) -> Grid:
        (dr, dc), n = direction, len(sky)
        clouds[:] = clouds or cells(sky)
        moved.append([(wrap(r + dr * s, n), wrap(c + dc * s, n)) for r, c in clouds])
        return flags(moved[-1], n)

    def times(phase: int, like: Grid) -> Grid:
        """How often this phase comes to each cell."""
        visits = np.zeros(like.shape, int)
        for cell in chain(*moved) if phase in stale else moved[-1]:
            visits[cell] += 1
        return visits > 0 if phase in once else visits

    def form(water: Grid, barred: Grid, threshold: int) -> Formed:
        water, formed = form_clouds(water, barred, threshold)
        clouds[:] = (clouds if len(moved) > emptied else []) + cells(formed)
        return water, flags(clouds, len(water))

    return replace(
        true,
        move_clouds=move,
        rain_on=lambda water, sky: water + times(RAIN, sky),
        bar=lambda before, started, reached: times(BAR, reached) > 0,
        copy_water=lambda water, rained: copy_water(water, times(COPY, rained)),
        form_clouds=form,
    )


def mirrored(true: Rules) -> Rules:
    return replace(true, directions={d: (dr, -dc) for d, (dr, dc) in true.directions.items()})


WRAPAROUND, CLOUDS = "04_rain_wraparound", "06_rain_clouds"
mistake = partial(Mistake, lesson="05_rain_turn")
ORDERS = [[0, 1, 2, 3], [2, 3, 0, 1], [0, 2, 1, 3]]  # of the first four clouds
VISITS: list[Visit] = [list, reversed, set]
LOOPS: list[tuple[Visit, list[int]]] = [*product(VISITS, ORDERS), (sorted, ORDERS[0])]
ONCE = [[], [COPY], [RAIN, COPY]]
STALE = [[COPY], [COPY, BAR], [COPY, RAIN], [COPY, RAIN, BAR]]
PAY_AND_RESTART = product([True, False], [False, True])
WITH_ABS = [lambda position, n: abs(position) % n, lambda position, n: abs(position + n) % n]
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
        copying(around=ARROWS),
    ),
    mistake(
        "copy-to-neighbours",
        "The water copy adds water to the diagonal neighbours.\n"
        "They are only counted: the cell that was rained on is the one that gains.",
        replacing(copy_water=lambda water, rained: water + wet_diagonals(rained) * (water > 0)),
        replacing(copy_water=lambda water, rained: water + wet_diagonals(rained)),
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
        copying(before=1, beyond=1),
        copying(before=1),  # to Python, row -1 is the last row
    ),
    mistake(
        "copy-while-raining",
        "One loop both rains and copies, so one cloud finds a later cloud's cell still dry.\n"
        "Let all the rain fall first, and copy in a second loop.",
        *(remembering(copy_water=partial(rain_and_copy, *loop)) for loop in LOOPS),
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
        *(replacing(bar=partial(bar_columns, rows)) for rows in (slice(None), slice(1))),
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
        *(replacing(form_clouds=partial(form_in_vain, *how)) for how in PAY_AND_RESTART),
        lesson=CLOUDS,
    ),
    mistake(
        "clouds-not-emptied",
        "A list of clouds is never emptied, so old clouds take part in later moves.\n"
        "They vanish in phase 3: start each list afresh in every move.",
        replacing(form_clouds=form_and_keep_moved),  # one list, moved in place
        # A list of new clouds that is made before the loop never held the first four.
        *(Form(partial(with_lists, emptied=moves, once=once)) for moves in (0, 1) for once in ONCE),
        *(Form(partial(with_lists, stale=stale)) for stale in STALE),
        Form(partial(with_lists, stale=STALE[-1], once=ONCE[-1])),
        lesson=CLOUDS,
    ),
    mistake(
        "negative-remainder",
        "A cloud that leaves by the top or the left bounces back, as when abs() hides a minus.\n"
        "It must wrap: a % n in Python, and (a % n + n) % n in Java and C++.",
        *(Form(partial(with_lists, wrap=wrap, once=once)) for wrap in WITH_ABS for once in ONCE),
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

"""The rain's known mistakes. Each is the true rule book with a rule replaced."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from functools import partial
from typing import Any

import numpy as np

from shark.grid import ARROWS, DIAGONALS, Cell, Grid, cells, flags
from shark.kit.judge.problem import Mistake
from shark.rain.kit.runs import RainRun
from shark.rain.rules import Rules, first_clouds, form_clouds, move_clouds, wet_diagonals

Formed = tuple[Grid, Grid]


def form_unless_stopped(water: Grid, barred: Grid, threshold: int) -> Formed:
    """If it rained nowhere the sky was empty, and the program has already left its loop."""
    return form_clouds(water, barred if barred.any() else ~barred, threshold)


def copy_counting(offsets: Iterable[Cell], wrap_before: bool, wrap_after: bool) -> Any:
    """A copy that looks at these neighbours, and may wrap before row 0 or after row n-1."""

    def copy(water: Grid, rained: Grid) -> Grid:
        wet = np.pad(water > 0, 1, "wrap")
        if not wrap_before:
            wet[0] = wet[:, 0] = False
        if not wrap_after:
            wet[-1] = wet[:, -1] = False
        count = sum(np.roll(wet, (-dr, -dc), (0, 1))[1:-1, 1:-1].astype(int) for dr, dc in offsets)
        return water + count * rained

    return copy


def copy_to_wet_neighbours(water: Grid, rained: Grid) -> Grid:
    return water + wet_diagonals(rained) * (water > 0)


def copy_to_all_neighbours(water: Grid, rained: Grid) -> Grid:
    return water + wet_diagonals(rained)


def one_loop(
    first_order: list[int], visit: Callable[[list[Cell]], Iterable[Cell]]
) -> dict[str, Any]:
    """Rain and copy cloud by cloud. So each cloud carries its place in the program's list."""

    def numbered(listed: list[Cell], n: int) -> Grid:
        places = np.zeros((n, n), int)
        for place, cell in enumerate(listed, 1):
            places[cell] = place
        return places

    def move(clouds: Grid, direction: Cell, distance: int) -> Grid:
        if clouds.dtype == bool:  # the first four
            clouds = numbered([cells(clouds)[index] for index in first_order], len(clouds))
        return move_clouds(clouds, direction, distance)

    def copy(water: Grid, rained: Grid) -> Grid:
        water = water - (rained > 0)
        for cell in visit(sorted(cells(rained), key=lambda cell: rained[cell])):
            water[cell] += 1 + wet_diagonals(water)[cell]
        return water

    def form(water: Grid, barred: Grid, threshold: int) -> Formed:
        water, clouds = form_clouds(water, barred > 0, threshold)
        return water, numbered(cells(clouds), len(water))

    return {
        "move_clouds": move,
        "rain_on": lambda water, clouds: water + (clouds > 0),
        "copy_water": copy,
        "form_clouds": form,
    }


def keep_four(pay: bool, restart: bool) -> Callable[[Grid, Grid, int], Formed]:
    def form(water: Grid, barred: Grid, threshold: int) -> Formed:
        left = form_clouds(water, barred, threshold)[0] if pay else water
        return left, flags(first_clouds(len(water)), len(water)) if restart else barred

    return form


def mistakes(true: Rules) -> list[Mistake]:
    """The catalogue, as changes to `true`, which has the direction numbers in use."""

    def mistake(id: str, lesson: str, explanation: str, *changes: dict[str, Any]) -> Mistake:
        runs = [partial(RainRun, rules=replace(true, **change)) for change in changes]
        return Mistake(id, lesson, explanation, runs)

    wraparound, turn, clouds = "04_rain_wraparound", "05_rain_turn", "06_rain_clouds"
    orders = [[0, 1, 2, 3], [2, 3, 0, 1], [0, 2, 1, 3]]
    return [
        mistake(
            "stops-without-clouds",
            clouds,
            "The program stops once no cloud is left. "
            "An empty sky can cloud over again, so always run all M moves.",
            {"form_clouds": form_unless_stopped},
        ),
        mistake(
            "copy-eight-neighbours",
            turn,
            "The water copy counts all eight neighbours. It must count only the four diagonals.",
            {"copy_water": copy_counting(ARROWS, False, False)},
        ),
        mistake(
            "copy-to-neighbours",
            turn,
            "The water copy adds water to the diagonal neighbours. "
            "They are only counted: the cell that was rained on is the one that gains.",
            {"copy_water": copy_to_wet_neighbours},
            {"copy_water": copy_to_all_neighbours},
        ),
        mistake(
            "copy-wraps",
            turn,
            "The water copy looks across the edge of the grid. "
            "Only clouds wrap around: for the copy, skip a neighbour that is off the grid.",
            {"copy_water": copy_counting(DIAGONALS, True, True)},
            {"copy_water": copy_counting(DIAGONALS, True, False)},
        ),
        mistake(
            "copy-while-raining",
            turn,
            "One loop both rains and copies, so one cloud finds a later cloud's cell still dry. "
            "Let all the rain fall first, and copy in a second loop.",
            *(one_loop(order, visit) for visit in (list, reversed, set) for order in orders),
            one_loop(orders[0], sorted),
        ),
        mistake(
            "old-clouds-reform",
            turn,
            "Cells that were just rained on form new clouds. "
            "They are barred in phase 5, so remember them after the clouds vanish.",
            {"bar": lambda before, started, reached: np.zeros_like(reached)},
        ),
        mistake(
            "skips-start-cells",
            turn,
            "Phase 5 bars the cells that the clouds left. "
            "It must bar the cells that they reached, where the rain fell.",
            {"bar": lambda before, started, reached: started},
        ),
        mistake(
            "marks-never-cleared",
            clouds,
            "A cell that once had a cloud stays barred for ever. "
            "A bar lasts for one move, so clear the flags before the next.",
            {"bar": lambda before, started, reached: before | reached},
            {"bar": lambda before, started, reached: before | started | reached},
        ),
        mistake(
            "same-clouds-forever",
            clouds,
            "Every move uses the first four clouds. "
            "They vanish in phase 3, and the next move uses the clouds that phase 5 forms.",
            *({"form_clouds": keep_four(p, r)} for p in (True, False) for r in (False, True)),
        ),
        mistake(
            "directions-mirrored",
            wraparound,
            "Left and right are swapped: direction 1 is ← for BOJ, and → for CodeTree. "
            "Fix the table, or check with the other judge's numbers (the directions option).",
            {"directions": {d: (dr, -dc) for d, (dr, dc) in true.directions.items()}},
        ),
    ]

"""The blizzard's known mistakes. Each is the true rule book with a rule replaced."""

from collections.abc import Iterator
from functools import partial
from typing import Any

import numpy as np

from shark.blizzard.rules import (
    STEPS,
    Line,
    Rules,
    World,
    close_up,
    explode,
    find_runs,
    phases,
    shatter,
    transform,
)
from shark.grid import Grid
from sharkkit.core.translation import tr_later
from sharkkit.judge.problem import Mistake, Variant
from sharkkit.spells.blizzard.runs import BlizzardRun

Scored = tuple[Line, int]
LESSON = "13_blizzard"
MAY_BE_ACCEPTED = tr_later(
    "This is wrong by the rules, but the judge may accept it: "
    "its tests seem weak at the end of the line."
)


def without_last_run(line: Line) -> Line:
    lengths, _ = find_runs(line)
    return line[: lengths[:-1].sum()]


def explode_all_but_last(line: Line, least: int) -> Scored:
    after, points = explode(without_last_run(line), least)
    return np.concatenate([after, line[len(after) :]]), points


def explode_and_lose_last(line: Line, least: int) -> Scored:
    """The new line is built from the runs that were found, and the last was not."""
    after, points = explode(without_last_run(line), least)
    return (after if points else line), points


def transform_all_but_last(line: Line, room: int) -> Line:
    return transform(without_last_run(line), room)


def transform_all_but_two(line: Line, room: int) -> Line:
    """The search that found nothing to explode has lost a run too."""
    return transform_all_but_last(without_last_run(line), room)


def transform_over_old_line(line: Line, room: int) -> Line:
    after = transform(line, room)
    return np.concatenate([after, line[len(after) :]])


def transform_from_first_marble(line: Line, room: int) -> Line:
    if len(line) == 0:
        raise IndexError  # the program reads line[0]
    return transform(line, room)


def transform_number_first(line: Line, room: int) -> Line:
    lengths, marbles = find_runs(line)
    return np.column_stack([marbles, lengths]).ravel()[:room]


def explode_first_run(line: Line, least: int) -> Scored:
    lengths, _ = find_runs(line)
    for length, end in zip(lengths, lengths.cumsum()):
        if length >= least:
            after, points = explode(line[:end], least)
            return np.concatenate([after, line[end:]]), points
    return line, 0


def explode_for_one_point_each(line: Line, least: int) -> Scored:
    after, _ = explode(line, least)
    return after, int(np.count_nonzero(after != line))


def shatter_for_points(line: Line, index: Grid, d: int, s: int) -> Scored:
    after, _ = shatter(line, index, d, s)
    return after, int(line.sum() - after.sum())


def shatter_clockwise(line: Line, index: Grid, d: int, s: int) -> Scored:
    return shatter(line, index, {1: 1, 2: 4, 3: 2, 4: 3}[d], s)


def shatter_by_deleting(line: Line, index: Grid, d: int, s: int) -> Scored:
    """Each marble goes at once, so the later indexes point one marble too far."""
    dr, dc = STEPS[d]
    centre = len(index) // 2
    for distance in range(1, s + 1):
        i = index[centre + dr * distance, centre + dc * distance]
        if i < len(line):
            line = np.delete(line, i)
    return line, 0


def last_cell_stuck(grid: Any, casts: Any, stops_at_gap: bool) -> BlizzardRun:
    """The marble is left behind a gap, at which a program's transform may stop, or may not."""
    last = len(grid) ** 2 - 2

    def close_all_but_last(line: Line) -> Line:
        closed = close_up(line[:last])
        if len(line) <= last:
            return closed
        return np.concatenate([closed, np.zeros(last - len(closed), int), line[last:]])

    def transform_what_is_found(line: Line, room: int) -> Line:
        return transform(close_up(line[:last] if stops_at_gap else line), room)

    rules = Rules(close_up=close_all_but_last, transform=transform_what_is_found)
    return BlizzardRun(grid, casts, rules)


class OneWave(BlizzardRun):
    """Only the first search of each cast finds anything."""

    def _phases(self) -> Iterator[tuple[int, str, World]]:
        waves = 0

        def explode_once(line: Line, least: int) -> Scored:
            return explode(line, least) if waves == 0 else (line, 0)

        for move, phase, world in phases(self.grid, self.casts, Rules(explode=explode_once)):
            waves = world.wave
            yield move, phase, world


def replaced(**rules: Any) -> Variant:
    return partial(BlizzardRun, rules=Rules(**rules))


def mistake(id: str, explanation: str, *variants: Variant, note: str = "") -> Mistake:
    return Mistake(id, LESSON, explanation, variants, note)


MISTAKES = [  # the first seven pass all the judge's samples
    mistake(
        "last-run-never-explodes",
        tr_later(
            "A run is handled only when a different marble follows it, "
            "so the last run never explodes.\n"
            "The end of the line ends a run too."
        ),
        replaced(explode=explode_all_but_last),
        replaced(explode=explode_all_but_last, transform=transform_all_but_last),
        replaced(explode=explode_and_lose_last, transform=transform_all_but_last),
        replaced(explode=explode_and_lose_last, transform=transform_all_but_two),
        replaced(explode=lambda line, least: explode(without_last_run(line), least)),
        note=MAY_BE_ACCEPTED,
    ),
    mistake(
        "last-group-dropped",
        tr_later(
            "A run is transformed only when a different marble follows it, "
            "so the last run is lost.\n"
            "The end of the line ends a run too."
        ),
        replaced(transform=transform_all_but_last),
        note=MAY_BE_ACCEPTED,
    ),
    mistake(
        "stale-tail",
        tr_later(
            "A shorter new line is written over the old one, whose tail stays.\n"
            "Build the new line in a new list, or clear the cells behind it."
        ),
        replaced(transform=transform_over_old_line),
        note=MAY_BE_ACCEPTED,
    ),
    mistake(
        "last-cell-never-moves",
        tr_later(
            "Closing up stops one cell early, so the marble at the top left never moves up.\n"
            "The line has N²-1 cells, and every one of them counts."
        ),
        partial(last_cell_stuck, stops_at_gap=True),
        partial(last_cell_stuck, stops_at_gap=False),
        note=MAY_BE_ACCEPTED,
    ),
    mistake(
        "overflow-kept",
        tr_later(
            "The transform keeps marbles that have no cell, "
            "and they come back when the line shrinks.\n"
            "Keep only the first N²-1."
        ),
        replaced(transform=lambda line, room: transform(line, 2 * len(line))),
        note=MAY_BE_ACCEPTED,
    ),
    mistake(
        "empty-line-crashes",
        tr_later(
            "The program reads the first marble of a line that has none.\n"
            "The line can start empty or become empty, and then it stays so."
        ),
        replaced(transform=transform_from_first_marble),
        note=MAY_BE_ACCEPTED,
    ),
    mistake(
        "explodes-one-run-at-a-time",
        tr_later(
            "The line closes up after each run, as a stack does, "
            "so marbles meet that never should.\n"
            "Remove every run of four or more in one wave, and only then close up."
        ),
        replaced(explode=explode_first_run),
    ),
    mistake(
        "one-wave-only",
        tr_later(
            "Nothing explodes after the first wave of a cast.\n"
            "Closing up can make new runs, so repeat until a wave finds nothing."
        ),
        OneWave,
    ),
    mistake(
        "shattered-score",
        tr_later(
            "The shattered marbles score, as they do in CodeTree's twin.\n"
            "In BOJ 21611 only the marbles that explode score."
        ),
        replaced(shatter=shatter_for_points),
    ),
    mistake(
        "scores-count-only",
        tr_later("Every marble that explodes scores 1.\nIt must score its own number: 1, 2 or 3."),
        replaced(explode=explode_for_one_point_each),
    ),
    mistake(
        "pair-swapped",
        tr_later(
            "The transform writes a run's number first.\n"
            "The length comes first, and then the number."
        ),
        replaced(transform=transform_number_first),
    ),
    mistake(
        "directions-clockwise",
        tr_later("The directions 1 to 4 are taken as ↑ → ↓ ←.\nIn this problem they are ↑ ↓ ← →."),
        replaced(shatter=shatter_clockwise),
    ),
    mistake(
        "deletes-while-shattering",
        tr_later(
            "Each shattered marble is deleted at once, "
            "so the later ones move and the next hit misses.\n"
            "Write a 0 for every hit first, and close up afterwards."
        ),
        replaced(shatter=shatter_by_deleting),
    ),
]

"""The blizzard's known mistakes. Each is the true rule book with a rule replaced."""

from functools import partial

import numpy as np

from shark.blizzard.rules import (
    STEPS,
    Line,
    Rules,
    close_up,
    explode,
    find_runs,
    shatter,
    transform,
)
from shark.grid import Grid
from sharkkit.judge.mistakes import Form, Mistake, replacing
from sharkkit.spells.twins import shatter_for_points
from sharkkit.translation import tr_later

Scored = tuple[Line, int]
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


def last_cell_stuck(stops_at_gap: bool, true: Rules) -> Rules:
    """The marble is left behind a gap, at which a program's transform may stop, or may not."""
    last = 0  # the index of the top left cell

    def shatter_and_measure(line: Line, index: Grid, d: int, s: int) -> Scored:
        nonlocal last
        last = index[0, 0]
        return true.shatter(line, index, d, s)

    def close_all_but_last(line: Line) -> Line:
        closed = close_up(line[:last])
        if len(line) <= last:
            return closed
        return np.concatenate([closed, np.zeros(last - len(closed), int), line[last:]])

    def transform_what_is_found(line: Line, room: int) -> Line:
        return transform(close_up(line[:last] if stops_at_gap else line), room)

    return Rules(shatter_and_measure, close_all_but_last, transform=transform_what_is_found)


def one_wave(true: Rules) -> Rules:
    """Only the first search of each cast finds anything."""
    searches = 0

    def explode_once(line: Line, least: int) -> Scored:
        nonlocal searches
        searches += 1
        return explode(line, least) if searches == 1 else (line, 0)

    def end_cast(line: Line, room: int) -> Line:
        nonlocal searches
        searches = 0
        return transform(line, room)

    return Rules(true.shatter, explode=explode_once, transform=end_cast)


mistake = partial(Mistake, lesson="13_blizzard")
MISTAKES = [  # the first seven pass all the judge's samples
    mistake(
        "last-run-never-explodes",
        "A run is handled only when a different marble follows it, so the last run never"
        " explodes.\n"
        "The end of the line ends a run too.",
        replacing(explode=explode_all_but_last),
        replacing(explode=explode_all_but_last, transform=transform_all_but_last),
        replacing(explode=explode_and_lose_last, transform=transform_all_but_last),
        replacing(explode=explode_and_lose_last, transform=transform_all_but_two),
        replacing(explode=lambda line, least: explode(without_last_run(line), least)),
        note=MAY_BE_ACCEPTED,
    ),
    mistake(
        "last-group-dropped",
        "A run is transformed only when a different marble follows it, so the last run is lost.\n"
        "The end of the line ends a run too.",
        replacing(transform=transform_all_but_last),
        note=MAY_BE_ACCEPTED,
    ),
    mistake(
        "stale-tail",
        "A shorter new line is written over the old one, whose tail stays.\n"
        "Build the new line in a new list, or clear the cells behind it.",
        replacing(transform=transform_over_old_line),
        note=MAY_BE_ACCEPTED,
    ),
    mistake(
        "last-cell-never-moves",
        "Closing up stops one cell early, so the marble at the top left never moves up.\n"
        "The line has N²-1 cells, and every one of them counts.",
        Form(partial(last_cell_stuck, True)),
        Form(partial(last_cell_stuck, False)),
        note=MAY_BE_ACCEPTED,
    ),
    mistake(
        "overflow-kept",
        "The transform keeps marbles that have no cell, and they come back when the line"
        " shrinks.\n"
        "Keep only the first N²-1.",
        replacing(transform=lambda line, room: transform(line, 2 * len(line))),
        note=MAY_BE_ACCEPTED,
    ),
    mistake(
        "empty-line-crashes",
        "The program reads the first marble of a line that has none.\n"
        "The line can start empty or become empty, and then it stays so.",
        replacing(transform=transform_from_first_marble),
        note=MAY_BE_ACCEPTED,
    ),
    mistake(
        "explodes-one-run-at-a-time",
        "The line closes up after each run, as a stack does, so marbles meet that never should.\n"
        "Remove every run of four or more in one wave, and only then close up.",
        replacing(explode=explode_first_run),
    ),
    mistake(
        "one-wave-only",
        "Nothing explodes after the first wave of a cast.\n"
        "Closing up can make new runs, so repeat until a wave finds nothing.",
        Form(one_wave),
    ),
    mistake(
        "shattered-score",
        "The shattered marbles score, as they do in CodeTree's twin.\n"
        "In BOJ 21611 only the marbles that explode score.",
        replacing(shatter=shatter_for_points),
    ),
    mistake(
        "scores-count-only",
        "Every marble that explodes scores 1.\nIt must score its own number: 1, 2 or 3.",
        replacing(explode=explode_for_one_point_each),
    ),
    mistake(
        "pair-swapped",
        "The transform writes a run's number first.\nThe length comes first, and then the number.",
        replacing(transform=transform_number_first),
    ),
    mistake(
        "directions-clockwise",
        "The directions 1 to 4 are taken as ↑ → ↓ ←.\nIn this problem they are ↑ ↓ ← →.",
        replacing(shatter=shatter_clockwise),
    ),
    mistake(
        "deletes-while-shattering",
        "Each shattered marble is deleted at once, so the later ones move and the next hit"
        " misses.\n"
        "Write a 0 for every hit first, and close up afterwards.",
        replacing(shatter=shatter_by_deleting),
    ),
]

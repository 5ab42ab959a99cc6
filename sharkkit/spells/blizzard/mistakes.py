"""The blizzard's known mistakes. Each is the true rule book with a rule replaced."""

from functools import partial

import numpy as np

from shark.blizzard.rules import Line, World, close_up, explode, find_runs, shatter, transform
from shark.grid import Grid
from sharkkit.judge.mistakes import Mistake, remembering, replacing
from sharkkit.spells.twins import shatter_for_points

After = dict[str, World]
Scored = tuple[Line, int]


def over(old: Line, new: Line) -> Line:
    """A new line, written over the start of an old one."""
    return np.concatenate([new, old[len(new) :]])


def without_last_run(line: Line) -> Line:
    lengths, _ = find_runs(line)
    return line[: lengths[:-1].sum()]


def explode_all_but_last(line: Line, least: int) -> Scored:
    after, points = explode(without_last_run(line), least)
    return over(line, after), points


def explode_and_lose_last(line: Line, least: int) -> Scored:
    """The new line is built from the runs that were found, and the last was not."""
    after, points = explode(without_last_run(line), least)
    return (after if points else line), points


def transform_all_but_last(line: Line, room: int) -> Line:
    return transform(without_last_run(line), room)


def transform_all_but_two(line: Line, room: int) -> Line:
    """The search that found nothing to explode has lost a run too."""
    return transform_all_but_last(without_last_run(line), room)


def transform_from_first_marble(line: Line, room: int) -> Line:
    if len(line) == 0:
        raise IndexError  # the program reads line[0]
    return transform(line, room)


def explode_first_run(line: Line, least: int) -> Scored:
    lengths, _ = find_runs(line)
    for length, end in zip(lengths, lengths.cumsum()):
        if length >= least:
            after, points = explode(line[:end], least)
            return over(line, after), points
    return line, 0


def explode_for_one_point_each(line: Line, least: int) -> Scored:
    after, _ = explode(line, least)
    return after, int(np.count_nonzero(after != line))


def shatter_clockwise(line: Line, index: Grid, d: int, s: int) -> Scored:
    return shatter(line, index, {1: 1, 2: 4, 3: 2, 4: 3}[d], s)


def shatter_by_deleting(line: Line, index: Grid, d: int, s: int) -> Scored:
    """Each marble goes at once, so the later indexes point one marble too far."""
    shattered, _ = shatter(line, index, d, s)
    for i in np.flatnonzero(shattered != line):
        line = np.concatenate([line[:i], line[i + 1 :]])
    return line, 0


def close_all_but_last_cell(after: After, line: Line) -> Line:
    """The marble at the top left stays behind a gap."""
    last = after["start"].n ** 2 - 2
    closed = close_up(line[:last])
    return closed if len(line) <= last else over(line, np.pad(closed, (0, last - len(closed))))


def transform_up_to_the_gap(after: After, line: Line, room: int) -> Line:
    return transform(close_up(line[: room - 1]), room)


def transform_past_the_gap(after: After, line: Line, room: int) -> Line:
    return transform(close_up(line), room)


def explode_once(after: After, line: Line, least: int) -> Scored:
    return (line, 0) if after["close_up"].wave else explode(line, least)


mistake = partial(Mistake, lesson="13_blizzard")
MISTAKES = [  # the first seven pass all the judge's samples
    mistake(
        "last-run-never-explodes",
        "A run is handled only when a different marble follows it, so the last run never"
        " explodes.\nThe end of the line ends a run too.",
        replacing(explode=explode_all_but_last),
        replacing(explode=explode_all_but_last, transform=transform_all_but_last),
        replacing(explode=explode_and_lose_last, transform=transform_all_but_last),
        replacing(explode=explode_and_lose_last, transform=transform_all_but_two),
        replacing(explode=lambda line, least: explode(without_last_run(line), least)),
    ),
    mistake(
        "last-group-dropped",
        "A run is transformed only when a different marble follows it, so the last run is lost.\n"
        "The end of the line ends a run too.",
        replacing(transform=transform_all_but_last),
    ),
    mistake(
        "stale-tail",
        "A shorter new line is written over the old one, whose tail stays.\n"
        "Build the new line in a new list, or clear the cells behind it.",
        replacing(transform=lambda line, room: over(line, transform(line, room))),
    ),
    mistake(
        "last-cell-never-moves",
        "Closing up stops one cell early, so the marble at the top left never moves up.\n"
        "The line has N²-1 cells, and every one of them counts.",
        remembering(close_up=close_all_but_last_cell, transform=transform_up_to_the_gap),
        remembering(close_up=close_all_but_last_cell, transform=transform_past_the_gap),
    ),
    mistake(
        "overflow-kept",
        "The transform keeps marbles that have no cell, and they come back when the line"
        " shrinks.\nKeep only the first N²-1.",
        replacing(transform=lambda line, room: transform(line, 2 * len(line))),
    ),
    mistake(
        "empty-line-crashes",
        "The program reads the first marble of a line that has none.\n"
        "The line can start empty or become empty, and then it stays so.",
        replacing(transform=transform_from_first_marble),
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
        remembering(explode=explode_once),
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
        replacing(transform=lambda line, room: np.stack(find_runs(line)[::-1], 1).ravel()[:room]),
    ),
    mistake(
        "directions-clockwise",
        "The directions 1 to 4 are taken as ↑ → ↓ ←.\nIn this problem they are ↑ ↓ ← →.",
        replacing(shatter=shatter_clockwise),
    ),
    mistake(
        "deletes-while-shattering",
        "Each shattered marble is deleted at once, so the later ones move and the next hit"
        " misses.\nWrite a 0 for every hit first, and close up afterwards.",
        replacing(shatter=shatter_by_deleting),
    ),
]

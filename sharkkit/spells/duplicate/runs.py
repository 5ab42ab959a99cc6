"""A run of the duplicate, and what its rules must return."""

import re
from collections.abc import Mapping
from functools import partial

from shark.duplicate import plain
from shark.duplicate.plain import Counts, Fish, Rows
from shark.duplicate.rules import N, World
from sharkkit.core import Check, InputError, Limit, cells_on, pair, square, tr, tr_later, two_parts
from sharkkit.spells.duplicate.drawing import DuplicateState
from sharkkit.spells.runs import SpellRun, edited_files

PLACE = Limit(tr_later("a row or a column"), 0, N - 1)
DIRECTION = Limit(tr_later("the direction"), 1, 8)
MOST_ALIKE = 10**305  # more than the true rules can make, and 128 of these still fit in a float


class DuplicateRun(SpellRun[World]):
    state, edited, plain_solve = DuplicateState, edited_files("duplicate"), plain.solve

    def _returns(self) -> Mapping[str, Check]:
        return {
            "move_fish": as_counts,
            "best_path": partial(cells_on, n=N),
            "eat": _meal,
            "fade": as_smell,
            "add_copies": as_counts,
        }


def pacman_hint(text: str) -> str:
    """For an input that has the shark's line before the fish."""
    widths = "".join(str(len(re.findall(r"\d+", line))) for line in text.splitlines())
    if not re.fullmatch("223+", widths.replace("0", "")):
        return ""
    return tr(
        "this looks like CodeTree's Pac-Man (팩맨), so use the problem pacman; or move Pac-Man's"
        " line to the end, and renumber the directions: 1 2 3 4 5 6 7 8 become 3 2 1 8 7 6 5 4"
    )


def as_counts(fish: object, where: str) -> Counts:
    """The same dict, without its counts of 0."""
    if not isinstance(fish, Mapping):
        fault = tr_later("{where} must be a dict {{(row, col, d): count}}, not {fish!r:.40}")
        raise InputError(fault, where=where, fish=fish)
    found = {}
    for key, value in fish.items():
        count = Limit(tr_later("a count")).check(value, where)
        if not 0 <= count <= MOST_ALIKE:
            raise InputError("{where}: a count must be from 0 to 10^305", where=where)
        if count:
            found[fish_key(key, where)] = count
    return found


def fish_key(key: object, where: str) -> Fish:
    if not isinstance(key, tuple | list) or len(key) != 3:
        raise InputError("{where}: expected (row, col, d), not {key!r:.40}", where=where, key=key)
    return *pair(key[:2], PLACE, where), DIRECTION.check(key[2], where)


def as_smell(rows: object, where: str) -> Rows:
    return square(rows, where, N, Limit(tr_later("a smell's timer"), 0, 10**9)).tolist()


def _meal(result: object, where: str) -> tuple[Counts, Rows]:
    fish, timers = two_parts(result, where, "fish", "smell")
    return as_counts(fish, where), as_smell(timers, where)

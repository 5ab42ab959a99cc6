"""What a replaced rule of the duplicate may return."""

from collections.abc import Mapping

from shark.duplicate.plain import Counts, Fish, Rows
from shark.duplicate.rules import RULES, N, Rules
from shark.grid import Cell
from sharkkit.core.guards import cell_list, guarded, square, two_parts
from sharkkit.core.limits import InputError, Limit, pair
from sharkkit.core.translation import tr, tr_later

PLACE = Limit(tr_later("a row or a column"), 0, N - 1)
DIRECTION = Limit(tr_later("the direction"), 1, 8)
MOST_ALIKE = 10**305  # more than the true rules can make, and 128 of these still fit in a float


def checked_rules(rules: Rules) -> Rules:
    return guarded(
        rules, RULES, "duplicate",
        move_fish=counts, best_path=path, eat=_meal, fade=smell, add_copies=counts,
    )  # fmt: skip


def counts(fish: object, where: str) -> Counts:
    """The same dict, without its counts of 0."""
    if not isinstance(fish, Mapping):
        message = tr_later("{where} must be a dict {{(row, col, d): count}}, not {fish!r:.40}")
        raise InputError(tr(message, where=where, fish=fish))
    found = {}
    for key, value in fish.items():
        count = Limit(tr_later("a count")).check(value, where)
        if not 0 <= count <= MOST_ALIKE:
            raise InputError(tr("{where}: a count must be from 0 to 10^305", where=where))
        if count:
            found[fish_key(key, where)] = count
    return found


def fish_key(key: object, where: str) -> Fish:
    if not isinstance(key, tuple | list) or len(key) != 3:
        raise InputError(
            tr("{where}: expected (row, col, d), not {key!r:.40}", where=where, key=key)
        )
    return *pair(key[:2], PLACE, where), DIRECTION.check(key[2], where)


def path(cells: object, where: str) -> list[Cell]:
    return [pair(cell, PLACE, where) for cell in cell_list(cells, where)]


def smell(rows: object, where: str) -> Rows:
    return square(rows, where, N, Limit(tr_later("a smell's timer"), 0, 10**9)).tolist()


def _meal(result: object, where: str) -> tuple[Counts, Rows]:
    fish, timers = two_parts(result, where, "fish", "smell")
    return counts(fish, where), smell(timers, where)

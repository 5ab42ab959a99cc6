"""What a mask, a path and the tornado's other rules must be."""

from dataclasses import replace
from functools import partial
from itertools import pairwise, product

from shark.grid import Cell, inside
from shark.tornado.mask import ALPHA_MARKS, Mask, marks_of, mask_of
from shark.tornado.rules import HEADINGS, RULES, Rules
from sharkkit.core.guards import cell_list, guard, require_rules
from sharkkit.core.limits import FLAG, ROW_OR_COLUMN, InputError, Limit, pair
from sharkkit.core.translation import tr, tr_later

MAX_REACH = 4
OFFSET = Limit(tr_later("each part of an offset"), -MAX_REACH, MAX_REACH)
SAND = Limit(tr_later("an amount of sand"), 0)


def read_mask(picture: str) -> Mask:
    """A mask from rows of percents, dots, one y and one α (or a). An x is optional."""
    if not isinstance(picture, str):
        raise InputError(
            tr("read_mask takes a picture as text, not {kind}", kind=type(picture).__name__)
        )
    picture = picture.lower()
    if len({len(line.split()) for line in picture.splitlines() if line.strip()}) > 1:
        raise InputError(
            tr("the mask's rows differ in length; write . for a cell that gets nothing")
        )
    if picture.split().count("y") != 1:
        raise InputError(tr("the mask needs exactly one y: the cell whose sand is scattered"))
    marks = marks_of(picture)
    for offset, mark in marks.items():
        if mark == "x" and offset != (0, 1):
            raise InputError(tr("draw the mask heading west, with x just to the right of y"))
        if not mark.isdecimal() and mark not in (".", "x", "y", *ALPHA_MARKS):
            raise InputError(
                tr("{mark!r} in the mask is not a whole percent, a dot, x, y or α", mark=mark)
            )
    if sum(mark in ALPHA_MARKS for mark in marks.values()) != 1:
        raise InputError(tr("the mask needs exactly one α (or a): the cell that takes the rest"))
    mask = mask_of(picture)
    if (total := sum(percent for _, percent in mask.shares)) > 100:
        raise InputError(
            tr("the shares add up to {total}%, which is more sand than y holds", total=total)
        )
    if mask.reach > MAX_REACH:
        raise InputError(tr("the mask may reach at most {most} cells from y", most=MAX_REACH))
    return mask


def checked_rules(rules: Rules, n: int) -> Rules:
    """The same rules for an n×n grid, giving either a sound result or an InputError."""
    require_rules(rules, RULES, "tornado")
    if not isinstance(rules.mask, Mask):
        raise InputError(tr("give the mask as Rules(mask=read_mask(picture))"))
    rule = partial(guard, rules, RULES)
    place = ROW_OR_COLUMN._replace(low=0, high=n - 1)

    face = rule("face", lambda offset, where: pair(offset, OFFSET, where))
    faced = {turn: face(*turn) for turn in product(rules.mask.offsets, range(4))}
    says_inside = rule("inside", lambda flag, where: bool(FLAG.check(flag, where)))

    def stays(cell: Cell, n: int) -> bool:
        result = says_inside(cell, n)
        if result and (max(cell) >= n or min(cell) < -n):  # a negative index wraps, as in a list
            raise InputError(
                tr("the rule inside keeps sand on {cell}, but there is no such cell", cell=cell)
            )
        return result

    return replace(
        rules,
        path=rule("path", lambda path, where: walkable(cell_list(path, where), n)),
        face=lambda offset, heading: faced[offset, heading],
        scattered_cell=rule("scattered_cell", lambda cell, where: pair(cell, place, where)),
        share=rule("share", SAND.check),
        alpha=rule("alpha", SAND.check),
        inside=stays,
        land=rule("land", SAND.check),
        land_alpha=rule("land_alpha", SAND.check),
        count_lost=rule("count_lost", SAND.check),
    )


def reach(rules: Rules) -> int:
    """How far from y these rules can put sand, and at least 1."""
    faced = [rules.face(*turn) for turn in product(rules.mask.offsets, range(4))]
    return max(1, *(max(abs(dr), abs(dc)) for dr, dc in faced))


def walkable(path: list[Cell], n: int) -> list[Cell]:
    """The path, if a tornado can walk it."""
    if not path:
        raise InputError(
            tr("the path is empty; it needs at least the cell where the tornado starts")
        )
    for cell in path:
        if not inside(cell, n):
            raise InputError(tr("the path leaves the {n}×{n} grid at {cell}", n=n, cell=cell))
    for x, y in pairwise(path):
        if (y[0] - x[0], y[1] - x[1]) not in HEADINGS:
            raise InputError(
                tr("the path jumps from {x} to {y}; a step goes to a side neighbour", x=x, y=y)
            )
    return path

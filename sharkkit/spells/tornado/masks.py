"""A reader's own mask, checked as it is read."""

from shark.tornado.mask import ALPHA_MARKS, Mask, marks_of, mask_of
from sharkkit.core import InputError, tr_later

MAX_REACH = 4


def read_mask(picture: str) -> Mask:
    """A mask from rows of percents, dots, one y and one α (or a). An x is optional."""
    if not isinstance(picture, str):
        fault = tr_later("read_mask takes a picture as text, not {kind}")
        raise InputError(fault, kind=type(picture).__name__)
    picture = picture.lower()
    if len({len(line.split()) for line in picture.splitlines() if line.strip()}) > 1:
        raise InputError("the mask's rows differ in length; write . for a cell that gets nothing")
    if picture.split().count("y") != 1:
        raise InputError("the mask needs exactly one y: the cell whose sand is scattered")
    marks = marks_of(picture)
    for offset, mark in marks.items():
        if mark == "x" and offset != (0, 1):
            raise InputError("draw the mask heading west, with x just to the right of y")
        if not mark.isdecimal() and mark not in (".", "x", "y", *ALPHA_MARKS):
            fault = tr_later("{mark!r} in the mask is not a whole percent, a dot, x, y or α")
            raise InputError(fault, mark=mark)
    if sum(mark in ALPHA_MARKS for mark in marks.values()) != 1:
        raise InputError("the mask needs exactly one α (or a): the cell that takes the rest")
    mask = mask_of(picture)
    if (total := sum(percent for _, percent in mask.shares)) > 100:
        fault = tr_later("the shares add up to {total}%, which is more sand than y holds")
        raise InputError(fault, total=total)
    if mask.reach > MAX_REACH:
        raise InputError("the mask may reach at most {most} cells from y", most=MAX_REACH)
    return mask

"""The mask, and how to read one from a text picture."""

from typing import NamedTuple

from shark.grid import Offset
from shark.kit.limits import InputError

MAX_REACH = 4


class Mask(NamedTuple):
    """Where the sand of y goes when the tornado heads west, as offsets from y."""

    shares: tuple[tuple[Offset, int], ...]  # (offset, percent), in reading order
    alpha: Offset

    @property
    def reach(self) -> int:
        """How many cells away the sand can land."""
        offsets = [self.alpha, *(offset for offset, _ in self.shares)]
        return max(abs(distance) for offset in offsets for distance in offset)


def read_mask(picture: str) -> Mask:
    """A mask from rows of percents, dots, one y and one α (or a). An x is optional."""
    rows = [line.lower().split() for line in picture.splitlines() if line.strip()]
    if len({len(row) for row in rows}) > 1:
        raise InputError("the mask's rows differ in length; write . for a cell that gets nothing")
    marks = {(r, c): mark for r, row in enumerate(rows) for c, mark in enumerate(row)}
    centres = [cell for cell, mark in marks.items() if mark == "y"]
    if len(centres) != 1:
        raise InputError("the mask needs exactly one y: the cell whose sand is scattered")
    row, col = centres[0]
    shares, alphas = [], []
    for (r, c), mark in marks.items():
        offset = (r - row, c - col)
        if mark in ("α", "a", "alpha"):
            alphas.append(offset)
        elif mark.removesuffix("%").isdecimal():
            shares.append((offset, int(mark.removesuffix("%"))))
        elif mark == "x" and offset != (0, 1):
            raise InputError("draw the mask heading west, with x just to the right of y")
        elif mark not in (".", "x", "y"):
            raise InputError(f"{mark!r} in the mask is not a whole percent, a dot, x, y or α")
    if len(alphas) != 1:
        raise InputError("the mask needs exactly one α (or a): the cell that takes the rest")
    if (total := sum(percent for _, percent in shares)) > 100:
        raise InputError(f"the shares add up to {total}%, which is more sand than y holds")
    mask = Mask(tuple(shares), alphas[0])
    if mask.reach > MAX_REACH:
        raise InputError(f"the mask may reach at most {MAX_REACH} cells from y")
    return mask

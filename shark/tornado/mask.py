"""The mask as a record, and the text picture that it is written in."""

from typing import NamedTuple

from shark.grid import Offset

ALPHA_MARKS = ("α", "a", "alpha")


class Mask(NamedTuple):
    """Where the sand of y goes when the tornado heads west, as offsets from y."""

    shares: tuple[tuple[Offset, int], ...]  # (offset, percent), in reading order
    alpha: Offset

    @property
    def offsets(self) -> list[Offset]:
        """The places of the shares, and then that of α."""
        return [offset for offset, _ in self.shares] + [self.alpha]

    @property
    def reach(self) -> int:
        """How many cells away the sand can land."""
        return max(max(abs(dr), abs(dc)) for dr, dc in self.offsets)


def marks_of(picture: str) -> dict[Offset, str]:
    """Each mark of a picture, by its offset from y."""
    rows = [line.split() for line in picture.splitlines() if line.strip()]
    marks = {(r, c): mark for r, row in enumerate(rows) for c, mark in enumerate(row)}
    y_row, y_col = next(cell for cell, mark in marks.items() if mark == "y")
    return {(r - y_row, c - y_col): mark.removesuffix("%") for (r, c), mark in marks.items()}


def mask_of(picture: str) -> Mask:
    """The mask in a picture. `tornado.read_mask` is the same, but checks the picture first."""
    marks = marks_of(picture)
    shares = tuple((offset, int(mark)) for offset, mark in marks.items() if mark.isdecimal())
    return Mask(shares, next(offset for offset, mark in marks.items() if mark in ALPHA_MARKS))

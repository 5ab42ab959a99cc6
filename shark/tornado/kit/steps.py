"""One step of the tornado, composed from a record of rules."""

from typing import NamedTuple

from shark.grid import Cell, Grid, inside
from shark.kit.limits import InputError
from shark.tornado.rules import HEADINGS, Rules


class Landing(NamedTuple):
    """Some sand arriving on one cell."""

    cell: Cell
    percent: int | None  # None for α
    amount: int
    inside: bool


class Step(NamedTuple):
    """What happened on the way from x to y."""

    x: Cell
    y: Cell
    heading: int
    sand: int  # the amount that was scattered
    landings: tuple[Landing, ...]  # the shares, and then α
    lost: int  # what the step adds to the answer


def take_step(board: Grid, x: Cell, y: Cell, rules: Rules) -> Step:
    """Scatter one pile, changing `board`: the grid inside a border that catches what falls off."""
    border = rules.mask.reach
    grid = board[border:-border, border:-border]
    n = len(grid)
    heading = HEADINGS.index((y[0] - x[0], y[1] - x[1]))
    source = rules.scattered_cell(x, y)
    sand = int(grid[source])
    grid[source] = 0

    def aim(offset: Cell, percent: int | None, amount: int) -> Landing:
        dr, dc = rules.face(offset, heading)
        cell = (y[0] + dr, y[1] + dc)
        return Landing(cell, percent, int(amount), bool(rules.inside(cell, n)))

    shares = [aim(at, percent, rules.share(sand, percent)) for at, percent in rules.mask.shares]
    landed = sum(share.amount for share in shares if share.inside)
    fell = sum(share.amount for share in shares if not share.inside)
    alpha = aim(rules.mask.alpha, None, rules.alpha(sand, landed, fell))

    for cell, percent, amount, stays in (*shares, alpha):
        land = rules.land_alpha if percent is None else rules.land
        try:
            if stays:
                grid[cell] = land(grid[cell], amount)
            elif not inside(cell, n):
                board[cell[0] + border, cell[1] + border] += amount
        except IndexError:
            raise InputError(f"at {y} these rules put sand on {cell}: no such cell") from None
    lost = rules.count_lost(fell, 0 if alpha.inside else alpha.amount)
    return Step(x, y, heading, sand, (*shares, alpha), int(lost))

"""The grids that a program prints, for when none of its variables can be followed."""

import re
from collections.abc import Sequence
from itertools import groupby

import numpy as np

from shark.grid import Cell, Grid
from sharkkit.judge.follow.readings import Line
from sharkkit.judge.record import NOWHERE, Loop, Moment, Recording, Variable

NUMBER = r"-?\d{1,18}(?:\.\d*)?"
ROW = re.compile(rf"[\s|]*{NUMBER}(?:[\s,|*]+{NUMBER})+[\s,|*]*")


def recording(text: str, start: Grid, turns: int, path: Sequence[Cell]) -> Recording:
    """Empty, unless each turn has equally many prints. Each is then a variable with no name."""
    grids = [grid.tolist() for grid in grids_of(blocks(text), start.shape, path)]
    if len(grids) % turns and grids[0] == start.tolist():
        grids = grids[1:]
    count, spare = divmod(len(grids), turns)
    grids, moments = [start.tolist()] * count + grids, []
    for turn in range(turns + 1 if count and not spare else 0):
        held = {Variable(str(at), ""): grids[turn * count + at] for at in reversed(range(count))}
        loops = (Loop(NOWHERE, 0, turn),)
        moments.append(Moment("pass" if turn else "start", (NOWHERE,), loops, held))
    return Recording(moments, "exit", "", ())


def grids_of(found: list[Grid], shape: Sequence[int], path: Sequence[Cell] = ()) -> list[Grid]:
    """Blocks of rows, perhaps with a border; flat lists; or else lines along the path."""
    (height, width), grids = shape, list[Grid]()
    for block in found:
        spare = block.shape[1] - width
        if block.shape[1] == height * width and not path:
            grids += list(block.reshape(-1, height, width))
        elif spare in (0, 1, 2, 4) and len(block) % (height + spare) == 0:
            edge, whole = (spare + 1) // 2, block.reshape(-1, height + spare, width + spare)
            grids += list(whole[:, edge : edge + height, edge : edge + width])
    if grids or not path:
        return grids
    lines = [row.tolist() for block in found for row in block if len(row) > 2]
    way = Line((height, width), tuple(path), skip=all(line[0] == 0 for line in lines))
    return [grid for grid in map(way.grid, lines) if grid is not None]


def blocks(text: str) -> list[Grid]:
    """Each run of equally long rows. A row is a line of numbers, or a list in brackets."""
    lines = re.sub(r"[\[\]]", "\n", re.sub(r"\]\s*,?\s*\[", "][", text)).split("\n")
    rows = (re.findall(NUMBER, line) * bool(ROW.fullmatch(line)) for line in lines if line.strip())
    return [np.array(list(block), float) for length, block in groupby(rows, len) if length]

"""The grids that a program prints, as moments, for when none of its variables can be followed."""

import re
from collections.abc import Sequence
from itertools import groupby

from shark.grid import Cell, Grid
from sharkkit.judge.record import Loop, Moment, Place, Value, Variable

NUMBER = r"-?\d{1,18}(?:\.\d*)?"
ROW = re.compile(rf"[\s|]*{NUMBER}(?:[\s,|*]+{NUMBER})+[\s,|*]*")
NOWHERE = Place("", 0, 0)


def moments(text: str, start: Grid, turns: int, path: Sequence[Cell]) -> list[Moment]:
    """Nothing, unless each turn has equally many prints. Each of those is then a variable."""
    grids = _grids(_rows(text), start, path)
    if len(grids) % turns and grids[0] == start.tolist():
        grids = grids[1:]
    count, spare = divmod(len(grids), turns)
    passes = [[start.tolist()] * count, *(grids[t * count :][:count] for t in range(turns))]
    return [
        Moment(
            "pass" if turn else "start",
            (NOWHERE,),
            (Loop(NOWHERE, 0, turn),),
            {Variable(str(at), ""): grid for at, grid in reversed(list(enumerate(printed)))},
        )
        for turn, printed in enumerate(passes if count and not spare else [])
    ]


def _grids(rows: list[list[Value]], start: Grid, path: Sequence[Cell]) -> list[Value]:
    """Blocks of rows, perhaps with a border; flat lists; or else lines along the path."""
    height, width = start.shape
    grids: list[Value] = []
    for length, group in groupby(rows, len):
        block, spare = list(group), length - width
        if length == height * width and not path:
            grids += [[row[at : at + width] for at in range(0, length, width)] for row in block]
        elif spare in (0, 1, 2, 4) and len(block) % (height + spare) == 0:
            edge = (spare + 1) // 2
            for top in range(edge, len(block), height + spare):
                grids.append([row[edge:][:width] for row in block[top:][:height]])
    if grids or not path:
        return grids
    lines = [row for row in rows if len(row) > 2]
    skip = all(line[0] == 0 for line in lines)
    laid = [dict(zip(path, line[skip:])) for line in lines]
    return [[[at.get((r, c), 0) for c in range(width)] for r in range(height)] for at in laid]


def _rows(text: str) -> list[list[Value]]:
    """A row is a line of numbers, or a list in brackets. Any other line gives an empty row."""
    lines = re.sub(r"[\[\]]", "\n", re.sub(r"\]\s*,?\s*\[", "][", text)).split("\n")
    rows = (re.findall(NUMBER, line) * bool(ROW.fullmatch(line)) for line in lines if line.strip())
    return [[float(word) for word in row] for row in rows]

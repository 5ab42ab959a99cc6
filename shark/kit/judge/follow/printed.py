"""Read the grids that a program prints, and find the first that is wrong."""

import re
from collections.abc import Iterator, Sequence
from itertools import groupby

import numpy as np

from shark.grid import Grid
from shark.kit.judge.follow.finding import Finding
from shark.kit.judge.follow.guide import Stage
from shark.kit.judge.follow.layouts import WIDEST_BORDER, Layout, layout_of
from shark.kit.judge.follow.matching import Alignment, Match, Snapshot, align, distance
from shark.kit.judge.languages import Program

NUMBER = r"-?\d{1,18}(?:\.\d*)?"
ROW = re.compile(rf"[\s|]*{NUMBER}(?:[\s,|*]+{NUMBER})+[\s,|*]*")
TO_PASTE = """\
To see where it first goes wrong, paste these two lines at the end of your main loop's body, with
your own names for `grid` and `n`, and check again. Judges ignore stderr.
    for (int r_ = 0; r_ < n; r_++, fputs("\\n", stderr))
        for (int c_ = 0; c_ < n; c_++) fprintf(stderr, "%d ", (int) grid[r_][c_]);
They need #include <stdio.h>. If you count from 1, write grid[r_ + 1][c_ + 1]."""


def advice(program: Program) -> str:
    """For a language that has no tracer."""
    return TO_PASTE if program.language in ("c", "cpp") else ""


def find(text: str, stages: Sequence[Stage], exact_after: int) -> Finding | None:
    grids = [grid for grid in printed_grids(text, stages) if _resembles(grid, stages)]
    snapshots = [Snapshot(stages[0].grid, 0)]
    for grid in grids:
        if (grid != snapshots[-1].grid).any():
            snapshots.append(Snapshot(grid, len(snapshots)))
    alignment = align("", snapshots, stages, exact_after)
    right = alignment.matches[-1]
    if alignment.complete:
        return Finding("total", alignment, right, *right)
    if right.snapshot == len(snapshots) - 1:
        return None
    wrong = _first_wrong(alignment, stages[-1].turn)
    if (
        wrong is None
        or not distance(alignment.stages[wrong.stage], snapshots[wrong.snapshot].grid)[0]
    ):
        return None
    return Finding("grid", alignment, right, *wrong)


def printed_grids(text: str, stages: Sequence[Stage]) -> list[Grid]:
    n = len(stages[0].grid)
    tables = list(_tables(text, n))
    layouts = (layout_of(table, stage.grid) for table in tables[:5] for stage in stages[:5])
    known = next(filter(None, layouts), None)
    grids = []
    for table in tables:
        spare = len(table[0]) - n
        borders = {0, (spare + 1) // 2, min(spare, 1)}
        ways = [known] if known else [Layout(n, border, border) for border in sorted(borders)]
        fitting = [grid for way in ways if (grid := way.grid(table)) is not None]
        if fitting:
            grids.append(max(fitting, key=np.count_nonzero))
    return grids


def _tables(text: str, n: int) -> Iterator[list[list[float]]]:
    """Square blocks of rows. A row is a line of numbers, or a list in brackets."""
    lines = re.sub(r"\]\s*,?\s*\[|[\[\]]", "\n", re.sub(r"\]\s*,?\s*\[", "][", text)).split("\n")
    rows = [_numbers(line) for line in lines if line.strip()]
    for width, group in groupby(rows, len):
        block = list(group)
        if width == n * n:  # a flat list
            yield from ([row[at : at + n] for at in range(0, width, n)] for row in block)
        elif n <= width <= n + 2 * WIDEST_BORDER and len(block) % width == 0:
            yield from (block[at : at + width] for at in range(0, len(block), width))


def _numbers(line: str) -> list[float]:
    words = re.findall(NUMBER, line) if ROW.fullmatch(line) else []
    return [float(word) if "." in word else int(word) for word in words]


def _resembles(grid: Grid, stages: Sequence[Stage]) -> bool:
    """A table of flags or of percentages is not the grid, and the input is no news."""
    least = min(stage.grid.sum() for stage in stages) / 4
    return bool(grid.max() > 1 and np.abs(grid).sum() > least and (grid != stages[0].grid).any())


def _first_wrong(alignment: Alignment, turns: int) -> Match | None:
    """Which stage is the first wrong print meant to be? None if that is unclear."""
    snapshots, stages, right = alignment.snapshots, alignment.stages, alignment.matches[-1]
    first, prints = right.snapshot + 1, len(snapshots) - 1
    later = list(range(right.stage + 1, len(stages)))
    if prints <= turns:
        later = [index for index in later if alignment.ends_turn(index)]
    if prints == turns:
        return Match(later[0], first)

    def differing(stage: int, snapshot: int) -> int:
        return int((stages[stage].grid != snapshots[snapshot].grid).sum())

    stage = min(later, key=lambda index: differing(index, first))
    if prints > turns:  # a print from the middle of a step is followed by one that is nearer
        first = min(range(first, len(snapshots)), key=lambda index: differing(stage, index))
    is_close = differing(stage, first) < stages[stage].grid.size / 2
    return Match(stage, first) if is_close or stage == len(stages) - 1 else None

"""Read the grids that a program prints, and find the first that is wrong."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import groupby

import numpy as np

from shark.grid import Cell, Grid
from sharkkit.core.translation import tr
from sharkkit.judge.follow.finding import Finding
from sharkkit.judge.follow.guide import Guide, Measure, Stage
from sharkkit.judge.follow.layouts import WIDEST_BORDER, Layout, layout_of
from sharkkit.judge.follow.matching import Alignment, Match, Snapshot, align, distance, is_midway
from sharkkit.judge.follow.readings import AlongPath
from sharkkit.judge.run.languages import Program

NUMBER = r"-?\d{1,18}(?:\.\d*)?"
ROW = re.compile(rf"[\s|]*{NUMBER}(?:[\s,|*]+{NUMBER})+[\s,|*]*")
TO_PASTE = """\
    for (int r_ = 0; r_ < n; r_++, fputs("\\n", stderr))
        for (int c_ = 0; c_ < n; c_++) fprintf(stderr, "%d ", (int) grid[r_][c_]);"""


def advice(program: Program, guide: Guide) -> str:
    """For a language that has no tracer."""
    if program.language not in ("c", "cpp"):
        return ""
    how = tr(
        "To see where it first goes wrong, paste these two lines at the end of your main loop's"
        " body, with\nyour own names for `grid` and `n`, and check again. Judges ignore stderr.\n"
        "{code}\nThey need #include <stdio.h>. If you count from 1, write grid[r_ + 1][c_ + 1].",
        code=TO_PASTE,
    )
    return f"{how}\n{tr(guide.to_print)}".strip()


def find(text: str, stages: Sequence[Stage], exact_after: int) -> Finding | None:
    grids = [grid for grid in printed_grids(text, stages) if _resembles(grid, stages)]
    return _finding(_aligned(grids, stages, exact_after), stages[-1].turn)


def find_measured(
    text: str, measured: Mapping[Measure, Sequence[Stage]], path: Sequence[Cell]
) -> Finding | None:
    """The prints are taken for the measure that they match most, or else that they are nearest."""
    alignments = {}
    for measure, stages in measured.items():
        grids = _printed_lines(text, len(stages[0].grid), path) or printed_grids(text, stages)
        grids = [grid for grid in grids if _has_a_likely_total(grid, stages)]
        if measure.printed and len((alignment := _aligned(grids, stages, 0)).snapshots) > 1:
            alignments[measure] = alignment
    if not alignments:
        return None
    measure = max(alignments, key=lambda each: _fit(alignments[each]))
    finding = _finding(alignments[measure], measured[measure][-1].turn)
    if finding is None or (finding.kind == "total" and measure is not next(iter(measured))):
        return None  # only the first measure decides the answer
    if finding.right.stage == 0 and not _is_like_the_first_turn(finding):
        return None  # no print is right, so they may be of something else
    return replace(finding, measure=measure)


def _is_like_the_first_turn(finding: Finding) -> bool:
    """Is there a print for every turn, with nearly the right total at first and at last?"""
    stages, snapshots = finding.alignment.stages, finding.alignment.snapshots
    if stages[finding.stage].turn > 1 or len(snapshots) <= stages[-1].turn:
        return False
    first = snapshots[finding.snapshot].grid.sum() / max(stages[finding.stage].grid.sum(), 1)
    last = snapshots[-1].grid.sum() / max(stages[-1].grid.sum(), 1)
    return bool(0.75 <= first <= 1.25 and 0.5 <= last <= 2)


def _fit(alignment: Alignment) -> tuple[int, float]:
    first = alignment.snapshots[1].grid
    return len(alignment.matches), -min(distance(each, first)[1] for each in alignment.stages)


def _has_a_likely_total(grid: Grid, stages: Sequence[Stage]) -> bool:
    """Flags, timers and indexes add up to much less than any right state, or much more."""
    totals = [stage.grid.sum() for stage in stages]
    return bool(min(totals) / 2 <= grid.sum() <= max(totals) * 2)


def _printed_lines(text: str, n: int, path: Sequence[Cell]) -> list[Grid]:
    """Lists that are laid along the path. A program that prints rows of the grid has none."""
    rows = [row for row in _rows(text) if len(row) > 2]
    if not path or any(_tables([row for row in rows if len(row) < len(path)], n)):
        return []
    reading = AlongPath(n, tuple(path), skip=int(all(row[0] == 0 for row in rows)))
    return [grid for row in rows if (grid := reading.grid(row)) is not None]


def _aligned(grids: Sequence[Grid], stages: Sequence[Stage], exact_after: int) -> Alignment:
    snapshots = [Snapshot(stages[0].grid, 0)]
    for grid in grids:
        if (grid != snapshots[-1].grid).any():
            snapshots.append(Snapshot(grid, len(snapshots)))
    return align("", snapshots, stages, exact_after)


def _finding(alignment: Alignment, turns: int) -> Finding | None:
    snapshots, right = alignment.snapshots, alignment.matches[-1]
    if alignment.complete:
        return Finding("total", alignment, right, *right)
    if right.snapshot == len(snapshots) - 1:
        return None
    wrong = _first_wrong(alignment, turns)
    if (
        wrong is None
        or not distance(alignment.stages[wrong.stage], snapshots[wrong.snapshot].grid)[0]
    ):
        return None
    return Finding("grid", alignment, right, *wrong)


def printed_grids(text: str, stages: Sequence[Stage]) -> list[Grid]:
    n = len(stages[0].grid)
    tables = list(_tables(_rows(text), n))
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


def _rows(text: str) -> list[list[float]]:
    """A row is a line of numbers, or a list in brackets. Any other line gives an empty row."""
    lines = re.sub(r"\]\s*,?\s*\[|[\[\]]", "\n", re.sub(r"\]\s*,?\s*\[", "][", text)).split("\n")
    return [_numbers(line) for line in lines if line.strip()]


def _tables(rows: list[list[float]], n: int) -> Iterator[list[list[float]]]:
    """Square blocks of rows."""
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
    later = [i for i in range(right.stage + 1, len(stages)) if not is_midway(stages, i)]
    if prints <= turns:
        if not alignment.ends_turn(right.stage):
            return None  # it prints in the middle of each turn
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

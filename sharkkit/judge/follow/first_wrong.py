"""Where a program first goes wrong: in words, as two grids, and as JSON."""

import linecache
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np

from shark.grid import Cell, Grid, cells
from sharkkit.core.columns import padded, widest
from sharkkit.core.translation import tr, tr_later
from sharkkit.judge.follow.finding import Finding
from sharkkit.judge.follow.guide import Guide, Measure, Stage
from sharkkit.judge.follow.matching import is_midway, wrong_cells
from sharkkit.judge.follow.recording import Line
from sharkkit.judge.run.languages import Program
from sharkkit.judge.trials import Trial

MOST_CELLS_TOLD = 4
MOST_LINES_SHOWN = 12
# A loop or a call stands for all that it does.
LOOK_AT = tr_later("Look at the code that starts at {lines}:")
RIGHT_VARIABLE = {  # by how far it is right, and whether every cell was compared
    ("middle", True): tr_later("Your grid `{grid}` is right up to {stage}."),
    ("middle", False): tr_later(
        "Your grid `{grid}` is right up to {stage}, in the cells that are read later."
    ),
    ("end", True): tr_later("Your grid `{grid}` is right to the end."),
    ("end", False): tr_later(
        "Your grid `{grid}` is right to the end, in the cells that are read later."
    ),
}
RIGHT_PRINT = {
    ("middle", True): tr_later("The grid that you print is right up to {stage}."),
    ("middle", False): tr_later(
        "The grid that you print is right up to {stage}, in the cells that are read later."
    ),
    ("end", True): tr_later("The grid that you print is right to the end."),
    ("end", False): tr_later(
        "The grid that you print is right to the end, in the cells that are read later."
    ),
}
DUE = {  # by the sign of the change
    1: tr_later("Cell {cell} should gain {amount}."),
    0: tr_later("Cell {cell} should not change."),
    -1: tr_later("Cell {cell} should lose {amount}."),
}
DUE_FOR_A_REASON = {
    1: tr_later("Cell {cell} should gain {amount}, {reason}."),
    0: tr_later("Cell {cell} should not change, {reason}."),
    -1: tr_later("Cell {cell} should lose {amount}, {reason}."),
}


@dataclass(frozen=True)
class FirstWrong:
    trial: Trial  # the input that was followed; the program fails on it
    finding: Finding
    program: Program
    guide: Guide

    @property
    def case(self) -> tuple[Any, ...]:
        return self.trial.case

    @property
    def stage(self) -> Stage:
        return self.finding.alignment.stages[self.finding.stage]

    @property
    def yours(self) -> Grid:
        return self.finding.alignment.snapshots[self.finding.snapshot].grid

    @property
    def cells(self) -> list[Cell]:
        if not self.finding.has_wrong_cells:
            return []
        return cells(wrong_cells(self.stage, self.yours))

    def as_dict(self) -> dict[str, Any]:
        return {
            "state": self.stage.number,
            "cells": [[*c, self.stage.grid[c].item(), self.yours[c].item()] for c in self.cells],
            "lines": [line.number for line in self.finding.lines],
        }

    @property
    def words(self) -> str:
        return "\n".join(self._sentences())

    def grids(self, width: int = 80) -> str:
        """Side by side if they fit in this width, or else one above the other."""
        if not self.cells:
            return ""
        pair = self.stage.grid, self.yours
        size = max(len(_number(value)) for grid in pair for value in grid.flat)
        left, right = ([name, *_rows(grid, self.cells, size)] for name, grid in zip(names(), pair))
        title = tr("After {stage}, with the wrong cells in brackets:", stage=self.stage.name)
        if not self.stage.turn:
            title = tr("At the start, with the wrong cells in brackets:")
        column = widest(left) + 4
        if column + widest(right) <= width:
            lines = [padded(one, column) + other for one, other in zip(left, right)]
        elif widest(left) <= width:
            lines = [*left, "", *right]
        else:
            return tr("The window is too narrow for the two grids.")
        if (self.stage.grid != self.yours)[~self.stage.matters].any():
            lines.append(tr("Cells that are never read again are not compared."))
        return "\n".join([title, *(line.rstrip() for line in lines)])

    def __str__(self) -> str:
        return f"{self.words}\n\n{self.grids()}".strip()

    def _sentences(self) -> Iterator[str]:
        finding, stage = self.finding, self.stage
        if finding.measure:
            yield from self._what_is_compared(finding.measure)
        else:
            yield self._right_so_far()
        if finding.kind == "start":
            yield stage.story
            yield from self._as_lines()
        elif finding.kind == "grid":
            yield from self._wrong_step()
            made_by = tr_later("These changes were made by {lines}:")
            yield from self._quote(LOOK_AT if finding.measure else made_by)
        elif finding.kind == "stops":
            yield tr("It never changes after that, so a rule is skipped or a loop stops too soon.")
            yield stage.story
        elif finding.kind == "overruns":
            yield tr("Then it changes again. Does your loop stop too late?")
            yield from self._quote(tr_later("The further changes were made by {lines}:"))
        elif finding.kind == "total":
            yield from self._wrong_total()
        else:
            yield self._unfinished()
            yield from self._quote(tr_later("It was at {lines}:"))

    def _wrong_total(self) -> Iterator[str]:
        finding, stage = self.finding, self.stage
        yield tr(self.guide.right_to_the_end)
        if total := finding.total:
            if not finding.measure:  # its stories are of phases, and this is of a whole turn
                yield stage.story
            sentence = tr_later("After {stage}, `{name}` should be {due}. Yours is {got}.")
            yield tr(sentence, stage=stage.name, name=total.name, due=stage.total, got=total.got)
        changed_by = tr_later("The total is changed by {lines}:")
        yield from self._quote(LOOK_AT if finding.measure else changed_by)

    def _unfinished(self) -> str:
        crashes, stage = self.finding.kind == "crash", self.stage.name
        if self.finding.right.stage == self.finding.stage:
            if crashes:
                return tr("The program crashes after the simulation should have ended.")
            return tr("The program is stuck in a loop after the simulation should have ended.")
        first = self.finding.alignment.stages[self.finding.right.stage + 1].name
        if self.finding.measure and first != stage:  # only the ends of the turns were compared
            crash = tr_later("The program crashes somewhere from {first} to {last}.")
            loop = tr_later("The program is stuck in a loop somewhere from {first} to {last}.")
            return tr(crash if crashes else loop, first=first, last=stage)
        if crashes:
            return tr("The program crashes before it finishes {stage}.", stage=stage)
        return tr("The program is stuck in a loop before it finishes {stage}.", stage=stage)

    def _right_so_far(self) -> str:
        alignment, right = self.finding.alignment, self.finding.right.stage
        if right == 0 and alignment.name:
            return tr("Your grid `{grid}` holds the input.", grid=alignment.name)
        if right == 0:
            return tr("The grid that you print goes wrong.")
        reach = "end" if right == len(alignment.stages) - 1 else "middle"
        sentence = (RIGHT_VARIABLE if alignment.name else RIGHT_PRINT)[reach, alignment.exact]
        return tr(sentence, grid=alignment.name, stage=alignment.stages[right].name)

    def _what_is_compared(self, measure: Measure) -> Iterator[str]:
        alignment, right = self.finding.alignment, self.finding.right.stage
        if alignment.name:
            yield tr("The checker follows your `{name}`.", name=alignment.name)
        else:
            yield tr("The checker follows what you print.")
        yield tr(measure.words)
        if self.finding.kind == "start":
            yield tr("That is wrong from the start.")
        elif right == len(alignment.stages) - 1:
            yield tr("That is right to the end.")
        elif right > 0:
            yield tr("That is right up to {stage}.", stage=alignment.stages[right].name)
        elif alignment.name:
            yield tr("That is right at the start.")

    def _as_lines(self) -> Iterator[str]:
        if not self.guide.path:
            return
        path = self.guide.path(len(self.stage.grid))
        right, yours = (
            " ".join(map(_number, np.trim_zeros([grid[cell] for cell in path], "b")))
            for grid in (self.stage.grid, self.yours)
        )
        labels = tr("Right, as a line:"), tr("Yours, as a line:")
        for label, line in zip(labels, (right, yours)):
            yield f"{padded(label, widest(labels))} {line}"

    def _wrong_step(self) -> Iterator[str]:
        alignment, right, stage = self.finding.alignment, self.finding.right, self.stage
        first = alignment.stages[right.stage + 1]
        single = first.name == stage.name
        if single:
            yield stage.story
            if stage.hint and (
                hint := stage.hint(alignment.snapshots[right.snapshot].grid, self.yours)
            ):
                yield hint
        else:
            yield tr(
                "The fault is somewhere from {first} to {last}.", first=first.name, last=stage.name
            )
            if self.finding.measure:
                yield from self._stories(right.stage + 1, self.finding.stage)
        yield from self._as_lines()
        before = alignment.stages[right.stage].grid
        for cell in self.cells[:MOST_CELLS_TOLD]:
            due, got = stage.grid[cell], self.yours[cell]
            if not single or (self.finding.measure and not stage.reasons):
                sentence = tr_later("Cell {cell} should then hold {due}. Yours holds {got}.")
                yield tr(sentence, cell=cell, due=due, got=_number(got))
            else:
                should = _due_change(cell, due - before[cell], stage.reasons.get(cell))
                yield f"{should} {_your_change(got - before[cell])}"
        if len(self.cells) > MOST_CELLS_TOLD:
            yield tr("In all, {count} cells are wrong.", count=len(self.cells))
        yield tr("Cells are (row, column), counted from 0.")

    def _stories(self, first: int, last: int) -> Iterator[str]:
        stages = self.finding.alignment.stages
        return (stages[i].story for i in range(first, last + 1) if not is_midway(stages, i))

    def _quote(self, sentence: str) -> Iterator[str]:
        """The sentence, with the lines' numbers in it, and then their text."""
        lines = self.finding.lines
        if not lines:
            return
        *most, last = (str(line.number) for line in lines)
        named = tr("line {line}", line=last)
        if most:
            named = tr("lines {most} and {last}", most=", ".join(most), last=last)
        yield tr(sentence, lines=named)
        for line in lines[:MOST_LINES_SHOWN]:
            text = self._text(line) or tr("(The checker cannot read this line's text.)")
            yield f"{line.number:6}  {text[:200]}"

    def _text(self, line: Line) -> str:
        if self.program.source:
            return self.program.line(line.number)
        function = self.program.function
        if line.scope != getattr(function, "__qualname__", ""):  # it is in one that this calls
            function = getattr(function, "__globals__", {}).get(line.scope.partition(".")[0])
        code = getattr(function, "__code__", None)
        return linecache.getline(code.co_filename, line.number).strip() if code else ""


def names() -> tuple[str, str]:
    """The headings of the two grids."""
    return tr("right"), tr("yours")


def _rows(grid: Grid, marked: Sequence[Cell], size: int) -> Iterator[str]:
    for row, values in enumerate(grid):
        texts = [_number(value).rjust(size) for value in values]
        yield "".join(f"[{t}]" if (row, c) in marked else f" {t} " for c, t in enumerate(texts))


def _due_change(cell: Cell, change: float, reason: str | None) -> str:
    sentence = (DUE_FOR_A_REASON if reason else DUE)[np.sign(change)]
    return tr(sentence, cell=cell, amount=_number(abs(change)), reason=reason)


def _your_change(change: float) -> str:
    if change > 0:
        return tr("Yours gains {amount}.", amount=_number(change))
    if change < 0:
        return tr("Yours loses {amount}.", amount=_number(-change))
    return tr("Yours does not change.")


def _number(value: float) -> str:
    return str(int(value)) if value == int(value) and abs(value) < 1e12 else f"{value:.6g}"

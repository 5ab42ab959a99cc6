"""Where a program first goes wrong: in words, as two grids, and as JSON."""

import linecache
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np

from shark.grid import Cell, Grid, cells
from shark.kit.judge.follow.finding import Finding
from shark.kit.judge.follow.guide import Guide, Measure, Stage
from shark.kit.judge.follow.matching import is_midway, wrong_cells
from shark.kit.judge.follow.recording import Line
from shark.kit.judge.languages import Program
from shark.kit.judge.trials import Trial

MOST_CELLS_TOLD = 4
MOST_LINES_SHOWN = 12
NAMES = ("right", "yours")
LOOK_AT = "Look at the code that starts at {lines}"  # a loop or a call stands for all that it does
RIGHT_VARIABLE = {
    "start": "Your grid `{grid}` holds the input.",
    "middle": "Your grid `{grid}` is right up to {stage}.",
    "part middle": "Your grid `{grid}` is right up to {stage}, in the cells that are read later.",
    "end": "Your grid `{grid}` is right to the end.",
    "part end": "Your grid `{grid}` is right to the end, in the cells that are read later.",
}
RIGHT_PRINT = {
    "start": "The grid that you print goes wrong.",
    "middle": "The grid that you print is right up to {stage}.",
    "part middle": (
        "The grid that you print is right up to {stage}, in the cells that are read later."
    ),
    "end": "The grid that you print is right to the end.",
    "part end": "The grid that you print is right to the end, in the cells that are read later.",
}
DUE = {  # by the sign of the change
    1: "Cell {cell} should gain {amount}.",
    0: "Cell {cell} should not change.",
    -1: "Cell {cell} should lose {amount}.",
}
DUE_FOR_A_REASON = {
    1: "Cell {cell} should gain {amount}, {reason}.",
    0: "Cell {cell} should not change, {reason}.",
    -1: "Cell {cell} should lose {amount}, {reason}.",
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
        left, right = ([name, *_rows(grid, self.cells, size)] for name, grid in zip(NAMES, pair))
        title = f"After {self.stage.name}, with the wrong cells in brackets:"
        if not self.stage.turn:
            title = "At the start, with the wrong cells in brackets:"
        column = max(map(len, left)) + 4
        if column + max(map(len, right)) <= width:
            lines = [one.ljust(column) + other for one, other in zip(left, right)]
        elif column - 4 <= width:
            lines = [*left, "", *right]
        else:
            return "The window is too narrow for the two grids."
        if (self.stage.grid != self.yours)[~self.stage.matters].any():
            lines.append("Cells that are never read again are not compared.")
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
            yield from self._quote(
                LOOK_AT if finding.measure else "These changes were made by {lines}"
            )
        elif finding.kind == "stops":
            yield "It never changes after that, so a rule is skipped or a loop stops too soon."
            yield stage.story
        elif finding.kind == "goes on":
            yield "Then it changes again. Does your loop stop too late?"
            yield from self._quote("The further changes were made by {lines}")
        elif finding.kind == "total":
            yield self.guide.right_to_the_end
            if total := finding.total:
                if not finding.measure:  # its stories are of phases, and this is of a whole turn
                    yield stage.story
                yield (
                    f"After {stage.name}, `{total.name}` should be {stage.total}. "
                    f"Yours is {total.got}."
                )
            yield from self._quote(
                LOOK_AT if finding.measure else "The total is changed by {lines}"
            )
        else:
            yield self._unfinished()
            yield from self._quote("It was at {lines}")

    def _unfinished(self) -> str:
        crashes = self.finding.kind == "crash"
        if self.finding.right.stage == self.finding.stage:
            if crashes:
                return f"The program crashes after the last {self.guide.turn}."
            return f"The program is stuck in a loop after the last {self.guide.turn}."
        if crashes:
            return f"The program crashes before it finishes {self.stage.name}."
        return f"The program is stuck in a loop before it finishes {self.stage.name}."

    def _right_so_far(self) -> str:
        alignment, right = self.finding.alignment, self.finding.right.stage
        last = alignment.stages[right]
        if right == 0:
            reach = "start"
        else:
            reach = "end" if last is alignment.stages[-1] else "middle"
            reach = reach if alignment.exact else f"part {reach}"
        sentences = RIGHT_VARIABLE if alignment.name else RIGHT_PRINT
        return sentences[reach].format(grid=alignment.name, stage=last.name)

    def _what_is_compared(self, measure: Measure) -> Iterator[str]:
        alignment, right = self.finding.alignment, self.finding.right.stage
        if alignment.name:
            yield f"The checker follows your `{alignment.name}`."
        else:
            yield "The checker follows what you print."
        yield measure.words
        if self.finding.kind == "start":
            yield "That is wrong from the start."
        elif right == len(alignment.stages) - 1:
            yield "That is right to the end."
        elif right > 0:
            yield f"That is right up to {alignment.stages[right].name}."
        elif alignment.name:
            yield "That is right at the start."

    def _as_lines(self) -> Iterator[str]:
        if not self.guide.path:
            return
        path = self.guide.path(len(self.stage.grid))
        right, yours = (
            " ".join(map(_number, np.trim_zeros([grid[cell] for cell in path], "b")))
            for grid in (self.stage.grid, self.yours)
        )
        yield f"Right, as a line: {right}"
        yield f"Yours, as a line: {yours}"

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
            yield f"The fault is somewhere from {first.name} to {stage.name}."
            if self.finding.measure:
                yield from self._stories(right.stage + 1, self.finding.stage)
        yield from self._as_lines()
        before = alignment.stages[right.stage].grid
        for cell in self.cells[:MOST_CELLS_TOLD]:
            should, does = stage.grid[cell] - before[cell], self.yours[cell] - before[cell]
            if not single or (self.finding.measure and not stage.reasons):
                got = _number(self.yours[cell])
                yield f"Cell {cell} should then hold {stage.grid[cell]}. Yours holds {got}."
                continue
            yield f"{_due_change(cell, should, stage.reasons.get(cell))} {_your_change(does)}"
        if len(self.cells) > MOST_CELLS_TOLD:
            yield f"In all, {len(self.cells)} cells are wrong."
        yield "Cells are (row, column), counted from 0."

    def _stories(self, first: int, last: int) -> Iterator[str]:
        stages = self.finding.alignment.stages
        return (stages[i].story for i in range(first, last + 1) if not is_midway(stages, i))

    def _quote(self, sentence: str) -> Iterator[str]:
        """The sentence, with the lines' numbers in it, and then their text."""
        lines = self.finding.lines
        if not lines:
            return
        *most, last = (str(line.number) for line in lines)
        named = f"lines {', '.join(most)} and {last}" if most else f"line {last}"
        quoted = [(line.number, self._text(line)) for line in lines[:MOST_LINES_SHOWN]]
        quoted = [(number, text) for number, text in quoted if text]
        yield sentence.format(lines=named) + (":" if quoted else ".")
        yield from (f"{number:6}  {text[:200]}" for number, text in quoted)

    def _text(self, line: Line) -> str:
        if self.program.source:
            return self.program.line(line.number)
        function = self.program.function
        if line.scope != getattr(function, "__qualname__", ""):  # it is in one that this calls
            function = getattr(function, "__globals__", {}).get(line.scope.partition(".")[0])
        code = getattr(function, "__code__", None)
        return linecache.getline(code.co_filename, line.number).strip() if code else ""


def _rows(grid: Grid, marked: Sequence[Cell], size: int) -> Iterator[str]:
    for row, values in enumerate(grid):
        texts = [_number(value).rjust(size) for value in values]
        yield "".join(f"[{t}]" if (row, c) in marked else f" {t} " for c, t in enumerate(texts))


def _due_change(cell: Cell, change: float, reason: str | None) -> str:
    sentences = DUE_FOR_A_REASON if reason else DUE
    return sentences[np.sign(change)].format(cell=cell, amount=_number(abs(change)), reason=reason)


def _your_change(change: float) -> str:
    if change == 0:
        return "Yours does not change."
    return f"Yours gains {_number(change)}." if change > 0 else f"Yours loses {_number(-change)}."


def _number(value: float) -> str:
    return str(int(value)) if value == int(value) and abs(value) < 1e12 else f"{value:.6g}"

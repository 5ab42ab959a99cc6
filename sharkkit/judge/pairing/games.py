"""A program's run as turns: the passes of its main loop, and the tables that it holds."""

import json
import re
from collections.abc import Iterable, Iterator
from itertools import product
from typing import NamedTuple

import numpy as np

from shark.grid import Grid
from sharkkit.judge.follow.printed import blocks
from sharkkit.judge.follow.suspects import is_within
from sharkkit.judge.record import Moment, Place, Recording, Value, Variable, outline, record
from sharkkit.judge.run.languages import Program

NOTHING = -(10**18)  # in a cell that holds no number
LARGEST, BORDER, MOST_FIELDS = 50, 2, 6


class Table(NamedTuple):
    variable: Variable
    field: int | None = None  # where each cell is a struct
    width: int = 0  # where the rows lie end to end in one list
    is_pair: bool = False  # of two grids, which take turns

    @property
    def name(self) -> str:
        return self.variable.name + ("" if self.field is None else f"[r][c][{self.field}]")

    def at(self, moment: Moment, size: int) -> Grid:
        grid, rows = np.full((size, size), NOTHING), moment.variables.get(self.variable)
        if self.is_pair and isinstance(rows, list):
            rows = rows[moment.loops[-1].passes % 2]
        if isinstance(rows, dict):  # by cell, and without the empty ones
            rows = [[rows.get((r, c), 0) for c in range(size)] for r in range(size)]
        elif self.width and isinstance(rows, list):
            rows = [rows[at : at + self.width] for at in range(0, len(rows), self.width)]
        for r, row in enumerate(rows[:size] if isinstance(rows, list) else []):
            if isinstance(row, list | str):
                grid[r, : len(row)] = [self._number(cell) for cell in row[:size]]
        return grid

    def _number(self, cell: Value) -> int:
        if self.field is not None:  # a cell with no thing in it is empty
            cell = cell[self.field] if isinstance(cell, list) and self.field < len(cell) else 0
        if isinstance(cell, str) and len(cell) == 1:
            return ord(cell)
        return cell if isinstance(cell, int) and abs(cell) < -NOTHING else NOTHING


class Input:
    def __init__(self, text: str, samsung: Program | None) -> None:
        """`samsung` is a program that reads the number of test cases first."""
        self.text, self.samsung = text, samsung
        self.grids = [block for block in blocks(text) if min(block.shape) > 2]
        sides = [int(word) for word in re.findall(r"\d+", text)[:4] if len(word) < 3]
        sides += [2**side for side in sides[:2]]
        shapes = {grid.shape for grid in self.grids} | set(product(sides, sides))
        self.shapes = sorted(shape for shape in shapes if min(shape) > 1 and max(shape) <= LARGEST)
        told = [grid.shape for grid in self.grids if set(grid.shape) <= set(sides)]
        self.size = max(map(max, told or self.shapes), default=0) + 2 * BORDER

    def has(self, grid: Grid) -> bool:
        """Is this grid written out in it, whatever stands for an empty cell?"""
        held, (rows, cols) = grid.clip(0), grid.shape
        wide = (block.clip(0) for block in self.grids if block.shape[1] == cols)
        parts = (block[at : at + rows] for block in wide for at in range(len(block) - rows + 1))
        return bool(held.any()) and any((part == held).all() for part in parts)

    def stdin(self, program: Program) -> str:
        text = f"1\n{self.text}" if program is self.samsung else self.text
        return text if program.source else json.dumps([text])


class Game(NamedTuple):
    """One entry into the main loop."""

    program: Program
    input: Input
    case: int  # which entry it is, from 1
    ends: list[Moment]  # its start, the end of each whole pass, and how it was left, if it was
    passes_before: int  # of any loop
    recording: Recording

    @property
    def turns(self) -> int:
        return sum(moment.kind == "pass" for moment in self.ends)

    @property
    def is_over(self) -> bool:
        return self.ends[-1].kind == "after"

    def tables(self) -> Iterator[Table]:
        for variable, rows in self.ends[0].variables.items():
            if isinstance(rows, list) and len(rows) > 2 and isinstance(rows[1], list | str):
                lines = (line for line in rows if isinstance(line, list))
                yield from _by_field(variable, (cell for line in lines for cell in line))
            elif isinstance(rows, list) and len(rows) == 2:
                yield Table(variable, is_pair=True)
            elif isinstance(rows, list):
                shapes = [(r + more, c + more) for r, c in self.input.shapes for more in (0, 1, 2)]
                widths = {c for r, c in shapes if r * c == len(rows) and min(r, c) > 2}
                yield from (Table(variable, width=width) for width in sorted(widths))
            elif isinstance(rows, dict) and all(isinstance(key, tuple) for key in rows):
                yield from _by_field(variable, rows.values())

    def starts(self) -> list[Grid]:
        return [table.at(self.ends[0], self.input.size) for table in self.tables()]

    def closely(self, turn: int) -> list[Moment]:
        """The statements of this turn and the next, from another run."""
        first, stdin = self.passes_before + turn - 1, self.input.stdin(self.program)
        loops, passes = self.ends[0].loops, range(first, first + 2)
        again = record(self.program, stdin, depth=len(loops), size=self.input.size, closely=passes)
        turns = [(loops[-1]._replace(passes=each),) for each in (turn, turn + 1)]
        return [each for each in (again or self.recording).moments if each.loops[-1:] in turns]


def _by_field(variable: Variable, cells: Iterable[Value]) -> list[Table]:
    """One table or, if the cells hold structs, one for each field."""
    lengths = {len(cell) for cell in cells if isinstance(cell, list)}
    fields = range(min(*lengths, MOST_FIELDS)) if len(lengths) == 1 else ()
    return [Table(variable, field) for field in fields or [None]]


def games(program: Program, given: Input, depth: int = 1) -> list[Game]:
    """The main loop has the most code. If it reads the grid, it is a loop over test cases."""
    run = record(program, given.stdin(program), depth=depth, size=given.size, closely=range(0))
    loops = {m.loops[-1].place for m in run.moments if len(m.loops) == depth} if run else set()
    main = max(sorted(loops), key=lambda loop: _share(program, loop), default=None)
    if not (run and main) or (run.end != "exit" and _share(program, main) < 1 / 3):
        return []
    found, passes = list[Game](), 0
    for moment in run.moments:
        if moment.loops[-1].place == main and len(moment.loops) == depth:
            if moment.kind == "start":
                found.append(Game(program, given, len(found) + 1, [], passes, run))
            found[-1].ends.append(moment)
        passes += moment.kind == "pass"
    inner = games(program, given, 2) if depth == 1 and not _is_loaded(found[0]) else []
    return inner if inner and _is_loaded(inner[0]) else found


def _share(program: Program, loop: Place) -> float:
    """Of the program's statements."""
    places, calls = outline(program).places, outline(program).calls(loop)
    inside = (is_within(at, loop) or any(is_within(at, each) for each in calls) for at in places)
    return sum(inside) / len(places)


def _is_loaded(game: Game) -> bool:
    """Does a table hold a row of the input's numbers at the start?"""
    wanted = {tuple(row[row > 0]) for grid in game.input.grids for row in grid if sum(row > 0) > 1}
    return not wanted or any(tuple(row[row > 0]) in wanted for t in game.starts() for row in t)
